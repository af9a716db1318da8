import { onFace, rollDie, type Rolling } from "../../core/dice";
import { occasionFor } from "../cards/occasion";
import { perform } from "../cards/steps";
import type { Step } from "../cards/vocabulary";
import { isWreck, takeHit } from "../combat/hit";
import type { PenancePlay } from "../play";
import type { Casket } from "../state";
import { TAINT_LEVELS } from "../threads/taint";
import type { Scenario } from "./scenario";

declare module "../events" {
  interface PenanceEvents {
    spireFed: object;
    /** 0 for a count that has been broken. */
    hillHeld: { turns: number };
    spireCurse: { die: number; result: "damage" | "drain" | "none" };
  }
}

const BLESSING: Step[] = [
  { do: "gain", what: "sp", amount: 2 },
  { do: "recover", amount: 2 },
  { do: "effect", traits: [{ modify: "targetNumber", by: -1 }], until: "thisTurn" },
];

const PRICE: Step[] = [
  { do: "gain", what: "taint", amount: 2 },
  { do: "damage", to: "self", amount: 1 },
];

const CURSE = { faces: ["damage", "damage", "damage", "drain", "drain", "none"], damage: 3 } as const;

function bySpire(play: PenancePlay, casket: Casket, steps: Step[]): Rolling<void> {
  return perform(play, {
    steps,
    occasion: occasionFor(play.state, casket),
    from: { id: "spire", source: "spire" },
  });
}

export function* startOnHill(play: PenancePlay, casket: Casket): Rolling<void> {
  play.emit({ type: "spireFed", actor: casket.id });
  yield* bySpire(play, casket, BLESSING);
}

/** Gives the turns in a row that the casket has now ended there, and lived. */
export function* endOnHill(
  play: PenancePlay,
  scenario: Scenario,
  casket: Casket,
  isOn: boolean,
): Rolling<number> {
  const before = scenario.holders.find(({ id }) => id === casket.id)?.turns ?? 0;
  if (isOn) yield* bySpire(play, casket, PRICE);
  if (isOn && casket.taint >= TAINT_LEVELS.overload && !isWreck(casket)) yield* curse(play, casket);

  const turns = isOn && !isWreck(casket) ? before + 1 : 0;
  const others = scenario.holders.filter(({ id }) => id !== casket.id);
  scenario.holders = turns > 0 ? [...others, { id: casket.id, turns }] : others;
  if (turns !== before) play.emit({ type: "hillHeld", actor: casket.id, turns });
  return turns;
}

function* curse(play: PenancePlay, casket: Casket): Rolling<void> {
  const die = yield* rollDie(casket.id, "spire", 6);
  const result = onFace(CURSE.faces, die);
  play.emit({ type: "spireCurse", actor: casket.id, die, result });
  if (result === "damage") yield* takeHit(play, casket, { amount: CURSE.damage }, "damage");
  if (result === "drain") casket.spOwed++;
}
