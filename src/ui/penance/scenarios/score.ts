import { fightOn, scenarioOf } from "../../../data/penance/scenarios/scenarios";
import { behaviourOf } from "../../../data/penance/units/behaviour";
import { worldActor } from "../../../platform/documents";
import { listed, t } from "../../../platform/text";
import type { Field } from "../../../rules/penance/board/field";
import { lacksOf } from "../../../rules/penance/scenarios/lacks";
import { newScenario, type Briefing } from "../../../rules/penance/scenarios/scenario";
import { verdictView } from "./lines";
import { talliesOf, type Tally } from "./tallies";

export interface ScoreView {
  name: string;
  goal: string;
  round: string;
  tallies: Tally[];
  result: ReturnType<typeof verdictView> | null;
  /** For the GM: what the objective needs and the map has not got, or "". */
  lacking: string;
  canBegin: boolean;
}

export function scoreView(scene: Scene.Implementation, briefing: Briefing, field: Field): ScoreView {
  const fight = fightOn(scene);
  const scenario = scenarioOf(fight) ?? newScenario("", briefing);
  const { winner, ending } = scenario;
  return {
    name: briefing.name,
    goal: goalOf(briefing),
    round: fight?.started && !ending ? roundText(fight.round, briefing) : "",
    tallies: talliesOf(scenario, field),
    result: ending ? verdictView({ winner, ending }) : null,
    lacking: game.user.isGM && !ending ? lackingText(briefing, field) : "",
    canBegin: game.user.isGM && !fight?.started,
  };
}

function goalOf({ objective }: Briefing): string {
  const figures = Object.entries(objective).filter(([, value]) => typeof value === "number");
  return t(`Scenario.goal.${objective.kind}`, Object.fromEntries(figures) as Record<string, number>);
}

function lackingText({ objective }: Briefing, field: Field): string {
  const lacks = lacksOf(objective, field, (unit) => behaviourOf(worldActor(unit)));
  const things = lacks.map((lack) => t(`Scenario.lack.${lack.what}`, lack));
  return things.length > 0 ? t("Scenario.lacking", { things: listed(things) }) : "";
}

function roundText(round: number, { rounds }: Briefing): string {
  return rounds && round <= rounds
    ? t("Scenario.roundOf", { round, rounds })
    : t("Scenario.round", { round });
}
