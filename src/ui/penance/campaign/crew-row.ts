import { crewIn, pilotPiece } from "../../../data/penance/pieces";
import { casketOfPilot, type CasketActor, type PilotActor } from "../../../data/penance/pilot/links";
import { plural, t } from "../../../platform/text";
import { recentSnaps } from "../../../rules/penance/campaign/mission";
import { isWreck, maxHp } from "../../../rules/penance/combat/wreck";
import { strainFrom } from "../../../rules/penance/combat/heat";
import { isDead } from "../../../rules/penance/crew";
import { isTrapped } from "../../../rules/penance/pilot/trapped";
import { takesDecay } from "../../../rules/penance/pilot/pilot-damage";
import { TAINT_LEVELS } from "../../../rules/penance/threads/taint";
import { level, type Level } from "../../common/figures";
import { waitingRows, type WaitingRow } from "../../common/waiting";
import { gritRank, type GritRank } from "../pilot/grit-panel";
import { clockOf } from "../pilot/rescue";
import { woundMarks, type WoundMark } from "../pilot/wound-marks";
import { gauntletsOf, type GauntletView } from "../threads/gauntlets";
import { casketStatus, type StatusView } from "../threads/thread-panel";

export interface CrewRow {
  uuid: string;
  name: string;
  img: string | null;
  dead: boolean;
  mission: string;
  rank: GritRank;
  decay: string | false;
  wounds: WoundMark[];
  snaps: { count: number; over: string } | false;
  waiting: WaitingRow[];
  casket: CasketCells | null;
}

/** For the `crew-row` partial: one pilot and their casket, at a glance. */
export function crewRow(actor: PilotActor): CrewRow {
  const pilot = pilotPiece(actor);
  const casket = casketOfPilot(actor);
  const recent = recentSnaps(pilot);
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    dead: isDead(pilot),
    mission: pilot.mission.id && (pilot.mission.name || t("Record.unnamed")),
    rank: gritRank(pilot),
    decay: takesDecay(pilot) && t("Mission.decay", { decay: pilot.decay }),
    wounds: woundMarks(pilot),
    snaps: recent.missions > 0 && { count: recent.snaps, over: plural("Mission.over", recent.missions) },
    waiting: waitingRows([casket, actor]),
    casket: casket && casketCells(casket),
  };
}

interface CasketCells {
  uuid: string;
  name: string;
  gauntlets: GauntletView[];
  status: StatusView;
  hp: Level;
  heat: { value: number; high: boolean };
  taint: { value: number; high: boolean };
  wrecked: boolean;
  inWorkshop: string | false;
  trapped: string | false;
}

function casketCells(actor: CasketActor): CasketCells {
  const crew = crewIn(actor);
  const { hp, heat, taint, shopDays } = crew.casket;
  return {
    uuid: actor.uuid,
    name: actor.name,
    gauntlets: gauntletsOf(crew),
    status: casketStatus(crew),
    hp: level(hp, maxHp(crew.casket)),
    heat: { value: heat, high: heat >= strainFrom(crew) },
    taint: { value: taint, high: taint >= TAINT_LEVELS.overload },
    wrecked: isWreck(crew.casket),
    inWorkshop: shopDays > 0 && plural("Mission.inWorkshop", shopDays),
    trapped: isTrapped(crew) && clockOf(actor),
  };
}
