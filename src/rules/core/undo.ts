import { klona } from "klona/json";
import { changesBetween, fits, makeChange, placeOf, readField, reversed, same, type Change } from "./changes";
import { rerun, type Rolling } from "./dice";
import { piecesOf, Rewinder, withConsequences, type PastAction, type Played } from "./history";
import { stateFrom, type Outcome, type Piece, type Setup, type State } from "./play";

// Undo leaves the world as if an action had never happened while the later ones had, or refuses.
// It does not guess what depends on what: it runs each later action again without it, on the same dice.

/** What undo needs of a game. */
export interface UndoRules<P extends Piece> {
  /** Whether a piece is within its limits, which an edit may have moved since. */
  isSound(piece: P, state: State<P>): boolean;
  play(setup: Omit<Setup<P, never>, "options">, command: Played["command"]): Rolling<Outcome<P, unknown>>;
}

export type Undoing<P extends Piece> =
  | { ok: true; state: State<P> }
  /** `blockedBy` is the later action in the way, or null where the piece was edited by hand. */
  | { ok: false; actor: string; blockedBy: string | null };

/** The ids of the pieces that `undo` must be given for a history. */
export function piecesForUndo(history: readonly PastAction[]): string[] {
  const chain = withConsequences(history);
  return [...new Set([...chain, ...neighboursOf(chain, history)].flatMap(piecesOf))];
}

/** The other standing actions that reached any of the same pieces. */
function neighboursOf(chain: PastAction[], history: readonly PastAction[]): PastAction[] {
  const reached = new Set(chain.filter(({ changes }) => changes.length > 0).flatMap(piecesOf));
  return history.filter(
    (action) => action.stands && !chain.includes(action) && piecesOf(action).some((id) => reached.has(id)),
  );
}

/**
 * Takes back the first action of a history with its consequences. The history holds every record from it on.
 * `made` are the pieces that would not have been there without them.
 */
export function undo<P extends Piece>(
  now: State<P>,
  history: readonly PastAction[],
  rules: UndoRules<P>,
  made: readonly string[] = [],
): Undoing<P> {
  const chain = withConsequences(history);
  const user = history.findLast(
    (action) => action.stands && !chain.includes(action) && leansOn(made, action),
  );
  if (user) return { ok: false, actor: user.events[0]?.actor ?? "", blockedBy: user.id };

  const neighbours = new Set(neighboursOf(chain, history));
  const own = chain.flatMap(piecesOf);
  const past = new Rewinder(now);
  /** What is left of the chain at this point of the rewinding. */
  const earlier = [...chain];

  for (const action of history.toReversed()) {
    past.pass(action);
    if (action === earlier.at(-1)) {
      earlier.pop();
      const edited = action.changes.find((change) => past.wasEdited(change));
      if (edited) return { ok: false, actor: edited.actor, blockedBy: null };
    } else if (neighbours.has(action)) {
      const then = stateFrom([...piecesOf(action), ...own].flatMap((id) => past.standing[id] ?? []));
      if (!goesTheSameWay(action, then, without(earlier, then), rules))
        return {
          ok: false,
          actor: meetingPoint(action, chain),
          blockedBy: action.id,
        };
    }
  }

  const state = without(chain, now) ?? now;
  const broken = Object.values(now).find(
    (piece) => rules.isSound(piece, now) && !rules.isSound(state[piece.id] ?? piece, state),
  );
  return broken || state === now
    ? { ok: false, actor: broken?.id ?? own[0] ?? "", blockedBy: null }
    : { ok: true, state };
}

/** Whether some pieces had a part in an action that also changed others. */
function leansOn(pieces: readonly string[], { events, changes }: PastAction): boolean {
  const isTheirs = ({ actor }: { actor: string }): boolean => pieces.includes(actor);
  return [...events, ...changes].some(isTheirs) && !changes.every(isTheirs);
}

/** The piece to name where a later action is in the way: one on which both changed the same thing, if there is one. */
function meetingPoint(later: PastAction, chain: PastAction[]): string {
  const places = new Set(chain.flatMap(({ changes }) => changes.map(placeOf)));
  const own = chain.flatMap(piecesOf);
  const clash = later.changes.find((change) => places.has(placeOf(change)));
  return clash?.actor ?? piecesOf(later).find((id) => own.includes(id)) ?? "";
}

/** A state less these actions' changes, or null if another has since changed the same thing. */
function without<P extends Piece>(actions: PastAction[], state: State<P>): State<P> | null {
  const result = klona(state);
  for (const change of actions.toReversed().flatMap(({ changes }) => changes.map(reversed))) {
    const piece = result[change.actor];
    // A piece that has been deleted since has nothing left to restore.
    if (!piece) continue;
    if (!fits(readField(piece, change.field), change)) return null;
    makeChange(piece, change);
  }
  return result;
}

/** Whether an action would have been allowed, rolled the same dice and made the same changes in another world. */
function goesTheSameWay<P extends Piece>(
  action: PastAction,
  then: State<P>,
  otherwise: State<P> | null,
  rules: UndoRules<P>,
): boolean {
  const { id: actionId, played, changes } = action;
  if (!played || !otherwise) return false;
  const run = (state: State<P>): Outcome<P, unknown> | null =>
    rerun(rules.play({ state, actionId, forced: true }, played.command), played.throws);

  const outcome = run(otherwise);
  if (!outcome?.ok || !same(effectOf(changesBetween(otherwise, outcome.state)), effectOf(changes)))
    return false;
  if (played.forced || outcome.objections.length === 0) return true;
  // Facts such as whose turn it is are today's, so an objection counts only if the undo is what brings it.
  const control = run(then);
  return (
    control?.ok === true &&
    outcome.objections.every(({ reason }) => control.objections.some((other) => other.reason === reason))
  );
}

/** Changes by place, without the figures and positions that an earlier action may rightly shift. */
function effectOf(changes: readonly Change[]): object {
  return Object.fromEntries(changes.map((change) => [placeOf(change), { ...change, from: 0, at: 0 }]));
}
