import { t } from "../../../platform/text";
import { conditionOf, FEEDBACK_AT, totalComponentDamage } from "../../../rules/penance/combat/components";
import type { Casket } from "../../../rules/penance/state";
import { COMPONENTS, type Component, type Condition } from "../../../rules/penance/combat/casket-tables";

/** A GM's own zones can be of any size. Beyond this many, a mark stands for more than one point. */
const MOST_MARKS = 16;
const CONDITIONS: readonly Condition[] = ["whole", "compromised", "exposed", "destroyed"];

export interface ComponentChart {
  conditions: Record<string, Condition>;
  parts: Track[];
  legend: { condition: Condition; name: string }[];
  total: string;
}

/** For the `component-chart` partial: the drawn casket, and a track for each component. */
export function componentChart(casket: Casket, stored: Record<Component, number>): ComponentChart {
  return {
    conditions: Object.fromEntries(COMPONENTS.map((part) => [part, conditionOf(casket, part)])),
    parts: COMPONENTS.map((part) => track(casket, part, stored[part])),
    legend: CONDITIONS.map((condition) => ({ condition, name: t(`Condition.${condition}`) })),
    total: t("Combat.totalDamage", { total: totalComponentDamage(casket), feedback: FEEDBACK_AT }),
  };
}

interface Track {
  component: Component;
  name: string;
  stored: number;
  most: number;
  condition: Condition;
  state: string;
  marks: { zone: Condition; filled: boolean }[];
  zones: string;
  cost: string;
}

function track(casket: Casket, component: Component, stored: number): Track {
  const zones = casket.frame.zones[component];
  const condition = conditionOf(casket, component);
  const count = Math.min(zones.destroyed, MOST_MARKS);
  const marks = Array.from({ length: count }, (_, index) => {
    const point = Math.ceil(((index + 1) * zones.destroyed) / count);
    const then = { ...casket, damage: { ...casket.damage, [component]: point } };
    return { zone: conditionOf(then, component), filled: point <= casket.damage[component] };
  });
  const effect = t(`ComponentCost.${component}.${condition === "destroyed" ? "destroyed" : "compromised"}`);
  const open = component !== "legs" && condition === "exposed";
  const costNow = open ? "Combat.costExposed" : "Combat.cost";
  return {
    component,
    name: t(`Component.${component}`),
    stored,
    most: zones.destroyed,
    condition,
    state: t(`Condition.${condition}`),
    marks,
    zones: t(zones.exposed === null ? "Combat.zonesUnexposed" : "Combat.zones", {
      ...zones,
      exposed: zones.exposed ?? 0,
    }),
    cost: t(condition === "whole" ? "Combat.costFrom" : costNow, {
      effect,
      at: zones.compromised,
    }),
  };
}
