import { readFileSync } from "node:fs";
import path from "node:path";
import { load } from "js-yaml";
import * as v from "valibot";
import { boundsOf, newPlace } from "../../../../src/rules/penance/board/board";
import { hexesWithin } from "../../../../src/rules/core/hex";
import { BEHAVIOUR, buildOf } from "../../../../src/rules/penance/units/behaviour";
import { ROOT } from "../../../../tools/support/files";
import { newBoard } from "../../../support/boards";
import { Game, newCasket, newSupport, newWeapon } from "../game";

/** A unit's piece and its place. It is an enemy, facing down the q axis, unless `place` says otherwise. */
export function stand(unit, at: string, place = {}) {
  const build = unit.kind === "casket" ? { isCasket: true, size: 0 } : buildOf(unit.behaviour);
  return [unit, newPlace({ id: `${unit.id} token`, unit: unit.id, team: "foes", at, ...build, ...place })];
}

export const CLAW = newWeapon("claw", { grip: "none", cost: 0, damage: 3 });

/** An enemy with Move 3, and a claw or this behaviour. */
export function beast(at: string, behaviour = {}, fields = {}) {
  const unit = { weapons: [CLAW], unattended: true, behaviour: v.parse(BEHAVIOUR, behaviour), ...fields };
  return stand(newSupport(fields.id ?? "beast", fields.hp ?? 10, unit), at);
}

/** A player's casket, facing back up the q axis. */
export function hero(id: string, at: string, fields = {}, place = {}) {
  return stand(newCasket(id, fields), at, { team: "players", facing: 3, ...place });
}

/** A unit as its pack's source has it, under the id "beast". */
export function shipped(key: string, at: string, fields = {}) {
  const { system } = load(readFileSync(path.join(ROOT, "packs", `${key}.yaml`), "utf8"));
  const { hp, move, defense, behaviour } = system;
  return beast(at, behaviour, { hp: hp.max, maxHp: hp.max, move, defense, ...fields });
}

/** A game on a round board of radius 9, with terrain such as `{rubble: ["0,1"]}` or whole patches. */
export function battle(units, terrain = {}, start = {}) {
  const patches = Object.entries(terrain).map(([id, hexes]) =>
    Array.isArray(hexes) ? { id, terrain: id, hexes } : { id, ...hexes },
  );
  const board = newBoard("board", boundsOf(hexesWithin({ q: 0, r: 0 }, 9)), patches);
  return new Game({ pilot: null, ...start, others: [board, ...units.flat()] });
}

export const ACTIVATE = { type: "activate", unit: "beast" } as const;
/** Attack dice worth 2. */
export const MISS = "d6:1,1";

export const placeOf = (game: Game, unit = "beast") => game.state[`${unit} token`];
export const eventsOf = (game: Game, type: string) =>
  game.latest.events.filter((event) => event.type === type);
