import type { ActionResult } from "../../../actions/commands";
import { api } from "../../../api";
import type { Forceable } from "../../../api/targets";
import { casketPiece, crewIn, pilotPiece } from "../../../data/penance/pieces";
import { casketOfPilot, type PilotActor } from "../../../data/penance/pilot/links";
import { t } from "../../../platform/text";
import { MAX_AMOUNT } from "../../../rules/core/schemas";
import { fateOf, MAX_MISSION_NAME } from "../../../rules/penance/campaign/mission";
import { isTrapped } from "../../../rules/penance/pilot/trapped";
import { CHECK_KINDS, TRIGGERS } from "../../../rules/penance/pilot/pilot-tables";
import { options, type Choices } from "../../common/figures";
import { blockedBy, verdictOn, verdictOnAll, type Verdict } from "../../common/verdict";
import { missionReport, type ReportView } from "../growth/mission-report";
import { objectiveTicks, type ObjectiveTick } from "../settlement/objectives";

/** The mission window's fields, as they stand. */
export interface Form {
  number(name: string, otherwise?: number): number;
  text(name: string): string;
  ticked(name: string): boolean;
}

/** The part of the template that an order fills, under that order's name. */
export interface OrderView {
  start?: { longest: number };
  end?: { debriefs: DebriefRow[]; pay: number; report: ReportView | null; ticks: ObjectiveTick[] };
  downtime?: { most: number };
  check?: { kinds: Choices; triggers: Choices | false };
}

/** One of the things that the GM can have the picked pilots do. */
export interface MissionOrder {
  view: OrderView;
  verdict: Verdict | null;
  /** The actions that carry it out, in turn. */
  actions: ((options: Forceable) => Promise<ActionResult>)[];
}

export const ORDERS = { start, end, downtime, check };
export type OrderName = keyof typeof ORDERS;

const uuidOf = ({ uuid }: Actor.Implementation): string => uuid;

function start(pilots: PilotActor[], form: Form): MissionOrder {
  const name = form.text("mission").trim();
  return {
    view: { start: { longest: MAX_MISSION_NAME } },
    verdict: verdictOn({ type: "startMission", pilots: pilots.map(uuidOf), name }),
    actions: [({ force }) => api.startMission(pilots, { name, force })],
  };
}

/** The picked pilots may be out on several missions. Each of those ends as an action of its own. */
function end(pilots: PilotActor[], form: Form): MissionOrder {
  const debriefs = pilots.filter(({ system }) => system.mission.id).map((pilot) => debriefOf(pilot, form));
  const areAllLost = debriefs.length > 0 && !debriefs.some(({ paid }) => paid);
  const { view, report } = missionReport(form, areAllLost);
  const ticks = objectiveTicks(pilots, form, view?.outcomes ? report.outcome : undefined);
  const objectives = ticks.filter(({ met }) => met).map(({ objective }) => objective);
  if (ticks.length > 0) report.bonusObjective = objectives.some((objective) => objective !== "main");
  const endings = [...new Set(debriefs.map(({ mission }) => mission))].map((mission) => ({
    mission,
    crew: debriefs
      .filter((debrief) => debrief.mission === mission)
      .map(({ pilot, pay, rescued }) => ({ pilot, pay, rescued, objectives })),
  }));
  const verdict = verdictOnAll(endings.map((ending) => ({ type: "endMission", ...ending, ...report })));
  return {
    view: { end: { debriefs, pay: form.number("pay"), report: view, ticks } },
    verdict: endings.length > 0 ? verdict : blockedBy(t("Mission.noneOut")),
    actions: endings.map(
      ({ crew }) =>
        (force) =>
          api.endMission(crew, { ...force, ...report }),
    ),
  };
}

interface DebriefRow {
  pilot: string;
  name: string;
  mission: string;
  pay: number;
  rescued: boolean;
  trapped: boolean;
  paid: boolean;
  outcome: string;
  fields: { pay: string; rescued: string };
}

function debriefOf(pilot: PilotActor, form: Form): DebriefRow {
  const casket = casketOfPilot(pilot);
  const fields = { pay: `pay-${pilot.id}`, rescued: `rescued-${pilot.id}` };
  const trapped = casket !== null && isTrapped(crewIn(casket));
  const rescued = trapped && form.ticked(fields.rescued);
  const fate = fateOf(pilotPiece(pilot), casket && casketPiece(casket), rescued);
  return {
    pilot: pilot.uuid,
    name: pilot.name,
    mission: pilot.system.mission.id,
    pay: form.number(fields.pay, form.number("pay")),
    rescued,
    trapped,
    paid: fate === "survived",
    outcome: t(`Record.fate.${fate}`),
    fields,
  };
}

function downtime(pilots: PilotActor[], form: Form): MissionOrder {
  const caskets = pilots.flatMap((pilot) => casketOfPilot(pilot)?.uuid ?? []);
  const days = form.number("days");
  const restore = form.ticked("restore");
  return {
    view: { downtime: { most: MAX_AMOUNT } },
    verdict:
      caskets.length > 0
        ? verdictOn({ type: "downtime", caskets, days, restore })
        : blockedBy(t("Mission.noCaskets")),
    actions: [({ force }) => api.downtime(caskets, days, { restore, force })],
  };
}

function check(pilots: PilotActor[], form: Form): MissionOrder {
  const kind = CHECK_KINDS.find((one) => one === form.text("kind")) ?? "grit";
  const trigger = TRIGGERS.find((one) => kind === "grit" && one === form.text("trigger")) ?? "other";
  return {
    view: {
      check: {
        kinds: options(CHECK_KINDS, "Check"),
        triggers: kind === "grit" && options(TRIGGERS, "Trigger"),
      },
    },
    verdict: verdictOn({ type: "callCheck", pilots: pilots.map(uuidOf), kind, trigger }),
    actions: [() => api.callCheck(pilots, { kind, trigger })],
  };
}
