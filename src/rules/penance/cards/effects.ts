import { clamp } from "../../core/modifiers";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import type { Effect } from "./card-state";
import { CONDITION_TRAITS, MAX_EFFECTS } from "./card-tables";
import { figureOf, holds, type Occasion } from "./occasion";
import type { EffectStep, Requirement, Trait } from "./vocabulary";
import { COUNTER_LIMITS, type Counter } from "./words";

declare module "../events" {
  interface PenanceEvents {
    effectGained: { effect: Effect };
    effectEnded: Pick<Effect, "name" | "origin" | "condition">;
    counterChanged: { counter: Counter; amount: number; value: number };
  }
}

/** Puts an effect on a unit. A condition does not stack: the newer takes the place of the one from the same giver. */
export function addEffect(
  play: PenancePlay,
  bearer: Fighter,
  step: Omit<EffectStep, "do">,
  { name, origin = "", giver }: { name: string; origin?: string; giver?: Occasion },
): void {
  const { condition = "", until, once = false } = step;
  const traits = step.traits ?? (condition ? CONDITION_TRAITS[condition] : []);
  const effect: Effect = {
    id: play.newId(),
    name,
    origin,
    condition,
    source: giver?.unit.id ?? "",
    against: (step.againstTarget && giver?.other?.id) ?? "",
    traits: structuredClone(giver ? traits.flatMap((trait) => settled(trait, giver)) : traits),
    until,
    turns: until === "thisTurn" || until === "mission" ? 0 : (step.turns ?? 1),
    once,
  };
  const isReplaced = (old: Effect): boolean =>
    condition !== "" &&
    old.condition === condition &&
    (condition !== "marked" || old.source === effect.source);
  bearer.effects = [...bearer.effects.filter((old) => !isReplaced(old)), effect];
  play.emit({ type: "effectGained", actor: bearer.id, effect: structuredClone(effect) });
  if (bearer.effects.length > MAX_EFFECTS) endEffects(play, bearer, (old) => old === bearer.effects[0]);
}

/** A trait, with what it asks about the moment of its giving answered for good. */
function settled(trait: Trait, giving: Occasion): Trait[] {
  const isFleeting = (one: Requirement): boolean =>
    "ask" in one || ("is" in one && one.is === "boosted") || ("terrain" in one && !giving.unit.footing);
  const { if: requirements = [], ...rest } = trait;
  if (requirements.some((one) => isFleeting(one) && !holds(one, giving))) return [];
  const lasting = requirements.filter((one) => !isFleeting(one));
  const byAmount = "by" in trait && typeof trait.by === "object" && trait.by.count === "amount";
  return [
    {
      ...rest,
      ...(lasting.length > 0 && { if: lasting }),
      ...(byAmount && { by: figureOf(trait.by, giving) }),
    },
  ];
}

export function endEffects(play: PenancePlay, bearer: Fighter, ends: (effect: Effect) => boolean): void {
  const ended = bearer.effects.filter(ends);
  bearer.effects = bearer.effects.filter((effect) => !ended.includes(effect));
  for (const { name, origin, condition } of ended)
    play.emit({ type: "effectEnded", actor: bearer.id, name, origin, condition });
}

export function expireAtTurnStart(play: PenancePlay, bearer: Fighter): void {
  for (const effect of bearer.effects) effect.turns = Math.max(0, effect.turns - 1);
  // One for "this turn" that is still here was given in another unit's.
  endEffects(
    play,
    bearer,
    ({ until, turns }) => until !== "mission" && until !== "endOfNextTurn" && turns === 0,
  );
}

export function expireAtTurnEnd(play: PenancePlay, bearer: Fighter): void {
  endEffects(play, bearer, ({ until, turns }) => until !== "mission" && turns === 0);
}

export function shiftCounter(play: PenancePlay, unit: Fighter, counter: Counter, by: number): void {
  const value = clamp(unit.counters[counter] + by, 0, COUNTER_LIMITS[counter]);
  const amount = value - unit.counters[counter];
  if (amount === 0) return;
  unit.counters[counter] = value;
  play.emit({ type: "counterChanged", actor: unit.id, counter, amount, value });
}
