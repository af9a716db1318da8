import type { Rolling } from "../../core/dice";
import { hexOf, hexOrder, type Hex } from "../../core/hex";
import type { Task } from "../cards/agenda";
import { shiftCounter } from "../cards/effects";
import { takeHit } from "../combat/hit";
import { isWreck } from "../combat/wreck";
import { fightersIn } from "../fighters";
import type { PenancePlay } from "../play";
import type { Casket, Fighter } from "../state";
import { hexesSeenWithin } from "./areas";
import { groundAt } from "./board";
import { SPROUTS_AT } from "./card-words";
import { areEnemies } from "./field";
import { boardIn, fieldIn, placeIn } from "./on-board";
import { seedsAt, seedsOn, shiftSeeds } from "./seed-beds";
import { conjure } from "./summoning";

// On hexes a seed lies where it was planted. Without them it is counted on the unit that stood there.

declare module "../events" {
  interface PenanceEvents {
    planted: { amount: number; hexes: number; seeds: number };
    seedsGathered: object;
    /** For the table to place, beside the unit under which it grew. */
    seedsSprouted: { plant: "snare" | "sentinel" };
  }
}

/** Plants seeds under a unit, or round it too. Says whether there were hexes to plant them in. */
export function plant(play: PenancePlay, unit: Fighter, amount: number, radius = 0): boolean {
  const field = fieldIn(play.state);
  const place = placeIn(play.state, unit.id);
  if (!field || !place) return false;
  const { board } = field;
  const centre = hexOf(place.at);
  const hexes = hexesSeenWithin(field, centre, radius).filter((hex) => !groundAt(board, hex).impassable);
  shiftSeeds(board, hexes, amount);
  play.emit({ type: "planted", actor: unit.id, amount, hexes: hexes.length, seeds: seedsAt(board, centre) });
  return true;
}

/** The seeds of a hex become a plant: there, or beside it if someone stands there. */
export function sprout(play: PenancePlay, elf: Fighter, hex: Hex, kind: keyof typeof SPROUTS_AT): void {
  const board = boardIn(play.state);
  if (board) shiftSeeds(board, [hex], -Infinity);
  conjure(play, elf, kind, hex);
}

function sproutRipe(play: PenancePlay, elf: Fighter): void {
  const board = boardIn(play.state);
  const ripe = [...(board ? seedsOn(board) : [])].filter(([, seeds]) => seeds >= SPROUTS_AT.snare);
  for (const [key, seeds] of ripe.sort(([a], [b]) => hexOrder(hexOf(a), hexOf(b))))
    sprout(play, elf, hexOf(key), seeds < SPROUTS_AT.sentinel ? "snare" : "sentinel");
}

/** As an Elf's turn ends. */
export function sproutSeeds(play: PenancePlay, casket: Casket): void {
  if (casket.deck.recipe.faction !== "elves") return;
  sproutRipe(play, casket);
  for (const unit of fightersIn(play.state)) {
    const { seeds } = unit.counters;
    if (seeds < SPROUTS_AT.snare || !unit.writable) continue;
    shiftCounter(play, unit, "seeds", -seeds);
    play.emit({
      type: "seedsSprouted",
      actor: unit.id,
      plant: seeds < SPROUTS_AT.sentinel ? "snare" : "sentinel",
    });
  }
}

/** Each enemy takes damage for each seed under it, and then every seed is gone. */
export function* reap(play: PenancePlay, { occasion: { unit: elf } }: Task, damage: number): Rolling<void> {
  const board = boardIn(play.state);
  const own = placeIn(play.state, elf.id);
  for (const unit of fightersIn(play.state)) {
    const place = placeIn(play.state, unit.id);
    const isAlly =
      own && place ? !areEnemies(own, place) : elf.neighbours.some(({ id, ally }) => ally && id === unit.id);
    const seeds =
      unit.counters.seeds + (board && place && !place.hidden ? seedsAt(board, hexOf(place.at)) : 0);
    if (unit.counters.seeds > 0) shiftCounter(play, unit, "seeds", -unit.counters.seeds);
    const amount = seeds * damage;
    if (amount > 0 && unit !== elf && !isAlly && !isWreck(unit))
      yield* takeHit(play, unit, { amount }, "damage", { blame: { by: elf, circumstances: { amount } } });
  }
  if (!board || seedsOn(board).size === 0) return;
  shiftSeeds(board, [...seedsOn(board).keys()].map(hexOf), -Infinity);
  play.emit({ type: "seedsGathered", actor: elf.id });
}
