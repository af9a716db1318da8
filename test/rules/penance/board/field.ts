import { hexesWithin, hexOf, type Hex } from "../../../../src/rules/core/hex";
import { boundsOf, newPlace, type Board, type Place } from "../../../../src/rules/penance/board/board";
import { fieldOf } from "../../../../src/rules/penance/board/field";
import { newPatch, type Paint } from "../../../../src/rules/penance/board/patches";
import { SIZES, type Terrain } from "../../../../src/rules/penance/board/terrain";
import { CLASSES, type CasketClass } from "../../../../src/rules/penance/combat/casket-tables";
import { newBoard } from "../../../support/boards";
import { Game, newCasket, type Start } from "../game";

/** What lies on each hex, by its key. */
export type Painting = Record<string, Terrain | Paint>;

export const RADIUS = 6;
export const hexes = (keys: string): Hex[] => keys.split(" ").filter(Boolean).map(hexOf);

/** A hexagon around 0,0. */
export function boardWith(painting: Painting = {}, fences: Board["fences"] = {}): Board {
  const patches = Object.entries(painting).map(([key, paint]) =>
    newPatch(key, [hexOf(key)], typeof paint === "string" ? { terrain: paint } : paint),
  );
  return { ...newBoard("board", boundsOf(hexesWithin({ q: 0, r: 0 }, RADIUS)), patches), fences };
}

/** A Warden's place. Only "casket" and "ally" are the players'. */
export function placeAt(unit: string, at: string, rest: Partial<Place> = {}): Place {
  const team = ["casket", "ally"].includes(unit) ? "players" : "foes";
  return newPlace({ id: `${unit}-token`, unit, team, at, isCasket: true, size: SIZES.warden, ...rest });
}

export const fieldWith = (painting: Painting = {}, ...places: Place[]) =>
  fieldOf(boardWith(painting), places);

export const ofClass = (name: CasketClass) => ({
  class: name,
  frame: CLASSES[name],
  hp: CLASSES[name].hp,
  sp: CLASSES[name].sp,
});

/** The usual game, with "casket" on 0,0 and "foe" where it is put. */
export function gameOn(painting: Painting, foeAt = "0,5", start: Start = {}) {
  const given = start.others ?? [];
  const places = [placeAt("casket", "0,0"), placeAt("foe", foeAt)].filter(
    ({ id }) => !given.some((one) => one.id === id),
  );
  const board = given.some(({ kind }) => kind === "board") ? [] : [boardWith(painting)];
  return new Game({ ...start, others: [...board, ...places, ...given] });
}

/** A third casket with its place. */
export function third(at: string, name: CasketClass, rest = {}) {
  return [newCasket("third", { ...ofClass(name), ...rest }), placeAt("third", at, { size: SIZES[name] })];
}

export const whereIs = (game: Game, unit: string) => (game.state[`${unit}-token`] as Place).at;
export const hpOf = (game: Game, unit: string) => game.state[unit]["hp"] as number;
