import { rollDice, sum, type Rolling } from "../../core/dice";
import { directionToward, hexOf, keyOf, type HexKey } from "../../core/hex";
import { placeIn } from "../board/on-board";
import { pathOf, type Route } from "../board/paths";
import { walkPath } from "../board/walking";
import { subjectOf } from "../cards/card";
import { perform } from "../cards/steps";
import { traitsOf } from "../cards/traits";
import type { Step } from "../cards/vocabulary";
import { crewOf } from "../crew";
import { effectiveGrit } from "../pilot/grit";
import type { PenancePlay } from "../play";
import type { Fighter, Support } from "../state";
import { against, rollTally } from "../tally";
import { CORRUPTION_DC } from "../threads/taint";
import { DAMAGE_A_DIE, picksEnemy, reachesForTarget, type BehaviourCard } from "./behaviour";
import { followHp, retireCard } from "./behaviour-deck";
import { reaches, retreat } from "./destination";
import { landingHexes, legsOf, type Intent, type Outlook } from "./intent";
import { occasionIn, situationBetween, type Presence } from "./survey";
import { othersIn } from "./targets";

declare module "../events" {
  interface PenanceEvents {
    outOfReach: { target: string };
    resisted: Test & { card: string };
    /** The units themselves are made afterwards, as no rule can make a piece. */
    summoned: { unit: string; name: string; hexes: HexKey[] };
  }
}

/** Looks at the field afresh. */
export type Look = () => Outlook;

/** Moves as the intent has it, faces the target, and takes the card's steps if the target is in reach. */
export function* playIntent(play: PenancePlay, look: Look, { card, choice, route }: Intent): Rolling<void> {
  const { unit } = look();
  const target = choice?.target;
  yield* travel(play, unit, route);
  if (target && picksEnemy(card)) face(play, unit, target);

  const outlook = look();
  if (target && reachesForTarget(card) && !reaches(outlook, outlook.self.hex, target.hex, card)) {
    play.emit({ type: "outOfReach", actor: unit.id, target: target.unit.id });
    return;
  }
  yield* takeSteps(play, outlook, card, target);
  yield* followHp(play, unit);
  if (card.once) retireCard(unit, card);
  if (unit.hp === 0) return;

  const hexes = landingHexes(look(), card).map(keyOf);
  if (card.summon && hexes.length > 0)
    play.emit({ type: "summoned", actor: unit.id, unit: card.summon.unit, name: card.summon.name, hexes });
  if (!card.withdraw) return;
  const after = { ...look(), spent: 0 };
  yield* travel(play, unit, retreat(after, legsOf(after, card, card.withdraw)));
  if (target) face(play, unit, target);
}

/** A card's move is its own, so it is not held to what is left of the unit's Move. */
function* travel(play: PenancePlay, unit: Support, route: Route): Rolling<void> {
  const path = pathOf(route);
  if (path.length === 0) return;
  play.emit({ type: "moved", actor: unit.id, hexes: path.length, path: path.map(keyOf) });
  unit.turn.spent = (unit.turn.spent || unit.turn.moved) + route.cost;
  unit.turn.moved += path.length;
  yield* walkPath(play, unit, path);
}

function face(play: PenancePlay, unit: Support, { hex }: Presence): void {
  const place = placeIn(play.state, unit.id);
  if (place) place.facing = directionToward(hexOf(place.at), hex);
}

export function* takeSteps(
  play: PenancePlay,
  outlook: Outlook,
  card: BehaviourCard,
  target?: Presence,
): Rolling<void> {
  const { unit, self } = outlook;
  const others: Presence[] = [];
  for (const other of othersIn(outlook, card.others, target))
    if (!(yield* resists(play, card, other.unit))) others.push(other);

  const situations = [...(target ? [target] : []), ...others].map((other) => {
    const situation = situationBetween(outlook.field, self, other);
    // An area is not aimed, so it has no arc.
    return [other.unit.id, { ...situation, bearing: 1 as const }] as const;
  });
  const occasion = { ...occasionIn(outlook, target), unit };
  const mayAttack = !traitsOf(occasion).grants("cannotAttack");
  const steps: Step[] = [];
  for (const step of card.steps.filter((one) => mayAttack || one.do !== "attack"))
    steps.push(yield* withDiceRolled(play, unit, step));

  yield* perform(play, {
    steps,
    occasion,
    from: { id: card.name, source: "card", name: card.name },
    others: others.map((other) => other.unit),
    aim: { grip: "none", reach: card.range, situations: Object.fromEntries(situations) },
  });
}

function* resists(play: PenancePlay, { save, name }: BehaviourCard, unit: Fighter): Rolling<boolean> {
  if (!save || unit.kind !== "casket") return false;
  const { pilot } = crewOf(play.state, unit);
  const addsGrit = save !== "taint" || play.options.gritOnCorruption;
  const parts = pilot && addsGrit ? effectiveGrit(pilot, play.options) : [];
  const test = against(save === "taint" ? CORRUPTION_DC : save, yield* rollTally(unit.id, "save", 6, parts));
  const passed = test.passed && test.die > 1;
  play.emit({ type: "resisted", actor: unit.id, card: name, ...test, passed });
  return passed;
}

/** Where the world rolls them, the dice that a step's damage stands for. */
function* withDiceRolled(play: PenancePlay, unit: Support, step: Step): Rolling<Step> {
  if (!play.options.rollUnitDamage || !unit.behaviour.dice || subjectOf(step) === "self") return step;
  const rolled = function* (figure: number): Rolling<number> {
    const count = Math.floor(figure / DAMAGE_A_DIE);
    return sum(yield* rollDice({ actor: unit.id, purpose: "unitDamage", count, sides: 6 }));
  };
  if (step.do === "attack" && typeof step.damage === "number")
    return { ...step, damage: yield* rolled(step.damage) };
  if (step.do === "damage" && typeof step.amount === "number")
    return { ...step, amount: yield* rolled(step.amount) };
  return step;
}
