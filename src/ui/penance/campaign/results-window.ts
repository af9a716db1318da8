import { newestRecord, recordOf } from "../../../actions/records";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { pressable } from "../../common/clicks";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { openMission } from "./mission-window";
import { resultCards, resultClicks, type ResultCard } from "./results";

interface ResultsView {
  cards: ResultCard[];
}

export function openResults(action: string): Promise<unknown> {
  return new ResultsWindow(action).open();
}

/** Opens a mission's results if this user had a pilot on it. */
export async function openOwnResults(action: string): Promise<void> {
  const record = recordOf(action);
  if (record && resultCards([record]).some(({ next }) => next)) await openResults(action);
}

class ResultsWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-results"],
    window: { icon: "fa-solid fa-scroll" },
    position: { width: 620 },
    actions: pressable(resultClicks(() => openMission("downtime"))),
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/campaign/results-window") } };

  constructor(private readonly action: string) {
    super();
  }

  override get title(): string {
    const ending = recordOf(this.action)?.action.events.find((event) => event.type === "missionEnded");
    return t("Results.title", { mission: ending?.entry.name || t("Record.unnamed") });
  }

  /** A mission's end that is undone has no results. */
  protected override stands(): boolean {
    const record = recordOf(this.action);
    return record !== null && !record.undone && !newestRecord()?.undoes.includes(this.action);
  }

  protected subject(): WindowSubject {
    return [this.action];
  }

  /** A user's own pilots come first. */
  protected view(): ResultsView {
    const record = recordOf(this.action);
    return { cards: resultCards(record ? [record] : []).sort((a, b) => Number(!a.next) - Number(!b.next)) };
  }

  protected act(): Promise<boolean> {
    return Promise.resolve(true);
  }
}
