import * as v from "valibot";
import { BEHAVIOUR, ORDERS, PLAIN_BEHAVIOUR, type Behaviour } from "../../../rules/penance/units/behaviour";
import { choice, count, flag, group, list, text } from "../../fields";

export const behaviourSchema = () => ({
  /** How it plays itself, as `BEHAVIOUR` reads it. */
  behaviour: new foundry.data.fields.ObjectField(),
  conduct: group({
    drawn: list(text()),
    played: list(text()),
    lost: list(text()),
    gone: list(text()),
    phase: count(1, { min: 1 }),
    reborn: flag(),
    order: choice(["", ...ORDERS], ""),
    orderTarget: text(),
  }),
});

/** By its text, as each preparation of an actor makes a new object of it. */
const known = new Map<string, Behaviour | null>();
const MOST_KNOWN = 200;

/** Null for one that a macro or a file has made up. */
export function readBehaviour(stored: object): Behaviour | null {
  const written = JSON.stringify(stored);
  if (!known.has(written)) {
    if (known.size >= MOST_KNOWN) known.clear();
    const read = v.safeParse(BEHAVIOUR, JSON.parse(written));
    known.set(written, read.success ? read.output : null);
  }
  return known.get(written) ?? null;
}

export function behaviourOf(actor: Actor.Implementation | null): Behaviour {
  return (actor?.isType("support") ? readBehaviour(actor.system.behaviour) : null) ?? PLAIN_BEHAVIOUR;
}
