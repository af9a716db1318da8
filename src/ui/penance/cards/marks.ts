import { nameOf } from "../../../data/appearance";
import { counted } from "../../../data/penance/cards/text-phrases";
import { t } from "../../../platform/text";
import type { CardMarks, Effect } from "../../../rules/penance/cards/card-state";
import { COUNTERS, type Counter } from "../../../rules/penance/cards/words";
import type { Affliction } from "../afflictions";
import { effectName, effectSummary } from "./effect-lines";

export function marksInWords({ effects, counters }: CardMarks): Affliction[] {
  return [
    ...effects.map(effectMark),
    ...COUNTERS.filter((counter) => counters[counter] > 0).map((one) => counterMark(one, counters[one])),
  ];
}

export function effectMark(effect: Effect): Affliction {
  const { id, condition, against } = effect;
  const name = effectName(effect);
  return {
    key: id,
    name: against ? t("Marks.against", { effect: name, name: nameOf(against) }) : name,
    effect: effectSummary(effect),
    tone: condition ? "warn" : "good",
  };
}

const EXPLAINED: readonly Counter[] = ["bleed", "seeds", "runes"];

function counterMark(counter: Counter, value: number): Affliction {
  return {
    key: counter,
    name: counted(counter, value),
    effect: EXPLAINED.includes(counter) ? t(`Marks.counter.${counter}`) : "",
    tone: counter === "bleed" ? "bad" : "plain",
  };
}
