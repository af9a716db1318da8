import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { flag, piece, whole } from "../../core/schemas";
import { MAX_PAY } from "../campaign/mission";
import { announce } from "../cards/agenda";
import { defineCommand, type PenancePlay } from "../play";
import type { PenanceState } from "../state";
import { endBoons, forOneMission } from "./boons";
import { comeHome } from "./homecoming";
import { isMeasureDue, takeIncome } from "./income";
import { offerMissions } from "./missions";
import { rollEvent } from "./outcomes";
import { casketAtHome, passDays } from "./pilot-outcomes";
import { newPhase, type Settlement } from "./settlement-state";
import { CARE_DAYS, DEBT_LIMIT, MAX_KILLS, STEPS, TIERS, type PhaseStep } from "./settlement-tables";
import { closeOpening, isDone, isPhaseDue, membersOf, newlyBack, servingPilots } from "./town";

declare module "../events" {
  interface PenanceEvents {
    townPhaseBegan: { number: number };
    actionsOpened: object;
    daysPassed: { days: number };
  }
}

/** A finished phase can be followed by another with no mission on record, as after one played elsewhere. */
function startsPhase(state: PenanceState, town: Settlement, step: PhaseStep): boolean {
  return isPhaseDue(state, town) || (step === "return" && isDone(town, "nextMission"));
}

/** Takes one step of the phase. The GM may take them in any order and leave any out, but none twice. */
export const settlementStep = defineCommand({
  schema: {
    settlement: piece,
    step: v.picklist(STEPS),
    // Of the return.
    success: v.optional(flag),
    kills: v.optional(v.strictObject(v.entriesFromList(TIERS, v.optional(whole(0, MAX_KILLS), 0))), {}),
    reward: v.optional(whole(0, MAX_PAY), 0),
    // Of care.
    restore: v.optional(flag, true),
  },
  args: null,
  rights: gmOnly,
  usesTables: true,
  usesCards: true,
  *run(play: PenancePlay, { settlement, step, restore, ...report }) {
    const town = play.get(settlement, "settlement");
    if (membersOf(play.state, town).length === 0) play.refuse({ reason: "emptyRoster", actor: town.id });
    if (startsPhase(play.state, town, step)) beginPhase(play, town);
    if (isDone(town, step)) play.refuse({ reason: "stepDone" });
    town.phase.done.push({ id: step, action: play.actionId });

    switch (step) {
      case "return":
        yield* comeHome(play, town, report);
        return;
      case "income":
        takeIncome(play, town);
        return;
      case "event":
        yield* rollEvent(play, town, play.options.journeyEvents ? "arrival-events" : "settlement-events");
        return;
      case "actions":
        if (isDone(town, "care") || isDone(town, "nextMission"))
          play.refuse({ reason: "actionsClosed", actor: town.id });
        play.emit({ type: "actionsOpened", actor: town.id });
        return;
      case "care":
        play.emit({ type: "daysPassed", actor: town.id, days: CARE_DAYS });
        yield* passDays(play, servingPilots(play.state, town), CARE_DAYS, restore);
        return;
      case "nextMission":
        if (isMeasureDue(town))
          play.refuseUnlessForced({ reason: "measureDue", actor: town.id, details: { limit: DEBT_LIMIT } });
        yield* offerMissions(play, town);
    }
  },
});

function beginPhase(play: PenancePlay, town: Settlement): void {
  const back = newlyBack(play.state, town);
  for (const pilot of servingPilots(play.state, town)) {
    if (pilot.mission.id) play.refuseUnlessForced({ reason: "onMission", actor: pilot.id });
    // Those who went lost theirs as the mission ended. This is for those who stayed.
    else endBoons(pilot, forOneMission);
  }
  for (const member of town.roster)
    member.seen = back.find(({ pilot }) => pilot.id === member.id)?.entry.id ?? member.seen;
  town.phase = { ...newPhase(town.phase.number + 1), returned: back.map(({ pilot }) => pilot.id) };
  closeOpening(town, "merchant");
  play.emit({ type: "townPhaseBegan", actor: town.id, number: town.phase.number });
  for (const casket of servingPilots(play.state, town).flatMap(
    (pilot) => casketAtHome(play.state, pilot) ?? [],
  ))
    announce(play, casket, "settlementPhase");
}
