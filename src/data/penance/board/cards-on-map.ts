import { worldActor } from "../../../platform/documents";
import { usesBoard } from "../../../rules/penance/board/card-steps";
import { isSeedBed } from "../../../rules/penance/board/board";
import { partsOf } from "../../../rules/penance/cards/card";
import type { Step, Trait } from "../../../rules/penance/cards/vocabulary";
import type { PenanceCommand } from "../../../rules/penance/commands";
import { isUnit, type Unit } from "../../world";
import { definitionsFor } from "../cards/decks";
import { readTraits } from "../cards/marks";
import { boardOf } from "./board";
import { actingToken } from "./places";

type Parts = { steps?: Step[]; traits?: Trait[] };

/**
 * Whether a card or a trait could act on the board during this command. Reading everyone on the map is not free,
 * and each piece that an action reaches can stand in the way of an undo, so it is done only then.
 */
export function actsOnBoard(command: PenanceCommand, named: readonly string[], sceneId: string): boolean {
  // Only a GM can move another's token or make a region.
  if (!game.users.activeGM) return false;
  const units = named.map(worldActor).filter(isUnit);
  const attackers = units.flatMap(({ system }) => system.waiting.map(({ attacker }) => worldActor(attacker)));
  const cardId = cardNamedBy(command);
  const parts = [...new Set([...units, ...attackers.filter(isUnit)])].flatMap((unit) =>
    partsInPlay(unit, cardId),
  );
  if (parts.some((one) => partsOf(one).some(usesBoard))) return true;
  return command.type === "endTurn" && units.some((unit) => hasSeedsToSprout(unit, sceneId));
}

function cardNamedBy(command: PenanceCommand): unknown {
  if ("card" in command) return command.card;
  return "react" in command ? command.react : undefined;
}

function partsInPlay(unit: Unit, cardId: unknown): Parts[] {
  const { effects, waiting } = unit.system;
  const strikes = waiting.flatMap(({ strike }) => (strike ? [...strike.riders, ...strike.wards] : []));
  const weapons = unit.items.contents
    .filter((item) => item.isType("weapon"))
    .map(({ system }) => system.entry);
  const carried = [
    ...effects.map(({ traits }) => ({ traits: readTraits(traits) })),
    ...[...strikes, ...weapons].map(({ traits }) => ({ traits: [...traits] })),
  ];
  if (!unit.isType("casket") || !unit.system.hasDeck) return carried;
  const played = unit.system.piles.cards.find(({ id }) => id === cardId)?.key;
  const cards = Object.values(definitionsFor(unit));
  return [...carried, ...cards.map((card) => (card.key === played ? card : { traits: card.traits }))];
}

function hasSeedsToSprout(unit: Unit, sceneId: string): boolean {
  const isElf = unit.isType("casket") && unit.system.piles.recipe.faction === "elves";
  return isElf && (boardOf(actingToken(unit, sceneId)?.parent)?.patches.some(isSeedBed) ?? false);
}
