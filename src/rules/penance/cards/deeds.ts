import * as v from "valibot";
import { together, type Refusal } from "../../core/play";
import { piece } from "../../core/schemas";
import { requireTurn } from "../combat/turn-marks";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, Fighter, PenanceState } from "../state";
import { deedObstacle, neverPlayable, type Deed } from "./card-play";
import { DEED_NAMES, DEEDS, type DeedName, type DeedRule } from "./deed-tables";
import { taintObstacle } from "./exploitation";
import { carryOut } from "./play-card";

declare module "../events" {
  interface PenanceEvents {
    deedDone: { deed: DeedName; target: string };
  }
}

/** What a casket can do by its deck's faction, and with Taint where the world exploits it. */
export function deedsOf(casket: Casket): DeedName[] {
  return DEED_NAMES.filter((name) => {
    const { faction }: DeedRule = DEEDS[name];
    return faction ? faction === casket.deck.recipe.faction : casket.exploitable;
  });
}

function deedFor(state: PenanceState, casket: Casket, name: DeedName, target: Fighter | null): Deed {
  const definition = DEEDS[name];
  const from = { id: name, source: name };
  return { state, casket, definition, from, target: definition.target === "self" ? null : target };
}

/** All that the rules have against a deed, but for whose turn it is. */
export function obstacleTo(
  state: PenanceState,
  casket: Casket,
  name: DeedName,
  target: Fighter | null,
): Refusal | null {
  const deed = deedFor(state, casket, name, target);
  const { faction, opening }: DeedRule = DEEDS[name];
  const actor = casket.id;
  if (!deedsOf(casket).includes(name))
    return faction ? { reason: "foreignDeed", actor } : { reason: "exploitationOff" };
  const hasBegun = casket.turn.spent > 0 || casket.turn.moved > 0 || casket.ledger.turn.played > 0;
  const holder = DEEDS[name].target === "self" ? casket : target;
  return together(
    faction || !holder ? null : taintObstacle(state, holder, casket),
    opening && hasBegun ? { reason: "turnBegun", actor } : null,
    deedObstacle(deed),
  );
}

export const doDeed = defineCommand({
  schema: { casket: piece, deed: v.picklist(DEED_NAMES), target: v.optional(piece) },
  args: ["casket", "deed"],
  rights: ({ casket }) => casket,
  *run(play: PenancePlay, command) {
    const casket = play.get(command.casket, "casket");
    const target = command.target === undefined ? null : play.get(command.target, "casket", "support");
    const deed = deedFor(play.state, casket, command.deed, target);
    const bar = neverPlayable(deed);
    if (bar) play.refuse(bar);
    if (!DEEDS[command.deed].anyTime) requireTurn(play, casket);
    play.refuseUnlessForced(obstacleTo(play.state, casket, command.deed, target));
    play.emit({ type: "deedDone", actor: casket.id, deed: command.deed, target: deed.target?.id ?? "" });
    yield* carryOut(play, deed);
  },
});
