import { documentAt, worldActor } from "../../../platform/documents";
import { HexGrid } from "../../../platform/hexes";
import { centreAt, poseOf, type Waypoint } from "../../../platform/tokens";
import type { MapNeed } from "../../../rules/core/command";
import { keyOf, type Hex } from "../../../rules/core/hex";
import { isBare, newPlace, type Board, type Place } from "../../../rules/penance/board/board";
import { fieldOf, type Field } from "../../../rules/penance/board/field";
import { footingOn, type Footing } from "../../../rules/penance/board/footing";
import { SIZES } from "../../../rules/penance/board/terrain";
import { buildOf } from "../../../rules/penance/units/behaviour";
import { isWithPlayers, tokenOf, tokensOf } from "../../map";
import { oncePerGlance } from "../../memo";
import { combatantsOf, isUnit, isWrecked } from "../../world";
import { behaviourOf } from "../units/behaviour";
import { summonerOf } from "../units/summons";
import { boardOf } from "./board";

type Token = TokenDocument.Implementation;

/** The hex that a token stands on, or would at a waypoint. A large one's centre may be a corner, so it leans a little. */
export function hexUnder(token: Token, grid: HexGrid, at: Waypoint = poseOf(token)): Hex {
  const { x, y } = centreAt(token, at);
  return grid.hexAt({ x: x + grid.size / 20, y: y + grid.size / 10 });
}

/** Null unless it is a unit's token, on hexes. */
export function placeOf(token: Token): Place | null {
  const grid = HexGrid.of(token.parent);
  const { actor } = token;
  if (!grid || !isUnit(actor)) return null;
  return newPlace({
    id: token.uuid,
    unit: actor.uuid,
    team: isWithPlayers(token) ? "players" : "foes",
    at: keyOf(hexUnder(token, grid)),
    facing: grid.directionOf(poseOf(token).rotation),
    hidden: token.hidden,
    summoner: summonerOf(actor),
    isWreck: isWrecked(actor),
    ...(actor.isType("casket") && { isCasket: true, size: SIZES[actor.system.class] }),
    ...buildOf(behaviourOf(actor)),
  });
}

export function footingOf(token: Token): Footing | undefined {
  const [grid, board] = [HexGrid.of(token.parent), boardOf(token.parent)];
  return grid && board ? footingOn(board, hexUnder(token, grid)) : undefined;
}

export const fieldOn = oncePerGlance(readField);

function readField(scene: Scene.Implementation | null | undefined): Field | null {
  const board = boardOf(scene);
  const places = board && scene?.tokens.contents.flatMap((token) => placeOf(token) ?? []);
  return board && places ? fieldOf(board, places) : null;
}

/** The board or the place at a UUID, if it is a scene's or a token's. */
export function mapPiece(uuid: string): Board | Place | null {
  const found = /^Scene\.\w+(\.Token\.\w+)?$/.test(uuid) ? documentAt(uuid) : null;
  if (found instanceof Scene) return boardOf(found);
  return found instanceof TokenDocument ? placeOf(found) : null;
}

/** The token by which an actor acts: the one in its fight, or on the asker's scene, or else its only one. */
export function actingToken(actor: Actor.Implementation, sceneId: string): Token | null {
  if (actor.token) return actor.token;
  const fighting = combatantsOf(actor).filter(({ parent, token }) => parent.started && token);
  const listed = fighting.find((one) => one.parent.combatant === one) ?? fighting[0];
  const all = tokensOf(actor);
  return listed?.token ?? tokenOf(actor, sceneId) ?? (all.length === 1 ? (all[0] ?? null) : null);
}

/** The UUIDs of what a command needs of the map on which the first unit that it names stands. */
export function surroundings(named: readonly string[], sceneId: string, need: MapNeed): string[] {
  const units = named.map(worldActor).filter(isUnit);
  const [first] = units.flatMap((unit) => actingToken(unit, sceneId) ?? []);
  const scene = first?.parent;
  const board = boardOf(first?.parent);
  if (!first || !scene?.id || !board) return [];
  const own = units.flatMap((unit) => {
    const token = actingToken(unit, scene.id ?? "");
    return token?.parent === scene ? token : [];
  });
  if (need === "ground" && isBare(board)) return own.map(({ uuid }) => uuid);

  // Where a unit has several tokens, the rules take the first.
  const tokens = [...new Set([...own, ...scene.tokens.filter(({ actor }) => isUnit(actor))])];
  const others = need === "everyone" ? tokens.flatMap(({ actor }) => actor?.uuid ?? []) : [];
  return [board.id, ...tokens.map(({ uuid }) => uuid), ...others];
}
