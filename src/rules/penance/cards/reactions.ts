import { together, type Refusal } from "../../core/play";
import { SHIELDED_SIDES } from "../combat/attack-tables";
import { impairment } from "../combat/components";
import type { Hit } from "../combat/schemas";
import { inertia } from "../combat/sp";
import { crewOf } from "../crew";
import { fighterIn } from "../fighters";
import type { Casket, Fighter, PenanceState } from "../state";
import { actsBeforeHit, asksTheTable, type Card } from "./card";
import type { DeckCard } from "./card-state";
import { circumstancesOfBlow, softened, type Blow } from "./landing";
import { lockOn } from "./locks";
import { lastHp } from "./losses";
import { allHold, figureOf, neighbourOf, occasionFor, type Occasion } from "./occasion";
import { cardOf, cardsIn } from "./piles";
import { costOf, shortOf } from "./resources";
import { limitReached, unmet } from "./terms";
import { barredBy, traitsOf } from "./traits";

/** One way to answer a hit with a card. */
export interface Reaction {
  reactor: Casket;
  card: DeckCard;
  definition: Card;
  boosted: boolean;
  /** The table's answer to the card's questions. */
  confirmed?: boolean;
}

/** What a hit comes to, if it is answered in some way. */
export interface Answered {
  /** Another than its target after a redirect. */
  victim: Fighter;
  /** After the reaction, and before the victim's traits. */
  blow: Blow;
  /** As it would land. */
  hit: Hit;
  /** Component Damage that the reaction prevents. */
  guard: number;
}

export function occasionOfReaction(
  state: PenanceState,
  blow: Blow,
  target: Fighter,
  reaction: Reaction,
): Occasion {
  const { reactor, boosted, confirmed } = reaction;
  const { facts = [], ...rest } = circumstancesOfBlow(state, blow, target);
  return occasionFor(state, reactor, { ...rest, confirmed, facts: boosted ? [...facts, "boosted"] : facts });
}

/** Every reaction in the hand of the target or of an ally that could cover it, legal or not. A boost is a second way. */
export function reactionsInHand(state: PenanceState, blow: Blow): Reaction[] {
  const target = fighterIn(state, blow.target);
  if (!target) return [];
  const reactors = Object.values(state)
    .filter((piece) => piece.kind === "casket")
    .filter(
      (casket) => casket === target || (casket.id !== blow.attacker && neighbourOf(casket, target)?.ally),
    )
    .sort((a, b) => Number(b === target) - Number(a === target));
  return reactors.flatMap((reactor) =>
    cardsIn(reactor, "hand").flatMap((card) => {
      const definition = cardOf(reactor, card);
      if (definition?.kind !== "reaction" || !covers(definition, reactor === target)) return [];
      const answers = asksTheTable(definition, reactor) ? [false, true] : [undefined];
      return (definition.boost ? [false, true] : [false]).flatMap((boosted) =>
        answers.map((confirmed) => ({ reactor, card, definition, boosted, confirmed })),
      );
    }),
  );
}

export function legalReactions(state: PenanceState, blow: Blow): Reaction[] {
  return reactionsInHand(state, blow).filter((reaction) => !reactionObstacle(state, blow, reaction));
}

function covers({ target }: Card, isOwnHit: boolean): boolean {
  return target === "selfOrAlly" || isOwnHit === (target !== "ally");
}

/** Why no reaction at all can answer a hit, if so. */
function closedTo(state: PenanceState, { target: actor, strike }: Blow): Refusal | null {
  if (!strike || strike.closed) return { reason: "noReactions", actor };
  return fighterIn(state, actor)?.trackerTurn ? { reason: "ownTurnReaction", actor } : null;
}

export function reactionObstacle(state: PenanceState, blow: Blow, reaction: Reaction): Refusal | null {
  const { reactor, card, definition } = reaction;
  const target = fighterIn(state, blow.target);
  if (!target) return { reason: "missing", actor: blow.target };
  const crew = crewOf(state, reactor);
  const occasion = occasionOfReaction(state, blow, target, reaction);
  const isOwnHit = reactor.id === target.id;
  const isShielding = card.slot === "offhand" && definition.steps.some((step) => step.do === "reduce");
  const isUncovered = isOwnHit && isShielding && !SHIELDED_SIDES.includes(blow.strike?.side ?? 1);
  return together(
    closedTo(state, blow),
    inertia(crew),
    lockOn(crew, card),
    barredBy(traitsOf(occasion), "cannotReact", reactor.id),
    covers(definition, isOwnHit)
      ? null
      : { reason: isOwnHit ? "coversAllies" : "coversSelf", actor: reactor.id },
    isOwnHit ? null : outOfReach(reactor, target, definition),
    isUncovered ? { reason: "shieldSide", actor: reactor.id } : null,
    limitReached(reactor, definition, definition.key),
    unmet(definition, occasion),
    definition.singleUse ? lastHp(reactor, 1) : null,
    shortOf(costOf(definition, occasion), occasion),
  );
}

/** With no map, the table is the judge. */
function outOfReach(reactor: Casket, target: Fighter, { range }: Card): Refusal | null {
  const distance = neighbourOf(reactor, target)?.hexes;
  if (distance === undefined || !range || distance <= range.max) return null;
  return { reason: "tooFar", actor: target.id, details: { distance, reach: range.max } };
}

/** What a hit on this target comes to with a reaction, or with none. It changes nothing. */
export function answered(
  state: PenanceState,
  blow: Blow,
  target: Fighter,
  reaction: Reaction | null,
): Answered {
  let victim = target;
  let { amount } = blow.hit;
  let guard = 0;
  if (reaction) {
    const { reactor, card, definition } = reaction;
    const occasion = occasionOfReaction(state, blow, target, reaction);
    let weakness = card.slot === "offhand" ? impairment(reactor, "leftArm", 1, 1) : 0;
    for (const step of definition.steps.filter(actsBeforeHit)) {
      if (!allHold(step.if, occasion)) continue;
      if (step.do === "redirect") victim = reactor;
      else if (step.do === "guardComponent") guard += step.amount === "all" ? Infinity : step.amount;
      else {
        const by = step.amount === "all" ? Infinity : Math.max(0, figureOf(step.amount, occasion) - weakness);
        amount = Math.max(Math.min(amount, step.minimum ?? 0), amount - by);
        weakness = 0;
      }
    }
  }
  const after = { ...blow, hit: { ...blow.hit, amount } };
  return { victim, blow: after, hit: blow.strike ? softened(state, after, victim).hit : after.hit, guard };
}
