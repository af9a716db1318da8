import * as v from "valibot";
import { flag, piece, reference, some, whole, words } from "../../core/schemas";
import { defineCommand, type PenancePlay } from "../play";
import { addEffect, endEffects, shiftCounter } from "./effects";
import { TRAIT } from "./vocabulary";
import { CONDITION_NAMES, COUNTER_LIMITS, COUNTERS, DURATIONS } from "./words";

// Conditions, timed bonuses and counters that the table sets, for all that no card does.

export const EFFECT_LIMITS = { name: 80, traits: 10, turns: 9 };
const MOST_OF_A_COUNTER = Math.max(...Object.values(COUNTER_LIMITS));

export const giveEffect = defineCommand({
  schema: {
    targets: some(piece),
    name: v.optional(words(EFFECT_LIMITS.name), ""),
    condition: v.optional(v.picklist(CONDITION_NAMES)),
    /** A condition has its usual ones if these are left out. */
    traits: v.optional(v.pipe(v.array(TRAIT), v.maxLength(EFFECT_LIMITS.traits))),
    until: v.optional(v.picklist(DURATIONS), "endOfNextTurn"),
    turns: v.optional(whole(1, EFFECT_LIMITS.turns)),
    once: v.optional(flag),
  },
  args: ["targets"],
  rights: ({ targets }) => targets,
  setsUp: true,
  run(play: PenancePlay, { targets, name, once, ...terms }) {
    if (!terms.condition && !terms.traits?.length && !name.trim()) play.refuse({ reason: "emptyEffect" });
    for (const id of targets) {
      const step = { ...terms, once: once ? true : undefined } as const;
      addEffect(play, play.get(id, "casket", "support"), step, { name: name.trim() });
    }
  },
});

export const endEffect = defineCommand({
  schema: { unit: piece, effect: reference },
  args: ["unit", "effect"],
  rights: ({ unit }) => unit,
  setsUp: true,
  run(play: PenancePlay, command) {
    const unit = play.get(command.unit, "casket", "support");
    // A condition's name stands for it too.
    endEffects(
      play,
      unit,
      ({ id, condition }) => id === command.effect || (condition !== "" && condition === command.effect),
    );
    if (play.events.length === 0) play.refuse({ reason: "noEffect", actor: unit.id });
  },
});

export const changeCounter = defineCommand({
  schema: {
    targets: some(piece),
    counter: v.picklist(COUNTERS),
    amount: whole(-MOST_OF_A_COUNTER, MOST_OF_A_COUNTER),
  },
  args: ["targets", "counter", "amount"],
  rights: ({ targets }) => targets,
  setsUp: true,
  run(play: PenancePlay, { targets, counter, amount }) {
    for (const id of targets) shiftCounter(play, play.get(id, "casket", "support"), counter, amount);
    if (play.events.length === 0)
      play.refuse({ reason: "counterAtLimit", details: { max: COUNTER_LIMITS[counter] } });
  },
});
