import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { total, type Modifier } from "../../core/modifiers";
import { shift, some } from "../../core/schemas";
import { startWaiting } from "../../core/waiting";
import { livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot } from "../state";
import type { GrowthRoll } from "./growth-state";
import { MAX_SCARS, SCAR_KINDS, SKILL_TIERS, type ScarKind } from "./growth-tables";
import { qualitiesOf } from "./qualities";

declare module "../events" {
  interface PenanceEvents {
    xpGained: { parts: Modifier[]; amount: number; xp: number };
    growthOwed: { roll: GrowthRoll };
  }
}

function owe(play: PenancePlay, pilot: Pilot, roll: Pick<GrowthRoll, "kind" | "table" | "reason">): void {
  const waiting = startWaiting(play, pilot.growth, { ...roll, rolled: "" });
  play.emit({ type: "growthOwed", actor: pilot.id, roll: { ...waiting } });
}

/** Adds XP, and leaves a roll waiting for each tier of skill that the pilot has reached and lacks. */
export function gainXp(play: PenancePlay, pilot: Pilot, gain: number | Modifier[]): void {
  const parts = typeof gain === "number" ? [] : gain;
  const amount = Math.max(-pilot.xp, typeof gain === "number" ? gain : total(gain));
  pilot.xp += amount;
  play.emit({ type: "xpGained", actor: pilot.id, parts, amount, xp: pilot.xp });
  for (const { table, xp } of SKILL_TIERS) {
    const isOwed = ({ table: owed }: GrowthRoll): boolean => owed === table;
    const isLearnt = pilot.qualities.some(({ key }) => key.startsWith(`${table}/`));
    if (pilot.xp < xp) pilot.growth.pending = pilot.growth.pending.filter((roll) => !isOwed(roll));
    else if (!isLearnt && !pilot.growth.pending.some(isOwed))
      owe(play, pilot, { kind: "skill", table, reason: "xp" });
  }
}

/** Counting those that are still to be rolled. */
function hasRoomForScar(pilot: Pilot): boolean {
  const owed = pilot.growth.pending.filter(({ kind }) => kind === "scar");
  return qualitiesOf(pilot, "scar").length + owed.length < MAX_SCARS;
}

export function earnScar(
  play: PenancePlay,
  pilot: Pilot,
  reason: GrowthRoll["reason"],
  kind?: ScarKind,
): void {
  if (hasRoomForScar(pilot)) owe(play, pilot, { kind: "scar", table: kind ? `${kind}-scars` : "", reason });
}

export const awardXp = defineCommand({
  schema: { pilots: some(anyPilot), amount: shift },
  args: ["pilots", "amount"],
  rights: gmOnly,
  run(play: PenancePlay, { pilots, amount }) {
    for (const id of pilots) gainXp(play, livingPilot(play, id), amount);
  },
});

/** For what only the GM can judge. */
export const offerScar = defineCommand({
  schema: { pilots: some(anyPilot), kind: v.optional(v.picklist(SCAR_KINDS)) },
  args: ["pilots"],
  rights: gmOnly,
  run(play: PenancePlay, { pilots, kind }) {
    for (const id of pilots) {
      const pilot = livingPilot(play, id);
      if (!hasRoomForScar(pilot))
        play.refuse({ reason: "scarsFull", actor: id, details: { most: MAX_SCARS } });
      earnScar(play, pilot, "judged", kind);
    }
  },
});
