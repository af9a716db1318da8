import { pilotsGrow, setting } from "../../../data/settings";
import { OUTCOMES, type MissionOutcome } from "../../../rules/penance/growth/growth-tables";
import type { MissionReport } from "../../../rules/penance/growth/reckoning";
import { options, type Choices } from "../../common/figures";

/** For the `mission-report` partial. Only what some rule of this world will read is asked. */
export interface ReportView extends MissionReport {
  outcomes: Choices | false;
}

export function missionReport(
  form: { text(name: string): string; ticked(name: string): boolean },
  areAllLost: boolean,
): { view: ReportView | null; report: MissionReport } {
  const grows = pilotsGrow();
  if (!grows && !setting("soulstoneEnergy")) return { view: null, report: {} };
  const likely: MissionOutcome = areAllLost ? "defeat" : "victory";
  const report = {
    outcome: OUTCOMES.find((one) => one === form.text("outcome")) ?? likely,
    bonusObjective: form.ticked("bonusObjective"),
    boss: form.ticked("boss"),
  };
  return { view: { ...report, outcomes: grows && options(OUTCOMES, "Growth.outcome") }, report };
}
