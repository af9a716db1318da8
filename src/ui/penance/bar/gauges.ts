import { crewIn } from "../../../data/penance/pieces";
import type { Unit } from "../../../data/world";
import { t } from "../../../platform/text";
import { MAX_HEAT } from "../../../rules/penance/combat/casket-tables";
import { maxSp } from "../../../rules/penance/combat/sp";
import { strainFrom } from "../../../rules/penance/combat/heat";
import type { Crew } from "../../../rules/penance/crew";
import { level, pips, type Level } from "../../common/figures";
import { gauntletsOf, type GauntletView } from "../threads/gauntlets";
import { casketStatus } from "../threads/thread-panel";
import { moveLeft } from "../../../rules/penance/combat/movement";

/** For the `gauges` partial: how a unit is holding up. A support unit has only HP. */
export interface Gauges {
  hp: Level;
  heat?: { value: number; max: number; high: boolean };
  threads?: { gauntlets: GauntletView[]; label: string };
}

export function gaugesOf(actor: Unit): Gauges {
  const hp = level(actor.system.hp.value, actor.system.hp.max);
  if (!actor.isType("casket")) return { hp };
  const crew = crewIn(actor);
  const { heat } = crew.casket;
  return {
    hp,
    heat: { value: heat, max: MAX_HEAT, high: heat >= strainFrom(crew) },
    threads: {
      gauntlets: gauntletsOf(crew),
      label: [casketStatus(crew).count, ...threadFaults(crew)].join(". "),
    },
  };
}

/** "Right Middle: Severed", for each thread that is not intact. */
export function threadFaults(crew: Crew): string[] {
  return gauntletsOf(crew)
    .flatMap(({ fingers }) => fingers)
    .filter(({ look }) => look !== "intact")
    .map(({ name, condition }) => t("Line.threadSet", { thread: name, state: condition }));
}

/** More than these would crowd the bar, and the figure beside them says it all. */
const MOST_PIPS = 10;

/** What a unit has left to spend in its turn: a casket's SP, or a support unit's hexes. */
export interface Budget {
  label: string;
  value: number;
  max: number;
  pips: { filled: boolean; half: boolean }[];
}

export function budgetOf(actor: Unit): Budget {
  const { label, value, max } = actor.isType("casket")
    ? { label: t("Vital.sp"), value: actor.system.sp.value, max: maxSp(crewIn(actor)) }
    : { label: t("Support.move"), value: moveLeft(actor.system), max: actor.system.move };
  const marks = pips(Math.floor(value), max > MOST_PIPS ? 0 : max);
  return {
    label,
    value,
    max,
    pips: marks.map((pip) => ({ filled: pip.filled, half: !pip.filled && pip.value < value + 1 })),
  };
}
