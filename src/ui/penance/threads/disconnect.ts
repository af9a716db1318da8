import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import { crewIn } from "../../../data/penance/pieces";
import type { CasketActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { plural, t } from "../../../platform/text";
import type { Crew } from "../../../rules/penance/crew";
import { cancelledByCutting, cutsToCancel } from "../../../rules/penance/threads/abilities";
import { workingThreads } from "../../../rules/penance/threads/threads";
import { blockedBy, verdictOn, type Verdict } from "../../common/verdict";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { checkName } from "../words";
import { PICKER_ACTIONS, threadPicker, tickedAmong, type PickerView } from "./picker";

export function openDisconnect(casket: CasketActor): Promise<unknown> {
  return new DisconnectWindow(casket).open();
}

interface DisconnectView {
  picker: PickerView;
  checks: CheckRow[];
  paralyses: boolean;
  label: string;
  verdict: Verdict | null;
}

class DisconnectWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { icon: "fa-solid fa-scissors" },
    position: { width: 500 },
    actions: PICKER_ACTIONS,
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/threads/disconnect") } };

  constructor(private readonly casket: CasketActor) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.casket];
  }

  override get title(): string {
    return t("Disconnect.title", { name: nameOf(this.casket.uuid) });
  }

  protected view(): DisconnectView {
    const crew = crewIn(this.casket);
    const offered = workingThreads(crew);
    const picked = tickedAmong(offered, this.values);
    const hint = offered.length > 0 ? "Disconnect.pickSome" : "Refusal.noThreadsLeft";
    return {
      picker: threadPicker(crew, { offered, picked }),
      checks: waitingOn(crew, picked.length),
      paralyses: picked.length > 0 && picked.length === offered.length,
      label: picked.length > 0 ? plural("Disconnect.cut", picked.length) : t("Command.disconnect"),
      verdict:
        picked.length > 0
          ? verdictOn({ type: "disconnect", casket: this.casket.uuid, threads: picked })
          : blockedBy(t(hint, { name: nameOf(this.casket.uuid) })),
    };
  }

  protected async act(): Promise<boolean> {
    const threads = tickedAmong(workingThreads(crewIn(this.casket)), this.values);
    return (await attempt(() => api.disconnect(this.casket, threads))) !== null;
  }
}

interface CheckRow {
  id: string;
  name: string;
  spared: boolean;
  fate: string;
}

/** Each waiting check, and what cutting so many threads would do about it. */
function waitingOn(crew: Crew, count: number): CheckRow[] {
  const cancelled = cancelledByCutting(crew, count);
  return (crew.pilot?.pending ?? []).map((check) => {
    const spared = cancelled.includes(check);
    const cuts = cutsToCancel(crew, check);
    const needs = cuts === null ? t("Disconnect.stays") : plural("Disconnect.needs", cuts);
    return { id: check.id, name: checkName(check), spared, fate: spared ? t("Disconnect.cancelled") : needs };
  });
}
