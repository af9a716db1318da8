import { attempt } from "../../../actions/attempt";
import { dealWaitingHit } from "../../../api/penance/combat";
import { loadedLibrary } from "../../../data/penance/cards/library";
import { setting } from "../../../data/settings";
import { isUnit, isWrecked, type Unit } from "../../../data/world";
import { worldActor } from "../../../platform/documents";
import { notify, t } from "../../../platform/text";
import { WAITING_HIT_KINDS, type WaitingHit } from "../../../rules/penance/state";
import { selectedTokens, type Placeable } from "../../common/selection";
import type { Choice, WaitingKind } from "../../common/waiting";
import { usePart, viewsOf } from "../../parts";
import { harmOf } from "./attack-message";
import { openChangeHit } from "./change-hit";

export const WAITING_HITS: WaitingKind = {
  kinds: WAITING_HIT_KINDS,

  matter(holder, cause, name) {
    const waiting = isUnit(holder) && holder.system.waiting.find((entry) => entry.cause === cause);
    if (!waiting) return null;
    const { attacker, target, hit } = waiting;
    const victim = worldActor(target);
    const apply: Choice = {
      key: "apply",
      icon: "burst",
      label: t("Attack.apply"),
      detail: target ? t("Attack.to", { name: name(target) }) : t("Attack.toSelected"),
      run: () => (target ? applyToTarget(holder, waiting) : applyToSelected(holder, waiting)),
    };
    const change: Choice = {
      key: "change",
      icon: "pen",
      label: t("ChangeHit.open"),
      minor: true,
      run: () => openChangeHit(holder, waiting),
    };
    const withCards = cardChoices(holder, waiting);
    return {
      heading: target === holder.uuid ? t("Attack.hitFrom", { name: name(attacker) }) : t("Attack.held"),
      text: isWrecked(victim) ? t("Attack.wreck") : harmOf(hit, target),
      waitsFor: t(victim ? "Attack.waiting" : "Attack.targetGone", { name: target && name(target) }),
      choices: !target || victim?.isOwner ? [apply, ...withCards, change] : withCards,
    };
  },

  settled(by) {
    if (by === "damage" || by === "defend") return t("Attack.applied");
    return t(by === "waiveHit" ? "Attack.waived" : "Attack.settled");
  },
};

/** Whether a deck, or Taint that its attacker can spend, may have a say in a hit. */
function concernsCards({ strike }: WaitingHit): boolean {
  return Boolean(strike) && (loadedLibrary() !== null || setting("taintExploitation"));
}

export function cardChoices(holder: Unit, waiting: WaitingHit): Choice[] {
  return (concernsCards(waiting) ? viewsOf("cards")?.defenceChoices(holder, waiting) : null) ?? [];
}

/** A deck that no player owns still reacts as it would have, had the hit not had to wait. */
function applyToTarget(holder: Unit, waiting: WaitingHit): Promise<unknown> {
  const deal = (): Promise<unknown> => attempt(() => dealWaitingHit(holder, waiting));
  if (!concernsCards(waiting)) return deal();
  return usePart("cards", ({ answerWith, defenceOf }) => {
    const policy = defenceOf(waiting)?.policy;
    return policy ? answerWith(waiting, policy) : deal();
  });
}

async function applyToSelected(holder: Unit, waiting: WaitingHit): Promise<void> {
  // The attacker is as a rule still selected.
  const isVictim = ({ actor }: Placeable): boolean => actor?.uuid !== waiting.attacker;
  const selected = selectedTokens().filter(isVictim);
  const [token, ...others] = selected.length > 0 ? selected : [...game.user.targets].filter(isVictim);
  if (!token) notify("warn", t("Attack.selectVictim"));
  else if (others.length > 0) notify("warn", t("Attack.selectOne"));
  else await attempt(() => dealWaitingHit(holder, waiting, token));
}
