import * as v from "valibot";
import type { Rolling } from "../../core/dice";
import { HEX } from "../../core/hex";
import { flag, MAX_TARGETS, piece, reference } from "../../core/schemas";
import { MOST_CHOSEN } from "../board/card-words";
import { ATTACK_ORDER } from "../combat/schemas";
import { requireTurn } from "../combat/turn-marks";
import { crewOf } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import { deedObstacle, deedOf, neverPlayable, taskOf, type Deed } from "./card-play";
import type { DeckCard } from "./card-state";
import { DECK_RULES } from "./card-tables";
import { lockOn } from "./locks";
import { offered, putAway } from "./losses";
import { casketWithDeck, fromHand, moveCard, type NamedCard } from "./piles";
import { pay } from "./resources";
import { perform } from "./steps";
import { noteUse } from "./traits";

declare module "../events" {
  interface PenanceEvents {
    /** `target` is "" for a card that has none. */
    cardPlayed: { card: NamedCard; target: string; boosted: boolean };
  }
}

const { target, component, situation } = ATTACK_ORDER.entries;

function vet(play: PenancePlay, deed: Deed): void {
  const bar = neverPlayable(deed);
  if (bar) play.refuse(bar);
  requireTurn(play, deed.casket);
  play.refuseUnlessForced(deedObstacle(deed));
}

/** Pays for a card or a deed, and takes its steps. */
export function* carryOut(play: PenancePlay, deed: Deed, picked: readonly DeckCard[] = []): Rolling<void> {
  const task = { ...taskOf(deed), offered: picked };
  noteUse(deed.casket, deed.definition.limit, deed.from.id);
  yield* pay(play, deed.definition, task.occasion);
  yield* perform(play, task);
}

export const playCard = defineCommand({
  schema: {
    casket: piece,
    card: reference,
    target,
    component,
    situation,
    /** Its further targets. */
    others: v.optional(
      v.pipe(v.array(v.strictObject({ target: piece, situation })), v.maxLength(MAX_TARGETS)),
      [],
    ),
    hexes: v.optional(v.pipe(v.array(HEX), v.maxLength(MOST_CHOSEN))),
    boost: v.optional(flag),
    /** The table's answer to the card's questions. */
    confirm: v.optional(flag),
    /** The cards in hand that go first, if it loses any from there. */
    pay: v.optional(v.pipe(v.array(reference), v.maxLength(DECK_RULES.most)), []),
  },
  args: null,
  rights: ({ casket }) => casket,
  fights: true,
  *run(play: PenancePlay, command) {
    const casket = casketWithDeck(play, command.casket);
    const [card] = fromHand(play, casket, [command.card]);
    if (!card) return;
    const taken = [casket.id, command.target];
    const others = new Map(command.others.map((one) => [one.target, one.situation]));
    const deed = deedOf({
      state: play.state,
      casket,
      card,
      component: command.component,
      situation: command.situation,
      target: command.target === undefined ? null : play.get(command.target, "casket", "support"),
      others: [...others]
        .filter(([id]) => !taken.includes(id))
        .map(([id, situation]) => ({ unit: play.get(id, "casket", "support"), situation })),
      hexes: command.hexes,
      boosted: command.boost,
      confirmed: command.confirm,
    });
    if (!deed) play.refuse(lockOn(crewOf(play.state, casket), card) ?? { reason: "lostCard" });
    vet(play, deed);
    const picked = offered(play, casket, command.pay, casket.hp);

    const { name, singleUse, target: sort, boost } = deed.definition;
    moveCard(casket, card, "playing");
    casket.ledger.turn.played++;
    play.emit({
      type: "cardPlayed",
      actor: casket.id,
      card: { key: card.key, name },
      target: sort === "self" ? "" : (command.target ?? ""),
      boosted: Boolean(command.boost && boost),
    });
    yield* carryOut(play, deed, picked);
    yield* putAway(play, casket, card, singleUse);
  },
});
