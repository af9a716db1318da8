import type { Chance } from "../../core/chance";
import { pick, rollDie, type Rolling } from "../../core/dice";
import { modifiers, total, type Modifier } from "../../core/modifiers";
import { chancesOf, walk } from "../../core/odds";
import { EXPLOITED } from "../cards/card-tables";
import { casketOf } from "../crew";
import type { Tally } from "../events";
import { effectiveGrit } from "./grit";
import { gainHeat } from "../combat/heat";
import type { PenanceOptions } from "../options";
import type { PenancePlay } from "../play";
import type { Casket, Pilot } from "../state";
import { endBoons, forOneCheck } from "../settlement/boons";
import { bandOf } from "../../core/bands";
import { GRIT_BANDS, GRIT_RESULTS, type GritResult, type Trigger } from "./pilot-tables";
import { WOUND_KINDS, type WoundCard } from "./wound-tables";
import { faceDownCards, hasTrauma } from "./wound-effects";
import { flipCard } from "./wounds";
import { pilotParts } from "../growth/pilot-traits";

declare module "../events" {
  interface PenanceEvents {
    gritCheck: Tally & { trigger: Trigger; result: GritResult; card: WoundCard };
  }
}

/** What a Grit check adds to its d6 before the card is known. */
export function gritCheckModifiers(
  pilot: Pilot,
  options: PenanceOptions,
  situational = 0,
  casket: Casket | null = null,
): Modifier[] {
  const taint = casket?.exploitable && casket.taint >= EXPLOITED.tainted ? -1 : 0;
  return [
    ...effectiveGrit(pilot, options),
    ...pilotParts(pilot, casket, "checks"),
    ...modifiers({
      trauma: hasTrauma(pilot) ? -1 : 0,
      taint,
      martyr: pilot.boons.filter(forOneCheck).length,
      situational,
    }),
  ];
}

/** The dice of a Grit check. A card is drawn whether or not it flips, as a Dwarf's bonus depends on it. */
function* rollAgainstCard(
  pilot: Pilot,
  known: Modifier[],
): Rolling<Tally & { result: GritResult; card: WoundCard }> {
  const die = yield* rollDie(pilot.id, "grit", 6);
  const card = yield* pick(pilot.id, "woundCard", faceDownCards(pilot));
  const stoic = pilot.faction === "dwarves" && WOUND_KINDS[card] === "severe";
  const all = [...known, ...modifiers({ dwarf: stoic ? 1 : 0 })];
  const sum = die + total(all);
  return { die, modifiers: all, total: sum, card, result: bandOf(GRIT_BANDS, sum).result };
}

export function* gritCheck(
  play: PenancePlay,
  pilot: Pilot,
  trigger: Trigger,
  situational = 0,
): Rolling<void> {
  const casket = casketOf(play.state, pilot);
  const roll = yield* rollAgainstCard(pilot, gritCheckModifiers(pilot, play.options, situational, casket));
  play.emit({ type: "gritCheck", actor: pilot.id, trigger, ...roll });
  endBoons(pilot, forOneCheck);

  if (roll.result === "fullWound" || roll.result === "toughItOut") {
    yield* flipCard(play, pilot, {
      card: roll.card,
      state: roll.result === "toughItOut" ? "toughed" : "open",
    });
  }
  if (roll.result === "shrugItOff" && casket) yield* gainHeat(play, casket, 1);
}

/** The chance of each result for a living pilot's next Grit check. */
export function gritOdds(
  pilot: Pilot,
  options: PenanceOptions,
  situational = 0,
  casket: Casket | null = null,
): Record<GritResult, Chance> {
  const known = gritCheckModifiers(pilot, options, situational, casket);
  const odds = walk(function* () {
    return (yield* rollAgainstCard(pilot, known)).result;
  });
  return chancesOf(odds, GRIT_RESULTS);
}
