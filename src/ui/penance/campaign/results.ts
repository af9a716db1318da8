import { answersTo } from "../../../actions/records";
import { ActionRecord } from "../../../data/action-record";
import { isConcealed, nameOn } from "../../../data/appearance";
import { crewIn, pilotPiece } from "../../../data/penance/pieces";
import { casketOfPilot, type CasketActor, type PilotActor } from "../../../data/penance/pilot/links";
import { homeOf } from "../../../data/penance/settlement/settlements";
import { observed } from "../../../data/world";
import { openSheet } from "../../../platform/applications";
import { worldActor } from "../../../platform/documents";
import { t } from "../../../platform/text";
import { totalComponentDamage } from "../../../rules/penance/combat/components";
import { maxHp } from "../../../rules/penance/combat/wreck";
import { isDead } from "../../../rules/penance/crew";
import type { PenanceEvents } from "../../../rules/penance/events";
import { isTrapped } from "../../../rules/penance/pilot/trapped";
import type { ServiceEntry } from "../../../rules/penance/state";
import { lineFor, type Line } from "../../chat/parts";
import { readerOf } from "../../chat/story";
import { around, type Click } from "../../common/clicks";
import { WAITING_CLICKS, waitingRows, type WaitingRow } from "../../common/waiting";
import { onCasket, onPilot } from "../clicks";
import { wayUp } from "../pilot/grit-panel";
import { openRescue } from "../pilot/rescue";
import { openHomeOf } from "../settlement/opening";
import { openWorkshop } from "./workshop";

/** How a mission ended for one pilot, and what they do next. */
export interface ResultCard {
  pilot: string;
  casket?: string;
  name: string;
  img: string | null;
  fate: ServiceEntry["fate"];
  outcome: string;
  pay: string | false;
  growth: Line[];
  waiting: WaitingRow[];
  injuries: Line[];
  casketName?: string;
  repairs: Line[];
  next: { action: string; icon: string; label: string; why: string } | null;
}

const GROWTH = ["gritRose", "xpGained"];
const REPAIRS = ["needsRepair", "energyChanged"];

/** For the `results` partial. What happened is read from the records, and the next step from the world as it is now. */
export function resultCards(records: readonly ActionRecord[]): ResultCard[] {
  return records
    .filter(({ undone, parent }) => !undone && parent.isContentVisible)
    .flatMap((record) =>
      record.action.events.flatMap((event) => {
        const pilot = worldActor(event.actor);
        const isShown =
          event.type === "missionEnded" && pilot?.isType("pilot") && !isConcealed(record, event.actor);
        return isShown ? resultCard(record, pilot, event) : [];
      }),
    );
}

function resultCard(
  record: ActionRecord,
  pilot: PilotActor,
  { entry, missions }: PenanceEvents["missionEnded"],
): ResultCard {
  const casket = casketOfPilot(pilot);
  const own = record.action.events.filter(
    ({ actor, type }) => [pilot.uuid, casket?.uuid].includes(actor) && type !== "missionEnded",
  );
  const linesOf = (wanted: (type: string) => boolean): Line[] =>
    own
      .filter(({ type }) => wanted(type))
      .flatMap((event) => lineFor(event, readerOf(record)) ?? [])
      .filter(({ routine }) => !routine);
  const survived = entry.fate === "survived";
  const progress: Line = {
    icon: "flag-checkered",
    text: t("Results.missions", { missions }),
    detail: observed(pilot) ? wayUp(pilotPiece(pilot)) : undefined,
  };
  return {
    pilot: pilot.uuid,
    casket: casket?.uuid,
    name: nameOn(record, pilot.uuid),
    img: record.faces.find(({ actor }) => actor === pilot.uuid)?.img ?? null,
    fate: entry.fate,
    outcome: t(`Record.fate.${entry.fate}`),
    pay: survived && t("Results.pay", { pay: entry.pay }),
    growth: [
      ...linesOf((type) => GROWTH.includes(type)),
      ...(survived ? [progress] : []),
      ...gainedSince(record, pilot),
    ],
    waiting: waitingRows([pilot]).filter(({ cause }) => cause === record.action.id),
    injuries: linesOf((type) => ![...GROWTH, ...REPAIRS].includes(type)),
    casketName: casket ? nameOn(record, casket.uuid) : undefined,
    repairs: linesOf((type) => REPAIRS.includes(type)),
    next: pilot.isOwner ? nextStep(pilot, casket) : null,
  };
}

/** What the rolls that a mission earned have given. */
function gainedSince({ action }: ActionRecord, pilot: PilotActor): Line[] {
  return answersTo(action.id)
    .filter(({ undone, parent }) => !undone && parent.isContentVisible)
    .flatMap((answer) =>
      answer.action.events
        .filter(({ actor, type }) => actor === pilot.uuid && type === "qualityGained")
        .flatMap((event) => lineFor(event, readerOf(answer)) ?? []),
    );
}

const STEP_ICONS = {
  remember: "book-skull",
  rescue: "person-walking-arrow-right",
  settle: "house-flag",
  workshop: "hammer",
  downtime: "bed",
  wait: "bed",
  ready: "user",
};

function nextStep(pilot: PilotActor, casket: CasketActor | null): ResultCard["next"] {
  const step = stepFor(pilot, casket);
  return {
    action: step,
    icon: STEP_ICONS[step],
    label: t(`Results.next.${step}.label`),
    why: t(`Results.next.${step}.why`),
  };
}

function stepFor(pilot: PilotActor, actor: CasketActor | null): keyof typeof STEP_ICONS {
  if (isDead(pilotPiece(pilot))) return "remember";
  if (actor && isTrapped(crewIn(actor))) return "rescue";
  if (homeOf(pilot)) return "settle";
  if (!actor) return "ready";
  const crew = crewIn(actor);
  const { threads, hp, shopDays } = crew.casket;
  if (actor.isOwner && threads.some(({ state, fibre }) => state !== "intact" && fibre !== "vine"))
    return "workshop";
  const needsRest =
    hp < maxHp(crew.casket) ||
    shopDays > 0 ||
    totalComponentDamage(crew.casket) > 0 ||
    threads.some(({ state }) => state !== "intact");
  if (!needsRest) return "ready";
  return game.user.isGM ? "downtime" : "wait";
}

/** `downtime` is given by the caller, as the mission window is where it is passed. */
export function resultClicks(downtime: () => unknown): Record<string, Click> {
  const openPilot = onPilot((pilot) => openSheet(pilot));
  const steps: Record<keyof typeof STEP_ICONS, Click> = {
    remember: openPilot,
    ready: openPilot,
    wait: onCasket((casket) => openSheet(casket)),
    rescue: onCasket((casket) => openRescue({ casket })),
    workshop: onCasket((casket) => openWorkshop(casket)),
    settle: onPilot((pilot) => openHomeOf(pilot)),
    downtime,
  };
  return {
    ...WAITING_CLICKS,
    nextStep: (target, event, app) =>
      Object.entries(steps).find(([step]) => step === around(target, "key"))?.[1](target, event, app),
  };
}
