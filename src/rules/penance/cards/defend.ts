import * as v from "valibot";
import type { Rolling } from "../../core/dice";
import { flag, piece, reference } from "../../core/schemas";
import { takeWaitingHit } from "../combat/waiting-hits";
import { defineCommand, type PenancePlay } from "../play";
import type { Fighter } from "../state";
import { agendaOf } from "./agenda";
import { actsBeforeHit } from "./card";
import type { DeckCard } from "./card-state";
import { DECK_RULES } from "./card-tables";
import { landBlow, type Blow } from "./landing";
import { offered, putAway } from "./losses";
import { cardOf, casketWithDeck, fromHand, moveCard, type NamedCard } from "./piles";
import { answered, occasionOfReaction, reactionObstacle, type Reaction } from "./reactions";
import { pay } from "./resources";
import { noteUse } from "./traits";

declare module "../events" {
  interface PenanceEvents {
    /** `covered` is the ally whose hit it answers, or "". */
    reacted: { card: NamedCard; prevented: number; covered: string; redirected: boolean };
  }
}

/** Lands a hit as it is answered. What a reaction does besides changing the hit follows it. */
export function* answerBlow(
  play: PenancePlay,
  blow: Blow,
  target: Fighter,
  reaction: Reaction | null,
  chosen: readonly DeckCard[] = [],
): Rolling<void> {
  const { victim, blow: after, guard } = answered(play.state, blow, target, reaction);
  if (reaction) {
    const { reactor, card, definition } = reaction;
    const { key, name, steps, limit, singleUse } = definition;
    const occasion = occasionOfReaction(play.state, blow, target, reaction);
    const covered = reactor === target ? null : target;
    moveCard(reactor, card, "playing");
    noteUse(reactor, limit, key);
    play.emit({
      type: "reacted",
      actor: reactor.id,
      card: { key, name },
      prevented: blow.hit.amount - after.hit.amount,
      covered: covered?.id ?? "",
      redirected: victim !== target,
    });
    yield* pay(play, definition, occasion);
    agendaOf(play).push(
      {
        steps: steps.filter((step) => !actsBeforeHit(step)),
        occasion,
        from: { id: key, source: "card", name },
        ...(covered && { target: covered }),
      },
      () => putAway(play, reactor, card, singleUse),
    );
  }
  yield* landBlow(play, after, victim, { chosen, guard });
}

export const defend = defineCommand({
  schema: {
    /** Whom the hit waits on: its target, or its attacker where no GM was there to pass it on. */
    holder: piece,
    hit: reference,
    /** Who answers: the hit's target, or an ally who reacts for it. */
    casket: piece,
    target: piece,
    react: v.optional(reference),
    boost: v.optional(flag),
    confirm: v.optional(flag),
    /** Cards from the hand of whoever answers, if the hit ends with them. */
    pay: v.optional(v.pipe(v.array(reference), v.maxLength(DECK_RULES.most)), []),
  },
  args: null,
  rights: ({ casket }) => casket,
  fights: true,
  *run(play: PenancePlay, command) {
    const blow = takeWaitingHit(play, command.holder, command.hit);
    const unit = play.get(command.casket, "casket", "support");
    const target = play.get(command.target, "casket", "support");
    if (blow.target !== target.id || (unit !== target && command.react === undefined))
      play.refuse({ reason: "noHit", actor: unit.id });

    const reaction = command.react === undefined ? null : reactionOf(play, unit.id, command.react, command);
    if (reaction) play.refuseUnlessForced(reactionObstacle(play.state, blow, reaction));
    const { victim, hit } = answered(play.state, blow, target, reaction);
    if (command.pay.length > 0 && victim !== unit) play.refuse({ reason: "notItsHit", actor: unit.id });
    if (command.pay.some((id) => id === command.react)) play.refuse({ reason: "paysWithReaction" });
    const chosen =
      command.pay.length > 0 ? offered(play, casketWithDeck(play, unit.id), command.pay, hit.amount) : [];
    yield* answerBlow(play, blow, target, reaction, chosen);
  },
});

function reactionOf(
  play: PenancePlay,
  casket: string,
  id: string,
  { boost, confirm }: { boost?: boolean; confirm?: boolean },
): Reaction {
  const reactor = casketWithDeck(play, casket);
  const [card] = fromHand(play, reactor, [id]);
  const definition = card && cardOf(reactor, card);
  if (!card || definition?.kind !== "reaction") play.refuse({ reason: "notAReaction", actor: casket });
  return { reactor, card, definition, boosted: Boolean(boost && definition.boost), confirmed: confirm };
}
