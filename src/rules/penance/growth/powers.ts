import * as v from "valibot";
import { MAX_TARGETS, piece, reference } from "../../core/schemas";
import { deedObstacle, type Deed } from "../cards/card-play";
import { carryOut } from "../cards/play-card";
import { PLAIN_SITUATION } from "../combat/attack-plan";
import { requireTurn } from "../combat/turn-marks";
import { crewOf, occupant } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, PenanceState } from "../state";

declare module "../events" {
  interface PenanceEvents {
    powerUsed: { name: string };
  }
}

/** The power of one of a pilot's qualities, as a deed of their casket. */
export function powerOf(state: PenanceState, casket: Casket, id: string): Deed | null {
  const quality = occupant(crewOf(state, casket))?.qualities.find((one) => one.id === id);
  if (!quality?.power) return null;
  return { state, casket, definition: quality.power, from: { id, source: quality.kind, name: quality.name } };
}

export const usePower = defineCommand({
  schema: {
    casket: piece,
    quality: reference,
    others: v.optional(v.pipe(v.array(piece), v.maxLength(MAX_TARGETS)), []),
  },
  args: null,
  rights: ({ casket }) => casket,
  fights: true,
  *run(play: PenancePlay, command) {
    const casket = play.get(command.casket, "casket");
    const power =
      powerOf(play.state, casket, command.quality) ?? play.refuse({ reason: "noPower", actor: casket.id });
    const others = [...new Set(command.others)].map((id) => ({
      unit: play.get(id, "casket", "support"),
      situation: PLAIN_SITUATION,
    }));
    const deed = { ...power, others };
    // One that opens with something for the table answers another's move, so it can come at any time.
    if (deed.definition.steps[0]?.do !== "manual") requireTurn(play, casket);
    play.refuseUnlessForced(deedObstacle(deed));
    play.emit({ type: "powerUsed", actor: casket.id, name: deed.from.name ?? "" });
    yield* carryOut(play, deed);
  },
});
