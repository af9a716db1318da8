import * as v from "valibot";
import { gmOnly } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { clamp, modifiers, total, type Modifier } from "../../core/modifiers";
import type { Refusal } from "../../core/play";
import { piece } from "../../core/schemas";
import { gainHeat } from "../combat/heat";
import { crewOf, type Crew } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import { shiftTaint } from "../threads/taint";
import type { Exploits } from "./growth-state";
import { ENERGY, ENERGY_COSTS, SHARD_TIERS, SHARDS, type ShardTier } from "./growth-tables";
import { coreShortfall, runsOnCore } from "./pilot-traits";

declare module "../events" {
  interface PenanceEvents {
    energyChanged: { parts: Modifier[]; amount: number; energy: number };
    coreLow: { energy: number };
  }
}

/** Why a casket cannot set out, if its core is empty. */
export function emptyCore({ casket, pilot }: Crew): Refusal | null {
  return runsOnCore(pilot, casket) && casket.energy === 0 ? { reason: "noEnergy", actor: casket.id } : null;
}

/** A low core heats its casket as each turn starts. */
export function* runLow(play: PenancePlay, casket: Casket): Rolling<void> {
  const heat = coreShortfall(crewOf(play.state, casket).pilot, casket);
  if (heat === 0) return;
  play.emit({ type: "coreLow", actor: casket.id, energy: casket.energy });
  yield* gainHeat(play, casket, heat);
}

export function shiftEnergy(play: PenancePlay, casket: Casket, parts: Modifier[]): void {
  const before = casket.energy;
  casket.energy = clamp(before + total(parts), 0, ENERGY.most);
  play.emit({
    type: "energyChanged",
    actor: casket.id,
    parts,
    amount: casket.energy - before,
    energy: casket.energy,
  });
}

export function missionEnergy({ overheats, mauled }: Exploits, boss: boolean): Modifier[] {
  return modifiers({
    ...(boss ? { bossMission: -ENERGY_COSTS.bossMission } : { deployment: -ENERGY_COSTS.mission }),
    overheating: overheats > 0 ? -overheats * ENERGY_COSTS.overheating : 0,
    mauled: mauled ? -ENERGY_COSTS.mauled : 0,
  });
}

/** Feeds a shard to the core, for Taint. The caller takes the shard. */
export function refineShard(play: PenancePlay, casket: Casket, tier: ShardTier): void {
  if (!casket.needsEnergy) play.refuse({ reason: "energyOff" });
  if (casket.energy >= ENERGY.most) play.refuse({ reason: "coreFull", actor: casket.id });
  shiftEnergy(play, casket, modifiers({ shard: SHARDS[tier].energy }));
  shiftTaint(play, casket, SHARDS[tier].taint);
}

/** For a shard that no settlement's stores hold. */
export const feedCore = defineCommand({
  schema: { casket: piece, tier: v.picklist(SHARD_TIERS) },
  args: ["casket", "tier"],
  rights: gmOnly,
  run(play: PenancePlay, { casket, tier }) {
    refineShard(play, play.get(casket, "casket"), tier);
  },
});
