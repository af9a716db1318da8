import { nameOf } from "../../../data/appearance";
import { waiters, waitingOn } from "../../../data/waiting";
import { isUnit } from "../../../data/world";
import { t } from "../../../platform/text";
import { sum } from "../../../rules/core/dice";
import { waitingRows, type WaitingRow } from "../../common/waiting";
import { cardChoices } from "../combat/waiting-hits";

/** The rest come up as these are answered. */
const MOST_LISTED = 30;

export interface OwedView {
  title: string;
  count: number;
  rows: WaitingRow[];
}

/** What this user must answer. A GM can answer anything, so sees all that waits on anyone. */
export function owedView(): OwedView | null {
  const { isGM } = game.user;
  // What no player will answer comes first.
  const actors = waiters.actors
    .filter((actor) => actor.isOwner || mayStepIn(actor))
    .sort((a, b) => Number(a.hasPlayerOwner) - Number(b.hasPlayerOwner));
  const rows = waitingRows(actors.slice(0, MOST_LISTED))
    .filter(({ choices }) => isGM || choices.length > 0)
    .map((row) => ({ ...row, who: nameOf(row.actor) }));
  if (rows.length === 0) return null;
  const unlisted = actors
    .slice(MOST_LISTED)
    .map((actor) => new Set(waitingOn(actor).map(({ cause }) => cause)).size);
  return { title: t(isGM ? "Bar.waiting" : "Bar.youMust"), count: rows.length + sum(unlisted), rows };
}

/** With a card that covers an ally, or with the Taint of their own attack's target. */
function mayStepIn(actor: Actor.Implementation): boolean {
  return isUnit(actor) && actor.system.waiting.some((hit) => cardChoices(actor, hit).length > 0);
}
