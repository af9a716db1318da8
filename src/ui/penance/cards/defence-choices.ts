import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { setting } from "../../../data/settings";
import { waiters } from "../../../data/waiting";
import { isUnit, type Unit } from "../../../data/world";
import { worldActor } from "../../../platform/documents";
import { t } from "../../../platform/text";
import type { DefenceOption } from "../../../rules/penance/cards/defence";
import { REROLL, rerollObstacle } from "../../../rules/penance/cards/exploitation";
import { penanceState } from "../../../data/penance/pieces";
import type { WaitingHit } from "../../../rules/penance/state";
import type { Choice } from "../../common/waiting";
import type { CardUse } from "./held-cards";
import { answerWith, defenceOf, meaningOf, type Defence } from "./defence";
import { openDefence } from "./defence-window";
import { inShort } from "./words";

/** What cards add to a waiting hit's choices, for this user. */
export function defenceChoices(holder: Unit, waiting: WaitingHit): Choice[] {
  const defence = defenceOf(waiting);
  const hasChoice = defence?.mine.some(({ reaction, obstacle, payable }) =>
    reaction ? !obstacle : payable.length > 0,
  );
  const isOwn = worldActor(waiting.target)?.isOwner === true;
  const defend: Choice = {
    key: "defend",
    icon: "shield-halved",
    label: isOwn ? t("Defend.open") : t("Defend.cover", { name: nameOf(waiting.target) }),
    minor: true,
    run: () => openDefence(holder, waiting),
  };
  return [...(hasChoice ? [defend] : []), ...rerollChoice(waiting)];
}

function rerollChoice(waiting: WaitingHit): Choice[] {
  const { id: hit, attacker, target, strike } = waiting;
  if (!strike?.blocks || !setting("taintExploitation") || !worldActor(attacker)?.isOwner) return [];
  if (rerollObstacle(penanceState([attacker, target]), waiting)) return [];
  return [
    {
      key: "reroll",
      icon: "biohazard",
      label: t("Command.rerollBlocks"),
      detail: t("Defend.rerollCost", { taint: REROLL.taint }),
      minor: true,
      run: () => attempt(({ force }) => api.cards.rerollBlocks(attacker, { hit, force })),
    },
  ];
}

/** By card, what each reaction in a hand would do: to its holder's oldest hit, or else to an ally's that it can cover. */
export function reactionUses(casket: CasketActor): Map<string, CardUse> {
  const holders = [casket, ...waiters.actors.filter(isUnit).filter((unit) => unit !== casket)];
  const uses = new Map<string, CardUse>();
  for (const holder of holders) {
    const waiting = holder.system.waiting.find(({ strike }) => strike);
    const defence = waiting && defenceOf(waiting, casket);
    if (!defence) continue;
    const ways = defence.mine.filter(({ reaction }) => reaction?.reactor.id === casket.uuid);
    for (const id of new Set(ways.flatMap(({ reaction }) => reaction?.card.id ?? []))) {
      const alike = ways.filter(({ reaction }) => reaction?.card.id === id);
      const use = reactionUse(holder, defence, alike);
      const isBetter = use?.look === "wanted" ? uses.get(id)?.look !== "wanted" : !uses.has(id);
      if (use && isBetter) uses.set(id, use);
    }
  }
  return uses;
}

/** A card with a boost or a question can be played in several ways, and then the window asks which. */
function reactionUse(holder: Unit, defence: Defence, ways: DefenceOption[]): CardUse | null {
  const legal = ways.filter(({ obstacle }) => !obstacle);
  const [way] = [...legal, ...ways];
  if (!way) return null;
  const { waiting, plain } = defence;
  const figures = { before: plain.hit.amount, after: way.hit.amount };
  const whose =
    way.reaction?.reactor.id === waiting.target ? [] : [t("Defend.cover", { name: nameOf(waiting.target) })];
  return {
    look: way.obstacle ? "barred" : "wanted",
    outlook: way.obstacle
      ? inShort(way.obstacle)
      : t(way.saved > 0 ? "Defend.lessens" : "Defend.react", figures),
    about: way.obstacle ? undefined : [...whose, ...meaningOf(way, plain)].join(" · "),
    reason: way.obstacle ? explain(way.obstacle) : undefined,
    hint: way.obstacle ? undefined : t("Defend.hint"),
    run: ({ shiftKey }) =>
      shiftKey || legal.length > 1 ? openDefence(holder, waiting, way) : answerWith(waiting, way),
  };
}
