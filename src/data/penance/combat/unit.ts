import { storedAs } from "../../../platform/documents";
import { WAITING_HIT_KINDS, type WaitingHit } from "../../../rules/penance/state";
import { actorSchema } from "../../actor-model";
import { choice, count, flag, group, list, override, text } from "../../fields";
import { marksSchema } from "../cards/marks";

/** What caskets and support units share. A null HP is full HP, which is how a new one starts. */
export const unitSchema = () => ({
  ...actorSchema(),
  hp: group({ value: override({ min: 0 }), max: override({ min: 1 }) }),
  defense: count(),
  /** The GM has taken it over, so it does not play itself. */
  byHand: flag(),
  ...marksSchema(),
  pending: list(
    group({
      id: text(),
      kind: choice(WAITING_HIT_KINDS, "hit"),
      cause: text(),
      attacker: text(),
      target: text(),
      hit: new foundry.data.fields.ObjectField(),
      strike: new foundry.data.fields.ObjectField({ nullable: true, initial: null }),
    }),
  ),
  turn: group({
    moved: count(),
    pivoted: count(),
    spent: count(0, { integer: false }),
    beganUpright: flag(),
    started: text(),
    ended: text(),
  }),
  next: group({ precise: flag(), overcharged: flag(), jammed: flag() }),
});

/** The hits that are a unit's own. A copy of it, or an unlinked token of it, comes with its list but was not in that fight. */
export function ownHits(pending: readonly object[], { uuid }: Actor.Implementation): WaitingHit[] {
  return storedAs<WaitingHit>(pending).filter(
    ({ kind, target, attacker }) => uuid === (kind === "hit" ? target : attacker),
  );
}
