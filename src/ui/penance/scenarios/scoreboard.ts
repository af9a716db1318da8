import { fieldOn } from "../../../data/penance/board/places";
import { briefingOf, fightOn, scenarioOf } from "../../../data/penance/scenarios/scenarios";
import { behaviourOf } from "../../../data/penance/units/behaviour";
import { isUnit } from "../../../data/world";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { worldActor } from "../../../platform/documents";
import { enlist, newCombat } from "../../../platform/placing";
import { templatePath } from "../../../platform/system";
import { listed, t } from "../../../platform/text";
import type { Field } from "../../../rules/penance/board/field";
import { lacksOf } from "../../../rules/penance/scenarios/lacks";
import { newScenario, type Briefing } from "../../../rules/penance/scenarios/scenario";
import { pressable } from "../../common/clicks";
import { DockedPanel } from "../../common/docked-panel";
import { verdictView } from "./lines";
import { talliesOf, type Tally } from "./tallies";

interface ScoreboardView {
  board: {
    name: string;
    goal: string;
    round: string;
    tallies: Tally[];
    result: ReturnType<typeof verdictView> | null;
    /** For the GM: what the objective needs and the map has not got, or "". */
    lacking: string;
    canBegin: boolean;
  } | null;
}

/** At the top of a scenario's map: its objective, its round and its score. */
export class Scoreboard extends DockedPanel {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "penance-scoreboard",
    actions: pressable({ begin }),
  };

  static override PARTS: Parts = { board: { template: templatePath("penance/scenarios/scoreboard") } };

  protected readonly dock = "top";

  #isShown = false;

  protected shows(actor: Actor.Implementation): boolean {
    return this.#isShown && isUnit(actor);
  }

  protected view(): ScoreboardView {
    const scene = game.scenes.current;
    const briefing = briefingOf(scene);
    const field = briefing && fieldOn(scene);
    this.#isShown = field !== null;
    if (!scene || !briefing || !field) return { board: null };
    const fight = fightOn(scene);
    const scenario = scenarioOf(fight) ?? newScenario("", briefing);
    const { winner, ending } = scenario;
    return {
      board: {
        name: briefing.name,
        goal: goalOf(briefing),
        round: fight?.started && !ending ? roundText(fight.round, briefing) : "",
        tallies: talliesOf(scenario, field),
        result: ending ? verdictView({ winner, ending }) : null,
        lacking: game.user.isGM && !ending ? lackingText(briefing, field) : "",
        canBegin: game.user.isGM && !fight?.started,
      },
    };
  }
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

/** Puts every unit on the map into a fight, and starts it. */
async function begin(): Promise<void> {
  const scene = game.scenes.current;
  const fight = scene && (fightOn(scene) ?? (await newCombat(scene)));
  if (!fight || fight.started) return;
  const joining = scene.tokens.filter(
    (token) =>
      isUnit(token.actor) &&
      !behaviourOf(token.actor).inert &&
      !fight.combatants.some((one) => one.token === token),
  );
  if (joining.length > 0) await enlist(fight, joining);
  await fight.startCombat();
}
