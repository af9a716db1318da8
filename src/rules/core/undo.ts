import { changed, fits, readField, reversed, writeField, type Change } from "./changes";
import { clamp } from "./modifiers";
import type { GameEvent, Piece, State } from "./play";

/** An action that stands: recorded, and not undone. */
export interface PastAction<Event extends GameEvent = GameEvent> {
  id: string;
  /** The action that it answers, or "". */
  cause: string;
  events: readonly Event[];
  changes: readonly Change[];
}

export interface Limits {
  min: number;
  max: number;
  /** The counter comes and goes with each turn, so undo holds it within its limits and does not refuse. */
  lenient?: boolean;
}

/** What a game must tell undo about itself. */
export interface UndoRules<P extends Piece, Event extends GameEvent> {
  limits(piece: P, field: string, state: State<P>): Limits;
  /** The field whose level brought an event about, as HP does a wreck. Lowering it earlier was part of the cause. */
  leansOn(event: Event): string | null;
  /** Whether a later change elsewhere has taken the place of what undoing this one would put back. */
  displaces?(later: Change, undone: Change): boolean;
  /** Brings what the undone actions never touched in line with what they restored. */
  settle?(state: State<P>): void;
}

export type Undoing<P extends Piece> =
  | { ok: true; state: State<P> }
  /** `blockedBy` is the later action in the way, or null where the piece was edited by hand. */
  | { ok: false; actor: string; blockedBy: string | null };

/** An action and all that followed from it, out of a history that starts with it. Oldest first. */
export function withConsequences<Action extends PastAction>(history: readonly Action[]): Action[] {
  const chain: Action[] = [];
  for (const action of history) {
    if (chain.length === 0 || chain.some(({ id }) => id === action.cause)) chain.push(action);
  }
  return chain;
}

/** Takes back the first action of a history with its consequences, and leaves the rest standing. */
export function undo<P extends Piece, Event extends GameEvent>(
  before: State<P>,
  history: readonly PastAction<Event>[],
  rules: UndoRules<P, Event>,
): Undoing<P> {
  const chain = withConsequences(history);
  const state = structuredClone(before);
  const standingAfter = (action: PastAction<Event>): PastAction<Event>[] =>
    history.slice(history.indexOf(action)).filter((later) => !chain.includes(later));

  const counters: { piece: P; change: Change; later: PastAction<Event>[] }[] = [];
  for (const action of chain.toReversed()) {
    const later = standingAfter(action);
    for (const change of action.changes) {
      const piece = state[change.actor];
      // A piece that has been deleted since has nothing left to restore.
      if (!piece) continue;
      const dependant = later.findLast((other) => dependsOn(other, change, rules));
      const current = readField(piece, change.field);
      if (dependant || !fits(current, reversed(change))) {
        return { ok: false, actor: piece.id, blockedBy: dependant?.id ?? null };
      }
      writeField(piece, change.field, changed(current, reversed(change)));
      if (change.kind === "counter") counters.push({ piece, change, later });
    }
  }

  for (const { piece, change, later } of counters) {
    const value = readField(piece, change.field) as number;
    const { min, max, lenient } = rules.limits(piece, change.field, state);
    const held = clamp(value, min, max);
    if (held === value) continue;
    const blocker = later.findLast((other) =>
      other.changes.some((made) => pushed(made, change, value - held)),
    );
    if (blocker && !lenient) return { ok: false, actor: piece.id, blockedBy: blocker.id };
    writeField(piece, change.field, held);
  }
  rules.settle?.(state);
  return { ok: true, state };
}

function dependsOn<Event extends GameEvent>(
  later: PastAction<Event>,
  change: Change,
  rules: Pick<UndoRules<Piece, Event>, "leansOn" | "displaces">,
): boolean {
  const [root] = change.field.split(".");
  if (later.events.some((event) => event.actor === change.actor && rules.leansOn(event) === root))
    return true;
  if (change.kind === "counter") return false;
  if (later.changes.some((other) => rules.displaces?.(other, change))) return true;
  return later.changes.some(
    (other) =>
      samePlace(other, change) &&
      (other.kind !== "entry" || change.kind !== "entry" || other.id === change.id),
  );
}

/** Whether a later change moved a counter the way that it now overshoots, as spending does with undone pay. */
function pushed(later: Change, undone: Change, overshoot: number): boolean {
  return (
    later.kind === "counter" && samePlace(later, undone) && Math.sign(later.amount) === Math.sign(overshoot)
  );
}

function samePlace(a: Change, b: Change): boolean {
  return a.actor === b.actor && a.field === b.field;
}
