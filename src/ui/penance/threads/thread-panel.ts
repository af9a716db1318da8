import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { setting } from "../../../data/settings";
import { t } from "../../../platform/text";
import type { Crew } from "../../../rules/penance/crew";
import { beyondPatching } from "../../../rules/penance/threads/repair";
import { THREAD_NUMBERS, THREAD_STATES } from "../../../rules/penance/threads/thread-tables";
import { statusOf, threadOf, workingThreads, works } from "../../../rules/penance/threads/threads";
import { around, type Click } from "../../common/clicks";
import type { Field } from "../../common/morph";
import { usePart } from "../../parts";
import { onCasket } from "../clicks";
import { openDisconnect } from "./disconnect";
import { drawnGauntlets, type DrawnGauntlet } from "./gauntlet-drawing";
import type { FingerView } from "./gauntlets";
import { openRepair } from "./repair";

export interface StatusView {
  status: string;
  name: string;
  advice: string;
  count: string;
}

/** For the `casket-status` partial. */
export function casketStatus(crew: Crew): StatusView {
  const status = statusOf(crew);
  return {
    status,
    name: t(`CasketStatus.${status}.name`),
    advice: t(`CasketStatus.${status}.advice`),
    count: t("Threads.working", { count: workingThreads(crew).length, of: THREAD_NUMBERS.length }),
  };
}

export interface ThreadPanel extends StatusView {
  gauntlets: (DrawnGauntlet & { rows: ThreadRow[] })[];
  mayDisconnect: boolean;
}

/** For the `thread-panel` partial. */
export function threadPanel(actor: CasketActor, crew: Crew): ThreadPanel {
  return {
    ...casketStatus(crew),
    gauntlets: drawnGauntlets(crew).map((gauntlet) => ({
      ...gauntlet,
      rows: gauntlet.fingers.map((finger) => row(actor, crew, finger)),
    })),
    mayDisconnect: setting("threadAbilities"),
  };
}

interface ThreadRow extends FingerView {
  states: { value: string; label: string; selected: boolean }[] | false;
  item?: string | null;
  fibre: { name: string; effect: string } | null;
  works: string;
  loss: string;
  patch: string;
  working: boolean;
  patchable: boolean;
}

function row(actor: CasketActor, crew: Crew, finger: FingerView): ThreadRow {
  const { number, look } = finger;
  const { state, fibre } = threadOf(crew.casket, number);
  return {
    ...finger,
    states:
      game.user.isGM &&
      THREAD_STATES.map((value) => ({
        value,
        label: t(`ThreadState.${value}.name`),
        selected: value === state,
      })),
    item: actor.items.find((item) => item.isType("thread") && item.system.number === number)?.id,
    fibre:
      fibre === "standard" ? null : { name: t(`Fibre.${fibre}.name`), effect: t(`Fibre.${fibre}.effect`) },
    works: t(`Thread.${number}.works`),
    loss: t(`Thread.${number}.loss`),
    patch: look === "fragile" || look === "failing" ? t(`ThreadState.${look}.effect`) : "",
    working: works(crew, number),
    patchable: beyondPatching(crew, number) === null,
  };
}

export function setThreadFrom(casket: CasketActor, field: Field, value: string): Promise<unknown> {
  const state = THREAD_STATES.find((one) => one === value) ?? "intact";
  return attempt(() => api.setThread(casket, Number(around(field, "thread")), state));
}

function threadAt(target: Element): number | undefined {
  return THREAD_NUMBERS.find((number) => String(number) === around(target, "thread"));
}

export const THREAD_CLICKS: Record<string, Click> = {
  snapThread: onCasket((casket, target) => attempt(() => api.snapThread(casket, threadAt(target)))),
  threadRebellion: onCasket((casket) => attempt(() => api.threadRebellion(casket))),
  repairThread: onCasket((casket, target) => openRepair({ casket, thread: threadAt(target) })),
  disconnect: onCasket((casket) => openDisconnect(casket)),
  workshop: onCasket((casket) => usePart("campaign", ({ openWorkshop }) => openWorkshop(casket))),
};
