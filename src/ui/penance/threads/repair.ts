import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import { crewIn, pilotPiece } from "../../../data/penance/pieces";
import type { CasketActor, PilotActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { modifiers } from "../../../rules/core/modifiers";
import { beyondPatching, repairOdds } from "../../../rules/penance/threads/repair";
import { THREAD_NUMBERS } from "../../../rules/penance/threads/thread-tables";
import { threadsIn } from "../../../rules/penance/threads/threads";
import { odds, rollWords, type Forecast } from "../../common/figures";
import { blockedBy, verdictOn, type Verdict } from "../../common/verdict";
import { actorChoices, distanceInWords } from "../pilot/allies";
import { HelpWindow, type Parties, type PartiesView } from "../pilot/help-window";
import { PICKER_ACTIONS, threadPicker, type PickerView } from "./picker";

export function openRepair({
  repairer,
  casket,
  thread,
}: {
  repairer?: PilotActor;
  casket?: CasketActor;
  thread?: number;
}): Promise<unknown> {
  return new RepairWindow({ helper: repairer, casket }, thread).open();
}

interface Job {
  repairer: PilotActor;
  casket: CasketActor;
  thread: number;
}

const RESULT_TONES = [
  ["fragile", "good"],
  ["failing", "warn"],
  ["unfixable", "bad"],
] as const;

interface RepairView extends PartiesView {
  picker?: PickerView;
  roll?: Forecast;
  verdict: Verdict | null;
}

class RepairWindow extends HelpWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "PENANCE.Command.fieldRepair", icon: "fa-solid fa-wrench" },
    position: { width: 500 },
    actions: PICKER_ACTIONS,
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/threads/repair") } };

  constructor(given: Parties, thread?: number) {
    super(given);
    this.values.thread = thread;
  }

  protected needsHelp(casket: CasketActor): boolean {
    return patchable(casket).length > 0;
  }

  /** What is chosen. Until a repairer is, it is the most skilled of those whom the rules allow. */
  #choice(): Partial<Job> {
    const casket = this.casket();
    const offered = casket ? patchable(casket) : [];
    const thread = this.chosen("thread", offered) ?? offered[0];
    const pilots = this.helpers().sort((a, b) => b.system.repair - a.system.repair);
    const isAble = (repairer: PilotActor): boolean => verdict({ repairer, casket, thread }) === null;
    return { repairer: this.actorIn("helper", pilots) ?? pilots.find(isAble) ?? pilots[0], casket, thread };
  }

  protected view(): RepairView {
    const choice = this.#choice();
    const { repairer, casket, thread } = choice;
    const picked = thread === undefined ? [] : [thread];
    return {
      helpers: actorChoices(this.helpers()),
      caskets: actorChoices(this.caskets()),
      helper: repairer?.uuid,
      casket: casket?.uuid,
      distance: repairer && casket && distanceInWords(repairer, casket),
      picker: casket && threadPicker(crewIn(casket), { offered: patchable(casket), picked, single: true }),
      roll: repairer && repairRoll(repairer),
      verdict: verdict(choice),
    };
  }

  protected async act(): Promise<boolean> {
    const { repairer, casket, thread } = this.#choice();
    if (!repairer || !casket || !thread) return false;
    return (await attempt((options) => api.fieldRepair(repairer, casket, thread, options))) !== null;
  }
}

export function patchable(casket: CasketActor): number[] {
  const crew = crewIn(casket);
  return THREAD_NUMBERS.filter((thread) => beyondPatching(crew, thread) === null);
}

function verdict({ repairer, casket, thread }: Partial<Job>): Verdict | null {
  if (!repairer) return blockedBy(t("Help.noPilot"));
  if (!casket) return blockedBy(t("Help.noCasket"));
  // With nothing to patch, the rules can still say what is wrong with a severed thread.
  const asked = thread ?? threadsIn(crewIn(casket).casket, "severed")[0];
  if (!asked) return blockedBy(t("Repair.nothingSevered", { name: nameOf(casket.uuid) }));
  return verdictOn({ type: "fieldRepair", repairer: repairer.uuid, casket: casket.uuid, thread: asked });
}

function repairRoll(repairer: PilotActor): Forecast {
  const chances = repairOdds(pilotPiece(repairer));
  return {
    ...rollWords("Help.d20", modifiers({ repair: repairer.system.repair })),
    odds: RESULT_TONES.map(([result, tone]) => ({
      ...odds(t(`ThreadState.${result}.name`), chances[result], tone),
      note: t(`ThreadState.${result}.effect`),
    })),
  };
}
