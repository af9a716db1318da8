import { piece } from "../../core/schemas";
import { casketOf } from "../crew";
import { pilotGrants } from "../growth/pilot-traits";
import { stranded } from "../pilot/trapped";
import { livingPilot } from "../pilot/wounds";
import type { PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot } from "../state";
import type { Settlement } from "./settlement-state";
import { ACTIONS_A_PILOT, type Building, type Deed } from "./settlement-tables";
import { areActionsOpen, isBuilt, isOnRoster, isOpen } from "./town";

// What every command has in common that a pilot gives in their settlement.

export const ERRAND = { settlement: piece, pilot: anyPilot };
export const ownPilot = ({ pilot }: Named): string => pilot;

type Named = Record<keyof typeof ERRAND, string>;

export interface Errand {
  town: Settlement;
  pilot: Pilot;
}

export function errandOf(play: PenancePlay, named: Named): Errand {
  const town = play.get(named.settlement, "settlement");
  const pilot = livingPilot(play, named.pilot);
  if (!isOnRoster(town, pilot.id)) play.refuse({ reason: "notEnlisted", actor: pilot.id });
  if (pilot.retired) play.refuse({ reason: "retired", actor: pilot.id });
  return { town, pilot };
}

/** An errand that the pilot must be in the settlement for. */
export function atHome(play: PenancePlay, named: Named): Errand {
  const { town, pilot } = errandOf(play, named);
  const casket = casketOf(play.state, pilot);
  if (pilot.mission.id) play.refuseUnlessForced({ reason: "onMission", actor: pilot.id });
  if (casket) play.refuseUnlessForced(stranded({ casket, pilot }));
  return { town, pilot };
}

export function actionsSpent({ phase }: Settlement, pilot: string): Deed[] {
  return phase.deeds.filter((spent) => spent.pilot === pilot).map(({ deed }) => deed);
}

/** Spends one of a pilot's actions. One visit to the Market covers all of a pilot's trading in a phase. */
export function spendAction(play: PenancePlay, named: Named, deed: Deed): Errand {
  const { town, pilot } = atHome(play, named);
  if (!areActionsOpen(play.state, town)) {
    // Let through outside the phase's actions, it uses up none of them.
    play.refuseUnlessForced({ reason: "actionsClosed", actor: town.id });
    return { town, pilot };
  }
  const spent = actionsSpent(town, pilot.id);
  if (deed === "trade" && spent.includes(deed)) return { town, pilot };
  const isSlow = deed === "craft" && pilotGrants(pilot, casketOf(play.state, pilot), "slowCrafting");
  if (spent.length >= ACTIONS_A_PILOT) play.refuseUnlessForced({ reason: "noActionsLeft", actor: pilot.id });
  else if (isSlow && spent.length > 0) play.refuseUnlessForced({ reason: "craftsSlowly", actor: pilot.id });
  town.phase.deeds.push({ id: play.actionId, pilot: pilot.id, deed });
  if (isSlow) town.phase.deeds.push({ id: play.newId(), pilot: pilot.id, deed });
  return { town, pilot };
}

export function requireBuilding(play: PenancePlay, town: Settlement, building: Building): void {
  if (isOpen(town, building)) return;
  const reason = isBuilt(town, building) ? "notOpenYet" : "noBuilding";
  play.refuseUnlessForced({ reason, actor: town.id, details: { building } });
}
