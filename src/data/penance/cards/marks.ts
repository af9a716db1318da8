import { parsedOrNull } from "../../../rules/core/schemas";
import { TURN_COUNTS, type CardMarks, type Effect } from "../../../rules/penance/cards/card-state";
import { TRAIT, type Trait } from "../../../rules/penance/cards/vocabulary";
import { CONDITION_NAMES, COUNTER_LIMITS, COUNTERS, DURATIONS } from "../../../rules/penance/cards/words";
import { choice, count, each, flag, group, list, text } from "../../fields";

export const traitList = () => list(new foundry.data.fields.ObjectField());

/** What cards can leave on a casket or a support unit. */
export const marksSchema = () => ({
  effects: list(
    group({
      id: text(),
      name: text(),
      origin: text(),
      condition: choice(["", ...CONDITION_NAMES], ""),
      source: text(),
      against: text(),
      traits: traitList(),
      until: choice(DURATIONS, "mission"),
      turns: count(),
      once: flag(),
    }),
  ),
  counters: group(each(COUNTERS, (counter) => count(0, { max: COUNTER_LIMITS[counter] }))),
  ledger: group({
    turn: group({ ...each(TURN_COUNTS, () => count()), used: list(text()) }),
    mission: group({ kills: count(), used: list(text()) }),
  }),
});

/** Stored traits, less any that a macro or a file has made up. */
export function readTraits(stored: readonly unknown[]): Trait[] {
  return stored.flatMap((trait) => parsedOrNull(TRAIT, trait) ?? []);
}

interface StoredMarks extends Omit<CardMarks, "effects"> {
  effects: readonly (Omit<Effect, "traits"> & { traits: readonly unknown[] })[];
}

export function readMarks({ effects, counters, ledger: { turn, mission } }: StoredMarks): CardMarks {
  return {
    effects: effects.map((effect) => ({ ...effect, traits: readTraits(effect.traits) })),
    counters: { ...counters },
    ledger: { turn: { ...turn, used: [...turn.used] }, mission: { ...mission, used: [...mission.used] } },
  };
}
