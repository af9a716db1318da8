import * as v from "valibot";
import { modifiers, type Modifier } from "../../core/modifiers";
import { flag } from "../../core/schemas";
import { casketOf } from "../crew";
import type { PenancePlay } from "../play";
import type { Pilot } from "../state";
import { chronicle } from "./chronicle";
import { earnScar, gainXp } from "./earning";
import { missionEnergy, shiftEnergy } from "./energy";
import { noExploits } from "./growth-state";
import { BONUS_XP, CASKET_KILLS_FOR_XP, OUTCOME_XP, OUTCOMES, SCAR_TRIGGERS } from "./growth-tables";
import { runsOnCore } from "./pilot-traits";

/** What only the GM can say of a mission that is over. */
export const MISSION_REPORT = {
  /** Left out, it is a victory if anyone survived. */
  outcome: v.optional(v.picklist(OUTCOMES)),
  bonusObjective: v.optional(flag),
  /** A boss was fought, which costs more Energy. It is worth XP in a victory or a partial one. */
  boss: v.optional(flag),
};
export type MissionReport = v.InferOutput<v.ObjectSchema<typeof MISSION_REPORT, undefined>>;

const fateOf = ({ record }: Pilot): string | undefined => record.at(-1)?.fate;

/** What a mission has earned and cost a crew whose records it has just been written into. */
export function reckon(play: PenancePlay, crew: readonly Pilot[], report: MissionReport): void {
  const survivors = crew.filter((pilot) => fateOf(pilot) === "survived");
  const outcome = report.outcome ?? (survivors.length > 0 ? "victory" : "defeat");
  const shared = modifiers({
    [outcome]: OUTCOME_XP[outcome],
    noLosses: crew.some((pilot) => lostCasket(play, pilot)) ? 0 : BONUS_XP.noLosses,
    bonusObjective: report.bonusObjective ? BONUS_XP.bonusObjective : 0,
    boss: report.boss && ["victory", "partial"].includes(outcome) ? BONUS_XP.boss : 0,
  });
  const bereaved = crew.some((pilot) => fateOf(pilot) === "died");

  for (const pilot of crew) {
    const casket = casketOf(play.state, pilot);
    if (casket && runsOnCore(pilot, casket))
      shiftEnergy(play, casket, missionEnergy(pilot.growth.exploits, report.boss ?? false));
    chronicle(play, pilot, "outcome", outcome);
    if (play.options.growth && survivors.includes(pilot)) {
      if (play.options.skills) gainXp(play, pilot, [...shared, ...ownXp(pilot)]);
      noticeScars(play, pilot, bereaved);
    }
    pilot.growth.exploits = noExploits();
  }
}

function lostCasket({ state }: PenancePlay, pilot: Pilot): boolean {
  return pilot.growth.exploits.wrecked || casketOf(state, pilot)?.hp === 0;
}

function ownXp({ growth }: Pilot): Modifier[] {
  return modifiers({
    casketKills: growth.exploits.casketKills >= CASKET_KILLS_FOR_XP ? BONUS_XP.casketKills : 0,
  });
}

function noticeScars(play: PenancePlay, pilot: Pilot, bereaved: boolean): void {
  const { growth } = pilot;
  if (pilot.missions % SCAR_TRIGGERS.missions === 0) earnScar(play, pilot, "service");
  if (growth.exploits.brinkTurns >= SCAR_TRIGGERS.brinkTurns) earnScar(play, pilot, "brink", "physical");
  if (!growth.taintScarred && (casketOf(play.state, pilot)?.taint ?? 0) >= SCAR_TRIGGERS.taint) {
    growth.taintScarred = true;
    earnScar(play, pilot, "taint", "corruption");
  }
  if (bereaved) earnScar(play, pilot, "grief", "trauma");
  if (growth.exploits.kills >= SCAR_TRIGGERS.kills) earnScar(play, pilot, "slaughter", "combat");
}
