import type { Hex } from "../../core/hex";
import { together, type Refusal } from "../../core/play";
import { choiceObstacle, hexChoiceOf } from "../board/hex-choice";
import { isInArea, neighbourOrder } from "../board/areas";
import { fieldIn, placeIn } from "../board/on-board";
import { hasEnough } from "../board/summoning";
import { aimObstacle, sightObstacle } from "../combat/attack-obstacles";
import { PLAIN_SITUATION, type Attack } from "../combat/attack-plan";
import type { Component } from "../combat/casket-tables";
import type { Situation } from "../combat/schemas";
import { inertia } from "../combat/sp";
import { isWreck } from "../combat/wreck";
import { crewOf } from "../crew";
import type { Casket, Fighter, PenanceState } from "../state";
import type { Task } from "./agenda";
import { subjectOf, type Playable } from "./card";
import { attackFor } from "./card-attack";
import type { DeckCard } from "./card-state";
import { lockOn } from "./locks";
import { lastHp } from "./losses";
import { allHold, hexesApart, isKin, neighbourOf, occasionFor } from "./occasion";
import { cardOf } from "./piles";
import { costOf, shortOf, type Cost } from "./resources";
import { limitReached, unmet } from "./terms";
import { barredBy, traitsOf } from "./traits";
import type { Fact } from "./words";

// A card as it is about to be played, and the questions that can be asked of it. Nothing here changes anything.

/** All that a player settles in playing something. */
export interface Choices {
  target?: Fighter | null;
  situation?: Situation;
  component?: Component;
  others?: readonly { unit: Fighter; situation: Situation }[];
  /** Where a step leaves any to choose. They are chosen for a player who names none. */
  hexes?: readonly Hex[];
  boosted?: boolean;
  /** The table's answer to the card's questions. */
  confirmed?: boolean;
}

export interface CardPlay extends Choices {
  state: PenanceState;
  casket: Casket;
  card: DeckCard;
}

/** A card's play, or a deed that is played like one. */
export interface Deed extends Choices {
  state: PenanceState;
  casket: Casket;
  definition: Playable;
  from: Task["from"];
  card?: DeckCard;
}

/** Null for a card that does nothing: a blank, or one that has been deleted. */
export function deedOf(cardPlay: CardPlay): Deed | null {
  const definition = cardOf(cardPlay.casket, cardPlay.card);
  if (!definition) return null;
  return { ...cardPlay, definition, from: { id: definition.key, source: "card", name: definition.name } };
}

function targetOf({ definition, casket, target = null }: Deed): Fighter | null {
  return definition.target === "selfOrAlly" ? (target ?? casket) : target;
}

export function taskOf(deed: Deed): Task {
  const { state, casket, definition, from, card, component, others = [], boosted, confirmed } = deed;
  const { situation = PLAIN_SITUATION } = deed;
  const target = targetOf(deed);
  const facts: Fact[] = boosted && definition.boost ? ["boosted"] : [];
  if (definition.school) facts.push(definition.school);
  const situations = Object.fromEntries(others.map((one) => [one.unit.id, one.situation]));
  return {
    steps: definition.steps,
    occasion: occasionFor(state, casket, { other: target, range: situation.range, facts, confirmed }),
    from,
    hexes: deed.hexes,
    others: definition.others ? others.map(({ unit }) => unit) : [],
    aim: {
      grip: card?.grip ?? "none",
      reach: definition.range?.max ?? definition.others?.within ?? 1,
      component,
      situations: { ...situations, ...(target && { [target.id]: situation }) },
    },
  };
}

/** All that the rules have against playing a card in this way, but for whose turn it is. */
export function cardObstacle(cardPlay: CardPlay): Refusal | null {
  const deed = deedOf(cardPlay);
  return deed ? deedObstacle(deed) : lockOn(crewOf(cardPlay.state, cardPlay.casket), cardPlay.card);
}

export function deedObstacle(deed: Deed): Refusal | null {
  return neverPlayable(deed) ?? together(ownObstacle(deed), targetObstacle(deed));
}

/** What even a GM cannot let through. */
export function neverPlayable(deed: Deed): Refusal | null {
  const { casket, definition } = deed;
  const actor = casket.id;
  if (definition.kind === "passive") return { reason: "passiveCard", actor };
  if (definition.kind === "reaction") return { reason: "reactionCard", actor };
  const misplaced = hexesObstacle(deed);
  if (misplaced || definition.target === "self") return misplaced;
  const target = targetOf(deed);
  // What stops it whatever the target is the more useful thing to hear.
  if (!target)
    return together(ownObstacle(deed), { reason: "needsTarget", actor, details: { item: definition.name } });
  return target.id === actor && definition.target !== "selfOrAlly" ? { reason: "selfTarget", actor } : null;
}

function hexesObstacle({ state, casket, definition, hexes = [] }: Deed): Refusal | null {
  if (definition.steps.some((step) => step.do === "summon" && hasEnough(state, casket, step)))
    return { reason: "enoughSummoned", actor: casket.id };
  const choice = hexChoiceOf(definition);
  const field = choice && fieldIn(state);
  const place = placeIn(state, casket.id);
  return choice && field && place && choiceObstacle(field, place, choice, hexes);
}

function ownObstacle(deed: Deed): Refusal | null {
  const { state, casket, card, definition, from } = deed;
  const { occasion, steps } = taskOf(deed);
  const crew = crewOf(state, casket);
  const actor = casket.id;
  const onlyMoves = steps.every((step) => step.do === "move" || step.do === "turn" || step.do === "gain");
  const lost = steps.reduce(
    (amount, step) => {
      const isChosen = step.do === "lose" && subjectOf(step) === "self" && allHold(step.if, occasion);
      return amount + (isChosen && typeof step.amount === "number" ? step.amount : 0);
    },
    Number(definition.singleUse ?? false),
  );
  const awaitsTarget = definition.target !== "self" && !occasion.other;
  const cost = costOf(definition, occasion);
  return together(
    inertia(crew),
    card ? lockOn(crew, card) : null,
    casket.deck.phase === "lost" ? { reason: "turnOver", actor } : null,
    casket.deck.pending.some(({ count }) => count > 0) ? { reason: "discardFirst", actor } : null,
    limitReached(casket, definition, from.id),
    onlyMoves && steps.some((step) => step.do === "move")
      ? barredBy(traitsOf(occasion), "cannotMove", actor)
      : null,
    steps.some((step) => step.do === "attack") ? barredBy(traitsOf(occasion), "cannotAttack", actor) : null,
    definition.kind === "defense" ? barredBy(traitsOf(occasion), "cannotDefend", actor) : null,
    awaitsTarget ? null : unmet(definition, occasion),
    lastHp(casket, lost),
    shortOf(
      awaitsTarget ? { ...cost, prices: cost.prices.filter(({ of }) => of !== "target") } : cost,
      occasion,
    ),
  );
}

function targetObstacle(deed: Deed): Refusal | null {
  const { casket, definition, situation = PLAIN_SITUATION } = deed;
  const { range: reach, target: sort } = definition;
  const target = targetOf(deed);
  if (sort === "self" || !target || target.id === casket.id) return othersObstacle(deed);
  const attack = firstAttack(deed);
  const distance = attack?.situation.range ?? situation.range;
  return together(
    sort === "wreck" && !isWreck(target) ? { reason: "notAWreck", actor: target.id } : null,
    attack ? aimObstacle(attack) : sightObstacle(casket.id, situation),
    !attack && reach && distance > reach.max
      ? { reason: "tooFar", actor: target.id, details: { distance, reach: reach.max } }
      : null,
    reach && reach.min > 1 && distance < reach.min
      ? { reason: "tooClose", actor: target.id, details: { distance, least: reach.min } }
      : null,
    othersObstacle(deed),
  );
}

function othersObstacle(deed: Deed): Refusal | null {
  const { definition, others = [] } = deed;
  const centre = centreOf(deed);
  if (!definition.others || !centre) return null;
  const { within: reach, max = Infinity } = definition.others;
  return together(
    others.length > max ? { reason: "tooManyTargets", details: { max } } : null,
    ...others.map(({ unit }): Refusal | null => {
      const distance = hexesApart(centre, unit) ?? 0;
      return distance > reach ? { reason: "tooFar", actor: unit.id, details: { distance, reach } } : null;
    }),
  );
}

function centreOf(deed: Deed): Fighter | null {
  return deed.definition.others?.of === "target" ? targetOf(deed) : deed.casket;
}

/** The ids of all whom the map makes a card's further targets: in hex order, or the nearest first where its `max` may allow fewer. */
export function othersInReach(deed: Deed): string[] {
  const { casket, definition } = deed;
  const centre = centreOf(deed);
  if (!definition.others || !centre) return [];
  const { who, within, shape } = definition.others;
  const taken = [casket.id, definition.target === "self" ? "" : targetOf(deed)?.id];
  return centre.neighbours
    .filter(({ id, hexes }) => hexes <= within && !taken.includes(id))
    .filter(({ id }) => isOneOf(who, casket, id))
    .filter((one) =>
      isInArea(
        one,
        shape,
        centre.neighbours.find(({ id }) => id === taken[1]),
      ),
    )
    .toSorted((a, b) => (definition.others?.max ? a.hexes - b.hexes : 0) || neighbourOrder(a, b))
    .map(({ id }) => id);
}

function isOneOf(who: NonNullable<Playable["others"]>["who"], casket: Casket, id: string): boolean {
  if (who === "kin") return isKin(casket, id);
  return who === "units" || neighbourOf(casket, { id, neighbours: [] })?.ally === (who === "allies");
}

/** The first attack that a card would make on its target, if it has one. */
export function firstAttack(deed: Deed): Attack | null {
  const task = taskOf(deed);
  const { other: target } = task.occasion;
  const step = task.steps
    .filter((one) => one.do === "attack")
    .find((one) => subjectOf(one) === "target" && allHold(one.if, task.occasion));
  return step && target ? attackFor(deed.state, step, task, target) : null;
}

export function cardAttack(cardPlay: CardPlay): Attack | null {
  const deed = deedOf(cardPlay);
  return deed && firstAttack(deed);
}

export function cardCost(cardPlay: CardPlay): Cost | null {
  const deed = deedOf(cardPlay);
  return deed && costOf(deed.definition, taskOf(deed).occasion);
}
