import { klona } from "klona/json";
import { worldActor } from "../../platform/documents";
import { stateFrom } from "../../rules/core/play";
import type { Crew } from "../../rules/penance/crew";
import type {
  Casket,
  PenancePiece,
  PenanceState,
  Pilot,
  Support,
  UnitPiece,
} from "../../rules/penance/state";
import { THREAD_NUMBERS } from "../../rules/penance/threads/thread-tables";
import { newThread } from "../../rules/penance/threads/threads";
import { viewedSceneId } from "../map";
import { oncePerGlance } from "../memo";
import { rollsAtOnce, setting } from "../settings";
import { mapPiece } from "./board/places";
import { readMarks } from "./cards/marks";
import { bystanders, withNeighbours } from "./cards/neighbours";
import { definitionsFor } from "./cards/decks";
import { isFighting, isOffTurn, trackerTurnOf } from "./combat/fights";
import { growthOf } from "./growth/growth";
import type { Unit } from "../world";
import { casketOfPilot, partnerOf, pilotOf, type CasketActor, type PilotActor } from "./pilot/links";
import { fightAt, scenarioOf } from "./scenarios/scenarios";
import { behaviourOf } from "./units/behaviour";
import { summonerOf } from "./units/summons";
import { readBoons } from "./settlement/boons";
import { settlementPiece, withRoster } from "./settlement/settlements";

// Documents, read as the plain state that the rules work on. A piece's id is its actor's UUID.

export function penancePiece(actor: Actor.Implementation): PenancePiece | null {
  if (actor.isType("casket")) return casketPiece(actor);
  if (actor.isType("pilot")) return pilotPiece(actor);
  if (actor.isType("settlement")) return settlementPiece(actor);
  return actor.isType("support") ? supportPiece(actor) : null;
}

/** The actors at these UUIDs, each with its pilot, casket or roster, and the scenes and tokens. Those that are gone are left out. */
export function penanceState(uuids: readonly string[], sceneId = viewedSceneId()): PenanceState {
  const named = uuids.flatMap((uuid) => worldActor(uuid) ?? []).flatMap(withRoster);
  const actors = new Set(named.flatMap((actor) => [actor, partnerOf(actor) ?? actor]));
  const onMap = uuids.flatMap((uuid) => mapPiece(uuid) ?? scenarioOf(fightAt(uuid)) ?? []);
  return stateFrom([...sitedPieces([...actors], sceneId), ...onMap]);
}

const sitedPieces = oncePerGlance(
  (actors: Actor.Implementation[], sceneId: string) =>
    withNeighbours(
      actors.flatMap((actor) => penancePiece(actor) ?? []),
      sceneId,
    ),
  (actors, sceneId) => [sceneId, ...actors.map(({ uuid }) => uuid)].join(),
);

/** Likewise, with all who could have a part in a hit on them. */
export function stateAround(uuids: readonly string[]): PenanceState {
  return penanceState([...uuids, ...bystanders(uuids)]);
}

export function crewIn(casket: CasketActor): Crew {
  const pilot = pilotOf(casket);
  return { casket: casketPiece(casket), pilot: pilot && pilotPiece(pilot) };
}

// A view tries many commands on one crew, to learn why each would be refused.
export const pilotPiece = oncePerGlance(readPilot);
export const casketPiece = oncePerGlance(readCasket);

function readPilot(actor: PilotActor): Pilot {
  const { system } = actor;
  const { repair, piloting, snaps, morale, credits, decay, lostTurn, vulnerable } = system;
  // A link to a casket that is gone is kept, to be shown and undone; one to a casket that is taken counts for nothing.
  const displaced = worldActor(system.casket) !== null && casketOfPilot(actor) === null;
  return {
    kind: "pilot",
    id: actor.uuid,
    ...system.history,
    repair,
    piloting,
    snaps,
    morale,
    credits,
    decay,
    lostTurn,
    vulnerable,
    ...klona({ pending: system.pending, record: system.record, mission: system.mission }),
    ...growthOf(actor),
    boons: readBoons(system.boons),
    rollsAtOnce: rollsAtOnce(actor),
    inCombat: isFighting(actor),
    offTurn: isOffTurn(actor),
    casket: displaced ? "" : system.casket,
    wounds: actor.items.contents.filter((item) => item.isType("wound")).map((wound) => wound.system.entry),
  };
}

function readCasket(actor: CasketActor): Casket {
  const { system } = actor;
  const threads = actor.items.contents
    .filter((item) => item.isType("thread"))
    .map((thread) => thread.system.entry);
  return {
    kind: "casket",
    ...unitPiece(actor),
    class: system.class,
    frame: system.frame,
    exploitable: setting("taintExploitation"),
    sp: system.sp.value,
    heat: system.heat.value,
    taint: system.taint,
    needsEnergy: setting("soulstoneEnergy"),
    energy: system.energy,
    damage: { ...system.damage },
    threads: THREAD_NUMBERS.map(
      (number) => threads.find((thread) => thread.number === number) ?? newThread(number),
    ),
    extraction: { ...system.extraction },
    cutLoose: system.cutLoose,
    linksTokens: actor.prototypeToken.actorLink,
    shopDays: system.shopDays,
    spOwed: system.spOwed,
    deck: klona(system.piles),
    definitions: definitionsFor(actor),
  };
}

export function fighterPiece(actor: Unit): Casket | Support {
  return actor.isType("casket") ? casketPiece(actor) : supportPiece(actor);
}

export function supportPiece(actor: Actor.OfType<"support">): Support {
  const { hp, move, morale, commander, byHand, conduct } = actor.system;
  return {
    kind: "support",
    ...unitPiece(actor),
    maxHp: hp.max,
    move,
    morale,
    commander,
    byHand,
    behaviour: behaviourOf(actor),
    summoner: summonerOf(actor),
    conduct: klona({ ...conduct }),
  };
}

function unitPiece(actor: Unit): UnitPiece {
  const { hp, defense, turn, next } = actor.system;
  return {
    id: actor.uuid,
    hp: hp.value,
    defense,
    weapons: actor.items.contents
      .filter((item) => item.isType("weapon"))
      .map((weapon) => weapon.system.entry),
    ...readMarks(actor.system),
    traits: [],
    neighbours: [],
    unattended: !actor.hasPlayerOwner,
    inCombat: isFighting(actor),
    offTurn: isOffTurn(actor),
    trackerTurn: trackerTurnOf(actor),
    writable: actor.isOwner || game.users.activeGM !== null,
    pending: klona(actor.system.waiting),
    turn: { ...turn },
    next: { ...next },
  };
}
