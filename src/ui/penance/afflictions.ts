import { WOUND_ART } from "../../data/art";
import { t, type Values } from "../../platform/text";
import { COMPONENTS } from "../../rules/penance/combat/casket-tables";
import { conditionOf } from "../../rules/penance/combat/components";
import { strainFrom } from "../../rules/penance/combat/heat";
import { nerveDamage } from "../../rules/penance/pilot/nerves";
import { WOUND_KINDS, type WoundKind } from "../../rules/penance/pilot/wound-tables";
import type { Casket, Pilot } from "../../rules/penance/state";
import { TAINT_LEVELS } from "../../rules/penance/threads/taint";
import type { Tone } from "../chat/parts";
import { woundEffect, woundName } from "./words";

/** Something that lastingly ails a crew, for the front of both sheets. */
export interface Affliction {
  key: string;
  name: string;
  effect: string;
  tone: Tone;
  img?: string;
}

const WOUND_TONES: Record<WoundKind, Tone> = { minor: "warn", severe: "bad", trauma: "void" };

/** Each side is left out where this user may not see it. */
export function afflictionsOf(pilot: Pilot | null, casket: Casket | null): Affliction[] {
  return [...(pilot ? ofPilot(pilot) : []), ...(casket ? ofCasket(casket, pilot) : [])];
}

function ofPilot(pilot: Pilot): Affliction[] {
  const found = pilot.wounds.map((wound): Affliction => ({
    key: wound.id,
    name:
      wound.state === "lasting"
        ? t("Affliction.lasting", { wound: woundName(wound.card) })
        : woundName(wound.card),
    effect: woundEffect(wound),
    tone: WOUND_TONES[WOUND_KINDS[wound.card]],
    img: WOUND_ART[wound.card],
  }));
  const penalty = nerveDamage(pilot);
  if (penalty > 0) found.push(plain("nerves", "warn", { penalty, snaps: pilot.snaps }));
  if (pilot.decay > 0) found.push(plain("decay", "void", { decay: pilot.decay }));
  return found;
}

function ofCasket(casket: Casket, pilot: Pilot | null): Affliction[] {
  const found = COMPONENTS.flatMap((part): Affliction[] => {
    const condition = conditionOf(casket, part);
    if (condition === "whole") return [];
    const name = t("Affliction.component", {
      component: t(`Component.${part}`),
      condition: t(`Condition.${condition}`),
    });
    const effect = t(`ComponentCost.${part}.${condition === "destroyed" ? "destroyed" : "compromised"}`);
    return [{ key: part, name, effect, tone: condition === "compromised" ? "warn" : "bad" }];
  });
  if (casket.heat >= strainFrom({ casket, pilot })) found.push(plain("hot", "warn"));
  if (casket.taint >= TAINT_LEVELS.rot)
    found.push(plain(casket.taint >= TAINT_LEVELS.event ? "corrupted" : "rotting", "void"));
  return found;
}

function plain(key: string, tone: Tone, values: Values = {}): Affliction {
  return {
    key,
    tone,
    name: t(`Affliction.${key}.name`, values),
    effect: t(`Affliction.${key}.effect`, values),
  };
}
