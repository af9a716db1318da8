import { recordOf } from "../../../actions/records";
import { t } from "../../../platform/text";
import { total } from "../../../rules/core/modifiers";
import { accountsOf, isMeasureDue } from "../../../rules/penance/settlement/income";
import { rowNamed } from "../../../rules/penance/settlement/missions";
import { newPhase, type Phase } from "../../../rules/penance/settlement/settlement-state";
import { DEBT_LIMIT, STEPS, type PhaseStep } from "../../../rules/penance/settlement/settlement-tables";
import { areActionsOpen, isPhaseDue } from "../../../rules/penance/settlement/town";
import type { Line } from "../../chat/parts";
import { passagesOf } from "../../chat/story";
import { actionsView, type ActionsView } from "./actions-view";
import { missionsView, type MissionsView } from "./missions-view";
import type { PilotContext, TownContext } from "./town-context";
import { undoOf } from "./undoing";

type Standing = "done" | "current" | "skipped" | "later";

interface StepView {
  id: PhaseStep;
  number: number;
  name: string;
  standing: Standing;
  status: string;
  about: string;
  /** What happened, from its message. An event is still told once the chat has been cleared. */
  lines: (Line & { who?: string })[];
  /** The latest step's account is unfolded. */
  unfolded: boolean;
  undo: string | false;
  undoLabel: string;
  /** The words of the GM's button. */
  take: string | false;
  offersNoRepairs: boolean;
  actions: ActionsView | false;
  missions: MissionsView | false;
}

export interface PhaseView {
  heading: string;
  steps: StepView[];
  openings: string[];
  debtWarning: string | false;
  mayStartAnother: boolean;
}

export function phaseView(context: TownContext, acting: PilotContext | null, scene: string): PhaseView {
  const { state, town } = context;
  const isDue = isPhaseDue(state, town);
  const phase = isDue ? newPhase(town.phase.number + 1) : town.phase;
  const actionsOpen = areActionsOpen(state, town);
  const last = Math.max(
    -1,
    ...phase.done.map(({ id }) => STEPS.indexOf(id)),
    actionsOpen ? STEPS.indexOf("actions") : -1,
  );

  const steps = STEPS.map((id, at): StepView => {
    const action = phase.done.find((done) => done.id === id)?.action;
    const standing = standingOf(id, phase, { actionsOpen, ahead: at - last });
    const name = t(`PhaseStep.${id}.name`);
    const isOpen = !action && standing !== "done" && !(id === "actions" && (actionsOpen || at < last));
    return {
      id,
      number: at + 1,
      name,
      standing,
      status: t(`Settlement.standing.${standing}`),
      about: standing === "done" ? "" : aboutOf(context, id),
      lines: id === "actions" ? [] : accountOf(context, id, action),
      unfolded: (id === phase.done.at(-1)?.id && !actionsOpen) || id === "event",
      undo: undoOf(action),
      undoLabel: t("Settlement.undo", { what: name }),
      take: game.user.isGM && isOpen && t(`PhaseStep.${id}.take`),
      offersNoRepairs: game.user.isGM && id === "care" && isOpen && at - last === 1,
      actions: id === "actions" && actionsOpen && actionsView(context, acting),
      missions: id === "nextMission" && action !== undefined && missionsView(context, scene),
    };
  });
  return {
    heading: t("Settlement.phase", { number: phase.number }),
    steps,
    openings: town.openings
      .filter(({ id }) => !isDue || id !== "merchant")
      .map(({ id }) => t(`Opening.${id}`)),
    debtWarning: !isDue && isMeasureDue(town) && t("Settlement.debtWarning", { limit: DEBT_LIMIT }),
    mayStartAnother: game.user.isGM && phase.chosen.action !== "",
  };
}

/** `ahead` is how far a step comes after the furthest that has been reached. */
function standingOf(
  id: PhaseStep,
  phase: Phase,
  { actionsOpen, ahead }: { actionsOpen: boolean; ahead: number },
): Standing {
  const isTaken = (step: PhaseStep): boolean => phase.done.some((done) => done.id === step);
  if (id === "actions" && actionsOpen) return "current";
  if (id === "nextMission" && isTaken(id)) return phase.chosen.action ? "done" : "current";
  if (isTaken(id) || (id === "actions" && ahead < 0 && isTaken("event"))) return "done";
  if (ahead < 0) return "skipped";
  return ahead === 1 ? "current" : "later";
}

function aboutOf({ state, town }: TownContext, id: PhaseStep): string {
  if (id !== "income") return t(`PhaseStep.${id}.about`);
  const next = isPhaseDue(state, town) ? { ...town, phase: newPhase(town.phase.number + 1) } : town;
  const { income, upkeep, debt } = accountsOf(state, next);
  return t("PhaseStep.income.about", { income, upkeep: total(upkeep), debt });
}

function linesOf({ town }: TownContext, action: string | undefined): StepView["lines"] {
  const record = recordOf(action ?? "");
  if (!record?.parent.isContentVisible) return [];
  return passagesOf(record).flatMap(({ actor, name, lines }) =>
    lines
      .filter(({ opensRun }) => !opensRun)
      .map((line) => ({ ...line, who: actor === town.id ? "" : name })),
  );
}

function accountOf(context: TownContext, id: PhaseStep, action: string | undefined): StepView["lines"] {
  const { town, catalog } = context;
  if (!action) return [];
  const told = id === "nextMission" ? town.phase.chosen.action : action;
  if (recordOf(told)) return linesOf(context, told);
  return town.phase.events
    .filter(({ id: table }) => id === (table === "departure-events" ? "nextMission" : "event"))
    .flatMap(({ id: table, row }) => rowNamed(catalog.tables[table], row) ?? [])
    .map(({ name, text }) => ({ icon: "scroll", text: name, detail: text }));
}
