import { nameOf } from "../../../data/appearance";
import { tokenOf, viewedSceneId } from "../../../data/map";
import { crewIn } from "../../../data/penance/pieces";
import { pilotOf, type CasketActor } from "../../../data/penance/pilot/links";
import { setting } from "../../../data/settings";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { listed, t } from "../../../platform/text";
import { isWreck } from "../../../rules/penance/combat/hit";
import { isDead } from "../../../rules/penance/crew";
import { isTrapped } from "../../../rules/penance/pilot/trapped";
import { pressable } from "../../common/clicks";
import { DockedPanel } from "../../common/docked-panel";
import { waitingRows } from "../../common/waiting";
import { marksOn } from "../cards/wording";
import { onCasket } from "../clicks";
import { clockOf, openRescue } from "../pilot/rescue";
import { woundMarks, type WoundMark } from "../pilot/wound-marks";
import { openRepair, patchable } from "../threads/repair";
import { casketStatus } from "../threads/thread-panel";
import { panelClicks } from "./clicks";
import { gaugesOf, threadFaults, type Gauges } from "./gauges";
import { concernsParty, deployedCaskets } from "./party";
import { turnView } from "./turn";

interface PartyView {
  crews: CrewTile[];
  collapsed: boolean;
}

interface CrewTile {
  uuid: string;
  name: string;
  /** The id of its token, where this user can select it. */
  toSelect: string | null;
  hasTurn: boolean;
  wrecked: boolean;
  gauges: Gauges;
  wounds: WoundMark[];
  /** Its conditions, bonuses and counters, as one text. */
  marks: string;
  /** What waits on it, as one text. */
  owes: string;
  patchable: boolean;
  trapped: boolean;
  /** All of that in words, a line each. */
  details: string[];
}

/** Along the top of the map: each deployed crew at a glance. */
export class PartyStrip extends DockedPanel {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "penance-party",
    actions: pressable({
      ...panelClicks("partyCollapsed"),
      repair: onCasket((casket) => openRepair({ casket })),
      rescue: onCasket((casket) => openRescue({ casket })),
    }),
  };

  static override PARTS: Parts = { strip: { template: templatePath("penance/bar/party-strip") } };

  protected readonly dock = "top";

  protected shows(actor: Actor.Implementation): boolean {
    return concernsParty(actor);
  }

  protected view(): PartyView {
    return { crews: deployedCaskets().map(crewTile), collapsed: setting("partyCollapsed") };
  }
}

function crewTile(casket: CasketActor): CrewTile {
  const crew = crewIn(casket);
  const pilot = pilotOf(casket);
  const token = tokenOf(casket, viewedSceneId());
  const wounds = crew.pilot ? woundMarks(crew.pilot) : [];
  const owed = waitingRows([casket, pilot]).map(({ heading, text }) => t("Party.owes", { heading, text }));
  const marks = marksOn(casket);
  const needsPatch = patchable(casket).length > 0;
  const trapped = isTrapped(crew);
  return {
    uuid: casket.uuid,
    name: nameOf(casket.uuid),
    toSelect: casket.isOwner && canvas.ready ? (token?.id ?? null) : null,
    hasTurn: turnView({ actor: casket, token })?.isOwn ?? false,
    wrecked: isWreck(crew.casket),
    gauges: gaugesOf(casket),
    wounds,
    marks: listed(marks.map(({ name }) => name)),
    owes: owed.join(" "),
    patchable: needsPatch,
    trapped,
    details: [
      ...(pilot
        ? [t(crew.pilot && isDead(crew.pilot) ? "Refusal.dead" : "Party.pilot", { name: nameOf(pilot.uuid) })]
        : []),
      ...(trapped ? [clockOf(casket)] : []),
      casketStatus(crew).count,
      ...threadFaults(crew),
      ...(needsPatch ? [t("Party.repairNeeds")] : []),
      ...wounds.map(({ label }) => label),
      ...marks.map(({ name, effect }) => (effect ? t("Party.owes", { heading: name, text: effect }) : name)),
      ...owed,
    ],
  };
}
