import type { Data } from "../platform/documents";
import type { Entry } from "../rules/core/changes";
import type { AnyCommandSpec, MapNeed } from "../rules/core/command";
import type { Rolling } from "../rules/core/dice";
import type { PastAction } from "../rules/core/history";
import type { GameEvent, Outcome, Piece, Setup, State } from "../rules/core/play";
import type { Bundle } from "./bundle";

/** All that the pipeline knows of a game. */
export interface GameDescriptor<
  P extends Piece = Piece,
  ACommand = { type: string },
  Event extends GameEvent = GameEvent,
> {
  /** Those that this tab has loaded. */
  commands: Record<string, AnyCommandSpec>;
  /** An event, less what this user is not shown. */
  disclose?(event: Event): Event;
  /** The pieces at these UUIDs, with any that must come with them. Another game's actors are left out. */
  read(uuids: readonly string[], sceneId?: string): State<P>;
  /** The UUIDs of those who may have a part in a command of this type that does not name them. */
  bystanders?(type: string, named: readonly string[], sceneId: string): string[];
  /** The UUIDs of what a command needs of the map, where it names these pieces and is sent from this scene. */
  surroundings?(named: readonly string[], sceneId: string, need: MapNeed): string[];
  /** What a command needs of the map beyond what it always does, by what is in play. */
  mapNeed?(command: ACommand, named: readonly string[], sceneId: string): MapNeed | undefined;
  /** The UUIDs of the pieces that were made after an action, and that go if it is undone. */
  madeBy?(action: PastAction): string[];
  /** The actor whose icons follow this one's state too, even once this one is deleted. */
  partnerOf?(actor: Actor.Implementation): Actor.Implementation | null;
  /** The data that a type of command will read in its options. */
  needs?(type: string): Bundle[];
  /** Runs a command with the world's options. */
  play(setup: Omit<Setup<P, never>, "options">, command: ACommand): Rolling<Outcome<P, Event>>;
  /** Whether a piece is within its limits. */
  isSound(piece: P, state: State<P>): boolean;
  /** Where a piece's field is stored in its actor, when not under its own name in `system`. */
  storedAt: Record<string, string>;
  /** The lists of a piece whose entries are Items. */
  itemLists: Record<string, ItemList>;
}

export interface ItemList {
  find(actor: Actor.Implementation, entryId: string): Item.Implementation | undefined;
  /** With no `type`, it is only part of an Item, and cannot make one. */
  data(entry: Entry): Data;
}
