import { readAmount } from "../../actions/amount";
import { api } from "../../api";
import { asPilot } from "../../api/penance/pilot";
import { attempt } from "../../actions/attempt";
import { ActionError, refuse } from "../../actions/errors";
import { addEnricher } from "../../platform/enrichers";
import { listed, t } from "../../platform/text";
import { TRIGGERS } from "../../rules/penance/pilot/pilot-tables";
import { press } from "../common/clicks";
import { keepKeys } from "../common/keys";
import { selectedTokens } from "../common/selection";
import { rollOwedOrFresh } from "./pilot/roll-grit";
import { checkName } from "./words";

/** `[[/damage 2d6+3 critical breach]]` and `[[/grit capsuleBreach]]`, each with an optional `{label}`. */
const PATTERN = /\[\[\/(damage|grit)(\s[^\]]*)?\]\](?:\{([^}]+)\})?/gi;
const HIT_FLAGS = ["critical", "breach"] as const;

interface JournalButton {
  icon: string;
  label: string;
  run(): Promise<unknown>;
}

export function registerJournalButtons(): void {
  addEnricher({
    id: "penance-button",
    pattern: PATTERN,
    enricher: ([, kind = "", terms = "", label]) =>
      Promise.resolve(draw(kind.toLowerCase(), terms.trim(), label)),
    onRender: (element) => {
      element.addEventListener("click", onPress);
      element.addEventListener("keydown", keepKeys);
    },
  });
}

/** A link rather than a button, as Foundry disables the buttons in a journal that the reader cannot edit. */
function draw(kind: string, terms: string, label?: string): HTMLElement {
  const link = document.createElement("a");
  const icon = document.createElement("i");
  icon.ariaHidden = "true";
  Object.assign(link, { className: "penance-journal-button", role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { kind, terms });
  try {
    const button = read(kind, terms);
    icon.className = `fa-solid fa-${button.icon}`;
    link.append(icon, label ?? button.label);
  } catch (error) {
    if (!(error instanceof ActionError)) throw error;
    icon.className = "fa-solid fa-triangle-exclamation";
    link.classList.add("broken");
    link.dataset.tooltipText = error.message;
    link.append(icon, label ?? `/${kind} ${terms}`);
  }
  return link;
}

function onPress(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLElement>(".penance-journal-button");
  if (!link) return;
  const { kind = "", terms = "" } = link.dataset;
  void press(link, event, () => attempt(() => read(kind, terms).run()));
}

function read(kind: string, terms: string): JournalButton {
  return kind === "damage" ? readDamage(terms.split(/\s+/)) : readGrit(terms);
}

function readDamage(words: string[]): JournalButton {
  const flags = HIT_FLAGS.filter((flag) => words.includes(flag));
  const amount = words.filter((word) => !flags.some((flag) => flag === word)).join(" ");
  readAmount(amount);
  const extras = listed(flags.map((flag) => t(`Damage.${flag}`)));
  return {
    icon: "burst",
    label: t(extras ? "Journal.damageWith" : "Journal.damage", { amount, extras }),
    run: () =>
      api.applyDamage(selectedTokens(), amount, Object.fromEntries(flags.map((flag) => [flag, true]))),
  };
}

/** The GM calls for the check from the selected crews; a player rolls their own, or answers the GM's call. */
function readGrit(word: string): JournalButton {
  const trigger = TRIGGERS.find((one) => one.toLowerCase() === (word || "other").toLowerCase());
  if (!trigger)
    throw new ActionError({ reason: "unknownTrigger", details: { typed: word, known: listed(TRIGGERS) } });
  return {
    icon: "hand-fist",
    label: checkName({ kind: "grit", trigger }),
    run: () =>
      game.user.isGM
        ? api.callCheck(selectedTokens(), { trigger })
        : rollOwedOrFresh(asPilot(selectedTokens()[0] ?? game.user.character ?? refuse("noTarget")), trigger),
  };
}
