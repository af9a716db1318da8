import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { crewIn } from "../../../data/penance/pieces";
import { pilotOf, type CasketActor, type PilotActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { plural, t } from "../../../platform/text";
import { isTrapped } from "../../../rules/penance/pilot/trapped";
import { blockedBy, verdictOn, type Verdict } from "../../common/verdict";
import { actorChoices, distanceInWords } from "./allies";
import { HelpWindow, type PartiesView } from "./help-window";

export function openRescue({
  rescuer,
  casket,
}: {
  rescuer?: PilotActor;
  casket?: CasketActor;
}): Promise<unknown> {
  return new RescueWindow({ helper: rescuer, casket }).open();
}

/** The choice of rescuer by which a GM simply says that the pilot is out. */
const BY_DECREE = "gm";

interface RescueView extends PartiesView {
  clock?: string | false;
  verdict: Verdict | null;
}

class RescueWindow extends HelpWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "PENANCE.Command.extract", icon: "fa-solid fa-person-walking-arrow-right" },
    position: { width: 420 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/pilot/rescue") } };

  protected needsHelp(casket: CasketActor): boolean {
    return isTrapped(crewIn(casket));
  }

  /** As chosen, or else the first who can do it. A GM who has nobody able is left with their own word. */
  #rescuer(casket?: CasketActor): PilotActor | undefined {
    if (this.text("helper") === BY_DECREE) return undefined;
    const pilots = this.helpers();
    const able = this.actorIn("helper", pilots) ?? pilots.find((pilot) => verdict(casket, pilot) === null);
    if (able || game.user.isGM) return able;
    return pilots.find((pilot) => !casket || pilot !== pilotOf(casket)) ?? pilots[0];
  }

  protected view(): RescueView {
    const casket = this.casket();
    const rescuer = this.#rescuer(casket);
    return {
      helpers: {
        ...actorChoices(this.helpers()),
        ...(game.user.isGM && { [BY_DECREE]: t("Rescue.byDecree") }),
      },
      caskets: actorChoices(this.caskets()),
      helper: rescuer?.uuid ?? BY_DECREE,
      casket: casket?.uuid,
      distance: rescuer && casket && distanceInWords(rescuer, casket),
      clock: casket && this.needsHelp(casket) && clockOf(casket),
      verdict: verdict(casket, rescuer),
    };
  }

  protected async act(): Promise<boolean> {
    const casket = this.casket();
    if (!casket) return false;
    const rescuer = this.#rescuer(casket);
    return (await attempt(({ force }) => api.extract(casket, { rescuer, force }))) !== null;
  }
}

function verdict(casket?: CasketActor, rescuer?: PilotActor): Verdict | null {
  if (!rescuer && !game.user.isGM) return blockedBy(t("Help.noPilot"));
  if (!casket) return blockedBy(t("Help.noCasket"));
  return verdictOn({ type: "extract", casket: casket.uuid, rescuer: rescuer?.uuid });
}

/** How things stand for the pilot of a casket who is trapped in it. */
export function clockOf({ system: { extraction } }: CasketActor): string {
  if (extraction.state === "running") return plural("Line.extractionClock", extraction.turns);
  return t(extraction.state === "overdue" ? "Alert.overdue" : "Alert.trapped");
}
