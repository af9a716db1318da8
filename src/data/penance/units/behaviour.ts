import { parsedOrNull } from "../../../rules/core/schemas";
import { BEHAVIOUR, ORDERS, PLAIN_BEHAVIOUR, type Behaviour } from "../../../rules/penance/units/behaviour";
import { choice, count, flag, group, list, text } from "../../fields";
import { memoised } from "../../memo";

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

const MOST_KNOWN = 200;

/** Null for one that a macro or a file has made up. Each preparation of an actor makes a new object of the same text. */
export const readBehaviour = memoised(MOST_KNOWN, (stored: object): Behaviour | null =>
  parsedOrNull(BEHAVIOUR, JSON.parse(JSON.stringify(stored))),
);

export function behaviourOf(actor: Actor.Implementation | null): Behaviour {
  return (actor?.isType("support") ? readBehaviour(actor.system.behaviour) : null) ?? PLAIN_BEHAVIOUR;
}
