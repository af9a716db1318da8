import * as v from "valibot";
import { modifiers, type Modifier } from "../../core/modifiers";
import { amount, piece, some } from "../../core/schemas";
import { dealIfDue } from "../cards/dealing";
import { isFighter } from "../fighters";
import { defineCommand, type PenancePlay } from "../play";
import type { PenancePiece, PenanceState } from "../state";
import { rollTally } from "../tally";
import { occasionFor } from "../cards/occasion";
import { traitsOf } from "../cards/traits";
import { pilotParts } from "../growth/pilot-traits";

declare module "../events" {
  interface PenanceEvents {
    initiative: Tally & { round?: number };
  }
}

export function initiativeModifiers(state: PenanceState, piece: PenancePiece): Modifier[] {
  if (piece.kind === "pilot") return pilotParts(piece, null, "initiative");
  if (!isFighter(piece)) return [];
  const traits = traitsOf(occasionFor(state, piece)).parts("initiative");
  return [...modifiers({ class: piece.kind === "casket" ? piece.frame.initiative : 0 }), ...traits];
}

export const rollInitiative = defineCommand({
  schema: { actors: some(piece), round: v.optional(amount) },
  args: ["actors"],
  rights: ({ actors }) => actors,
  irreversible: true,
  *run(play: PenancePlay, { actors, round }) {
    for (const id of actors) {
      const piece = play.get(id, "casket", "support", "pilot");
      const parts = initiativeModifiers(play.state, piece);
      // Whoever is struck before their first turn needs a hand to react from.
      if (piece.kind === "casket") yield* dealIfDue(play, piece);
      play.emit({
        type: "initiative",
        actor: id,
        ...(round && { round }),
        ...(yield* rollTally(id, "initiative", 6, parts)),
      });
    }
  },
});
