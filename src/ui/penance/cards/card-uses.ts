import { explain } from "../../../actions/errors";
import { cardSituation } from "../../../api/penance/card-play";
import { penanceState } from "../../../data/penance/pieces";
import { notify, t } from "../../../platform/text";
import { objectionsIn, together } from "../../../rules/core/play";
import { asksTheTable, losesFromHand, type Playable } from "../../../rules/penance/cards/card";
import {
  deedObstacle,
  deedOf,
  firstAttack,
  othersInReach,
  taskOf,
  type Deed,
} from "../../../rules/penance/cards/card-play";
import type { Discard } from "../../../rules/penance/cards/card-state";
import { isScrap } from "../../../rules/penance/cards/locks";
import { cardOf } from "../../../rules/penance/cards/piles";
import { costOf } from "../../../rules/penance/cards/resources";
import { planAttack } from "../../../rules/penance/combat/attack-plan";
import { crewOf } from "../../../rules/penance/crew";
import { total } from "../../../rules/core/modifiers";
import { fighterIn } from "../../../rules/penance/fighters";
import { chancesFor } from "../bar/attacks";
import { playOnMap } from "../board/hex-picker";
import { targetedUnits, type Candidate } from "../combat/attack-targets";
import { aimedAt, outOfTurn, type Player } from "./card-aim";
import { reactionUses } from "./defence-choices";
import { discardFromHand } from "./discards";
import { heldCards, type CardUse, type HeldCard } from "./held-cards";
import { inShort } from "./words";
import { openPlay } from "./play-window";

/** Each card in hand, as it would be played on whoever is targeted. */
export function usesOf(player: Player): (HeldCard & CardUse)[] {
  const { actor } = player;
  const targeted = targetedUnits(player);
  const state = penanceState([actor.uuid, ...targeted.map((one) => one.actor.uuid)]);
  const casket = state[actor.uuid];
  if (casket?.kind !== "casket") return [];
  const [owed] = casket.deck.pending;
  const reactions = reactionUses(actor);

  const useOf = (held: HeldCard): CardUse => {
    const reaction = reactions.get(held.id);
    if (reaction?.look === "wanted") return reaction;
    if (owed) return discardUse(player, owed, held);
    const card = casket.deck.cards.find(({ id }) => id === held.id);
    const definition = card && !isScrap(casket, card) ? cardOf(casket, card) : null;
    if (!card || !definition) return idle(t("CardFace.unplayable"), held.text);
    const target = aimedAt(player, definition.target, targeted);
    const deed = deedOf({
      state,
      casket,
      card,
      target: target && fighterIn(state, target.actor.uuid),
      situation: target
        ? cardSituation(player.token ?? actor, target.uuid, definition.range?.min)
        : undefined,
    });
    const isPlayed = definition.kind !== "passive" && definition.kind !== "reaction";
    const use = reaction ?? (deed && isPlayed ? playUse(player, deed, target) : restingUse(definition.kind));
    return held.lock ? { ...use, look: "locked", outlook: held.lock.short, reason: held.lock.reason } : use;
  };
  return heldCards(actor, "hand", crewOf(state, casket)).map((held) => ({ ...held, ...useOf(held) }));
}

function idle(outlook: string, hint: string): CardUse {
  return {
    look: "idle",
    outlook,
    run() {
      notify("info", hint);
      return null;
    },
  };
}

function restingUse(kind: string): CardUse {
  const hint = t(`Hold.${kind}.hint`);
  return { ...idle(t(`Hold.${kind}.outlook`), hint), hint };
}

function discardUse({ actor }: Player, owed: Discard, { id }: HeldCard): CardUse {
  return {
    look: "wanted",
    outlook: t("Discard.title"),
    hint: t("Hold.discardHint"),
    run: () => discardFromHand(actor, owed, id),
  };
}

function playUse(player: Player, deed: Deed, target: Candidate | null): CardUse {
  const { state, casket, definition, card } = deed;
  const obstacle = together(outOfTurn(state, casket), deedObstacle(deed));
  const objections = obstacle ? objectionsIn(obstacle) : [];
  const needsTarget = objections.some(({ reason }) => reason === "needsTarget");
  const [bar] = objections.filter(({ reason }) => reason !== "needsTarget");
  const attack = bar ? null : firstAttack(deed);
  const plan = attack && planAttack(attack);
  const chances = plan ? chancesFor(plan) : [];
  const { sp } = costOf(definition, taskOf(deed).occasion);
  const about = [
    ...(sp === definition.cost ? [] : [t("Hold.costsNow", { sp })]),
    ...(plan ? [t("Combat.damage", { damage: total(plan.damage) })] : []),
    ...chances.map(({ label, percent }) => `${label} ${percent}`),
  ];
  const [hit] = chances;
  const readiness = hit
    ? t("Bar.toHit", { percent: hit.percent })
    : t(needsTarget ? "Hold.aim" : "Hold.play");
  return {
    look: bar ? "barred" : "ready",
    outlook: bar ? inShort(bar) : readiness,
    share: hit?.share,
    reach: reachOf(definition),
    about: about.join(" · "),
    reason: bar && obstacle ? explain(obstacle) : undefined,
    hint: plan ? t("Bar.attackHint") : undefined,
    run({ shiftKey }) {
      const id = card?.id ?? "";
      const mayAsk = !bar || game.user.isGM;
      if (shiftKey || (mayAsk && (needsTarget || leavesChoice(deed)))) return openPlay(player, id);
      return playOnMap(player, id, mayAsk ? definition : null, { target: target?.uuid });
    },
  };
}

function reachOf({ range, kind }: Playable): string | undefined {
  return range && [range.min, range.max, ...(kind === "attack" ? ["arc"] : [])].join(" ");
}

/** Whether there is more to playing a card than its target. */
function leavesChoice(deed: Deed): boolean {
  const { definition } = deed;
  return (
    (definition.boost !== undefined && !deedObstacle({ ...deed, boosted: true })) ||
    asksTheTable(definition, deed.casket) ||
    losesFromHand(definition) ||
    othersInReach(deed).length > (definition.others?.max ?? Infinity)
  );
}
