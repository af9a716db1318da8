import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { crewIn, penanceState } from "../../../data/penance/pieces";
import { casketOfPilot, type PilotActor } from "../../../data/penance/pilot/links";
import { penanceOptions } from "../../../data/settings";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { chanceOf, walk } from "../../../rules/core/odds";
import { BASE_COMMANDS } from "../../../rules/penance/base-commands";
import type { PenanceCommand } from "../../../rules/penance/commands";
import { playPenance } from "../../../rules/penance/game";
import { MAX_MODIFIER } from "../../../rules/penance/schemas";
import { PRECISION } from "../../../rules/penance/threads/abilities";
import { THREAD_NUMBERS } from "../../../rules/penance/threads/thread-tables";
import { odds, rollWords, type Choices, type Forecast } from "../../common/figures";
import { verdictOn, type Verdict } from "../../common/verdict";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { gauntletsOf } from "../threads/gauntlets";

export function openPilotCheck(pilot: PilotActor): Promise<unknown> {
  return new PilotCheckWindow(pilot).open();
}

type PilotCheck = Extract<PenanceCommand, { type: "pilotCheck" }>;

interface PilotCheckView {
  threads: Choices | null;
  limit: number;
  roll: Forecast | false;
  verdict: Verdict | null;
}

class PilotCheckWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { icon: "fa-solid fa-dice-d20" } };
  static override PARTS: Parts = { form: { template: templatePath("penance/pilot/pilot-check") } };

  /** It starts at the one DC that the rules name for a Pilot check. */
  protected override values = { dc: PRECISION.dc, thread: "", modifier: 0 };

  constructor(private readonly pilot: PilotActor) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.pilot];
  }

  override get title(): string {
    return t("PilotCheck.title", { name: this.pilot.name });
  }

  #command(): PilotCheck {
    return {
      type: "pilotCheck",
      pilot: this.pilot.uuid,
      dc: this.number("dc"),
      thread: casketOfPilot(this.pilot) ? this.chosen("thread", THREAD_NUMBERS) : undefined,
      modifier: this.number("modifier"),
    };
  }

  protected view(): PilotCheckView {
    const command = this.#command();
    const verdict = verdictOn(command);
    return {
      threads: threadChoices(this.pilot),
      limit: MAX_MODIFIER,
      roll: !verdict?.blocked && forecast(command),
      verdict,
    };
  }

  protected async act(): Promise<boolean> {
    const { dc, thread, modifier } = this.#command();
    return (
      (await attempt(({ force }) => api.pilotCheck(this.pilot, dc, { thread, modifier, force }))) !== null
    );
  }
}

function threadChoices(pilot: PilotActor): Choices | null {
  const casket = casketOfPilot(pilot);
  if (!casket) return null;
  const fingers = gauntletsOf(crewIn(casket)).flatMap((gauntlet) => gauntlet.fingers);
  return Object.fromEntries(
    fingers.map(({ number, name, look, condition }) => [
      number,
      look === "intact" ? name : t("Line.threadSet", { thread: name, state: condition }),
    ]),
  );
}

/** Plays the check once for each face of its die. */
function forecast(command: PilotCheck): Forecast {
  const state = penanceState([command.pilot]);
  const tests = walk(function* () {
    const outcome = yield* playPenance(
      BASE_COMMANDS,
      { state, options: penanceOptions(), actionId: "", forced: true },
      command,
    );
    return outcome.ok ? outcome.events.find((event) => event.type === "pilotCheck") : undefined;
  });
  const parts = tests[0]?.result?.modifiers ?? [];
  const passes = chanceOf(tests, (test) => test?.passed === true);
  return {
    ...rollWords("Help.d20", parts),
    odds: [odds(t("PilotCheck.passes"), passes, "good")],
  };
}
