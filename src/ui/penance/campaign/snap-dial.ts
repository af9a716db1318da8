import type { PilotActor } from "../../../data/penance/pilot/links";
import { changeSetting, setting } from "../../../data/settings";
import { t } from "../../../platform/text";
import { sum } from "../../../rules/core/dice";
import { recentSnaps, SNAP_GOAL } from "../../../rules/penance/campaign/mission";
import { SNAP_DIAL } from "../../../rules/penance/options";
import { around, type Click } from "../../common/clicks";

export interface DialView {
  goal: string;
  average: string | false;
  advice: string;
  faces: { face: number; label: string; current: boolean }[];
}

/** For the `snap-dial` partial. Only those who have flown a whole arc count towards the average. */
export function snapDial(pilots: readonly PilotActor[]): DialView {
  const arcs = pilots
    .map(({ system }) => recentSnaps(system))
    .filter(({ missions }) => missions === SNAP_GOAL.missions);
  const average = sum(arcs.map(({ snaps }) => snaps)) / arcs.length;
  const pace = arcs.length === 0 ? "early" : paceOf(average);
  return {
    goal: t("Mission.goal", SNAP_GOAL),
    average: arcs.length > 0 && average.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 }),
    advice: t(`Mission.pace.${pace}`, SNAP_GOAL),
    faces: SNAP_DIAL.map((face) => ({
      face,
      label: t(`Setting.snapOn.${face}`),
      current: face === setting("snapOn"),
    })),
  };
}

function paceOf(average: number): "rare" | "right" | "frequent" {
  if (average < SNAP_GOAL.min) return "rare";
  return average > SNAP_GOAL.max ? "frequent" : "right";
}

export const DIAL_CLICKS: Record<string, Click> = {
  setDial: (target) => changeSetting("snapOn", Number(around(target, "face"))),
};
