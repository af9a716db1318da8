import { worldActor } from "../platform/documents";
import type { State } from "../rules/core/play";
import type { Hero } from "../rules/heroes/state";
import type { Crew } from "../rules/penance/crew";
import type { Casket, Fighter, PenancePiece, PenanceState, Pilot, Support } from "../rules/penance/state";
import { THREAD_NUMBERS } from "../rules/penance/threads/thread-tables";
import { newThread } from "../rules/penance/threads/threads";
import { casketOfPilot, partnerOf, pilotOf, type CasketActor, type PilotActor } from "./penance/pilot/links";
import { setting } from "./settings";
import { combatantsOf, type Unit } from "./world";

// Documents, read as the plain state that the rules work on. A piece's id is its actor's UUID.

export type AnyPiece = PenancePiece | Hero;

export function pieceOf(actor: Actor.Implementation): AnyPiece | null {
  if (actor.isType("casket")) return casketPiece(actor);
  if (actor.isType("pilot")) return pilotPiece(actor);
  if (actor.isType("support")) return supportPiece(actor);
  return actor.isType("hero") ? heroPiece(actor) : null;
}

/** The actors at these UUIDs, each with its pilot or casket. Those that are gone are left out. */
export function stateOf(uuids: Iterable<string>): State<AnyPiece> {
  const named = [...uuids].flatMap((uuid) => worldActor(uuid) ?? []);
  const actors = new Set(named.flatMap((actor) => [actor, partnerOf(actor) ?? actor]));
  const pieces = [...actors].flatMap((actor) => pieceOf(actor) ?? []);
  return Object.fromEntries(pieces.map((piece) => [piece.id, piece]));
}

export function penancePieces(state: State<AnyPiece>): PenanceState {
  return Object.fromEntries(
    Object.values(state).flatMap((piece) => (piece.kind === "hero" ? [] : [[piece.id, piece]])),
  );
}

export function heroPieces(state: State<AnyPiece>): State<Hero> {
  return Object.fromEntries(
    Object.values(state).flatMap((piece) => (piece.kind === "hero" ? [[piece.id, piece]] : [])),
  );
}

export function crewIn(casket: CasketActor): Crew {
  const pilot = pilotOf(casket);
  return { casket: casketPiece(casket), pilot: pilot && pilotPiece(pilot) };
}

export function pilotPiece(actor: PilotActor): Pilot {
  const { system } = actor;
  const { repair, piloting, snaps, morale, credits, decay, lostTurn, vulnerable } = system;
  // A link to a casket that is gone is kept, to be shown and undone; one to a taken seat counts for nothing.
  const displaced = worldActor(system.casket) !== null && casketOfPilot(actor) === null;
  return {
    kind: "pilot",
    id: actor.uuid,
    ...system.history,
    ...{ repair, piloting, snaps, morale, credits, decay, lostTurn, vulnerable },
    ...structuredClone({ pending: system.pending, record: system.record, mission: system.mission }),
    rollsAtOnce: rollsAtOnce(actor),
    inCombat: isFighting(actor),
    offTurn: isOffTurn(actor),
    casket: displaced ? "" : system.casket,
    wounds: actor.items.contents.filter((item) => item.isType("wound")).map((wound) => wound.system.entry),
  };
}

export function casketPiece(actor: CasketActor): Casket {
  const { system } = actor;
  const threads = actor.items.contents
    .filter((item) => item.isType("thread"))
    .map((thread) => thread.system.entry);
  return {
    kind: "casket",
    ...unitPiece(actor),
    frame: system.frame,
    sp: system.sp.value,
    heat: system.heat.value,
    taint: system.taint,
    damage: { ...system.damage },
    threads: THREAD_NUMBERS.map(
      (number) => threads.find((thread) => thread.number === number) ?? newThread(number),
    ),
    extraction: { ...system.extraction },
    cutLoose: system.cutLoose,
    shopDays: system.shopDays,
  };
}

export function supportPiece(actor: Actor.OfType<"support">): Support {
  const { hp, move, morale, commander } = actor.system;
  return { kind: "support", ...unitPiece(actor), maxHp: hp.max, move, morale, commander };
}

function unitPiece(
  actor: Unit,
): Pick<Fighter, "id" | "hp" | "defense" | "weapons" | "inCombat" | "turn" | "next"> {
  const { hp, defense, turn, next } = actor.system;
  return {
    id: actor.uuid,
    hp: hp.value,
    defense,
    weapons: actor.items.contents
      .filter((item) => item.isType("weapon"))
      .map((weapon) => weapon.system.entry),
    inCombat: isFighting(actor),
    turn: { ...turn },
    next: { ...next },
  };
}

export function heroPiece(actor: Actor.OfType<"hero">): Hero {
  const { award, attributes, resources, guts, condition, points, raised, pending } = actor.system;
  return {
    kind: "hero",
    id: actor.uuid,
    ...structuredClone({ award, attributes, resources, condition, points, raised, pending }),
    rollsAtOnce: rollsAtOnce(actor),
    guts: guts.value,
    abilities: actor.items.contents
      .filter((item) => item.isType("ability"))
      .map((ability) => ability.system.entry),
  };
}

function rollsAtOnce(actor: Actor.Implementation): boolean {
  return setting("checks") === "atOnce" || !actor.hasPlayerOwner;
}

function isFighting(actor: Actor.Implementation): boolean {
  return combatantsOf(actor).some(({ parent }) => parent.started);
}

function isOffTurn(pilot: PilotActor): boolean {
  const crew = [pilot, casketOfPilot(pilot) ?? pilot];
  const hasTurn = crew.flatMap(combatantsOf).some((combatant) => combatant.parent.combatant === combatant);
  return crew.some(isFighting) && !hasTurn;
}
