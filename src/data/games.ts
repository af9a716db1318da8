import type { GameEvent, Piece } from "../rules/core/play";
import type { HeroCommand } from "../rules/heroes/commands";
import type { HeroEvent } from "../rules/heroes/events";
import type { PenanceCommand } from "../rules/penance/commands";
import type { PenanceEvent } from "../rules/penance/events";
import type { GameDescriptor } from "./game";
import { HEROES } from "./heroes/game";
import { PENANCE } from "./penance/game";

export type GameCommand = PenanceCommand | HeroCommand;
export type AnyGame = GameDescriptor<Piece, GameCommand, PenanceEvent | HeroEvent>;

const GAMES: AnyGame[] = [PENANCE, HEROES];

/** The game that has a command of this type, once this tab has loaded it. */
export function gameOf(type: string): AnyGame | undefined {
  return GAMES.find(({ commands }) => Object.hasOwn(commands, type));
}

/** Events, less what this user is not shown. */
export function disclosed<Event extends GameEvent>(events: readonly Event[]): Event[] {
  // A game leaves the events of another as they are.
  return events.map((event) =>
    GAMES.reduce((seen, rules) => (rules.disclose?.(seen as never) ?? seen) as Event, event),
  );
}

export function gameOfActor(actor: Actor.Implementation): AnyGame {
  return actor.isType("hero") ? HEROES : PENANCE;
}
