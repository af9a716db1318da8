import { expect, test } from "vitest";
import { subjectOf, type Card } from "../../../../src/rules/penance/cards/card";
import { passivesOf } from "../../../../src/rules/penance/cards/passives";
import { COUNTER_LIMITS } from "../../../../src/rules/penance/cards/words";
import { PLAIN_SITUATION } from "../../../../src/rules/penance/combat/attack-plan";
import { CLASSES } from "../../../../src/rules/penance/combat/casket-tables";
import { newSupport } from "../../../../tools/simulate/pieces";
import { Duel, holding, LIBRARY, written } from "./duel";

const BLOW = written("blow", { target: "enemy", range: 1, steps: [{ do: "attack", damage: 6 }] });
/** Every attack hits with no grade, and every defence die wounds. */
const threes = ({ count, sides }) => Array.from({ length: count }, () => Math.min(3, sides));

/** The events of which a step with no requirement must leave one. */
const TRACES = {
  attack: ["attack"],
  damage: ["hit"],
  draw: ["cardsDrawn"],
  discard: ["discardOwed", "cardsDiscarded"],
  lose: ["hpLost"],
  recover: ["recovered"],
  fetch: ["cardsFetched"],
  foresee: ["cardsForeseen"],
  purge: ["blanksPurged"],
  reshuffle: ["reshuffled"],
  move: ["freeMove"],
  turn: ["freeTurn"],
  effect: ["effectGained"],
  manual: ["manualStep"],
};

/** The card's holder is a, who has all that any price asks, and some harm to mend. */
function tableFor(card: Card) {
  const rich = { counters: { ...COUNTER_LIMITS, bleed: 0, runes: 0 }, heat: 3, taint: 6 };
  const frame = { ...CLASSES.warden, sp: 9 };
  for (const { what, amount } of [...(card.price ?? []), ...(card.boost ?? [])])
    if (what === "runes") rich.counters.runes += amount;
  return new Duel([
    holding("a", [card, BLOW], { ...rich, frame, sp: 9, lost: 3 }),
    holding("b", [BLOW], { heat: 3, taint: 6, lost: card.target === "wreck" ? 29 : 3 }),
    newSupport("c", 30, { hp: 27 }),
  ]);
}

/** Only what a card requires of the moment is waived. Gives the events. */
function send(game: Duel, card: Card, command: object) {
  const outcome = game.send(command, threes);
  if (!outcome.ok) {
    const { reason, others = [] } = outcome.refusal;
    expect([reason, ...others.map((other) => other.reason)], card.key).toEqual(["termsUnmet"]);
    expect(game.send(command, threes, { forced: true }).ok, card.key).toBe(true);
  }
  return game.latest.events;
}

function checkSteps(card: Card, events: { type: string }[]) {
  const isSure = (step) => !step.if && typeof step.amount !== "object" && subjectOf(step) !== "splash";
  for (const step of card.steps.filter((one) => one.do in TRACES && isSure(one))) {
    const traces = events.filter(({ type }) => TRACES[step.do].includes(type));
    expect(traces.length, `${card.key}: ${step.do}`).toBeGreaterThanOrEqual(step.times ?? 1);
  }
}

function checkPutAway(game: Duel, card: Card, events) {
  const { pile } = game.a.deck.cards.find(({ id }) => id === card.key)!;
  expect(pile, card.key).toBe(card.singleUse ? "graveyard" : "discard");
  const sp = [...(card.price ?? []), ...(card.boost ?? [])].filter(({ what, of }) => what === "sp" && !of);
  const gained = events
    .filter(({ type, actor }) => type === "spChanged" && actor === "a")
    .reduce((all, { amount }) => all + amount, 0);
  expect(9 + gained - game.a.sp, card.key).toBe(sp.reduce((all, { amount }) => all + amount, card.cost));
}

function playAction(game: Duel, card: Card) {
  if (card.target === "wreck") send(game, card, { type: "damage", targets: ["b"], hit: { amount: 1 } });
  const situation = { ...PLAIN_SITUATION, range: card.range?.min ?? 1 };
  const others = [{ target: "c", situation }];
  const events = send(game, card, game.order(card.key, { situation, others, boost: true, confirm: true }));
  checkSteps(card, events);
  checkPutAway(game, card, events);
  while (game.b.pending.length > 0) send(game, card, game.answer());
}

function playReaction(game: Duel, card: Card) {
  // For a card that covers an ally, b strikes c.
  const target = card.target === "ally" ? "c" : "a";
  send(game, card, game.order("blow", { casket: "b", target, component: undefined }));
  const answer = game.answer({ casket: "a", react: card.key, boost: true, confirm: true }, target);
  const events = send(game, card, answer);
  checkSteps(card, events);
  checkPutAway(game, card, events);
  const [{ prevented, redirected }] = game.events("reacted");
  const sure = card.steps.filter((step) => !step.if);
  const reduce = sure.find((step) => step.do === "reduce");
  if (typeof reduce?.amount === "number")
    expect(prevented, card.key).toBeGreaterThanOrEqual(Math.min(reduce.amount, 6 - (reduce.minimum ?? 0)));
  if (sure.some((step) => step.do === "redirect")) expect(redirected, card.key).toBe(target === "c");
}

/** It is in force through a blow each way. */
function holdPassive(game: Duel, card: Card) {
  expect(game.try(game.order(card.key))).toBe("passiveCard");
  expect(passivesOf({ casket: game.a, pilot: null }).map(({ id }) => id)).toEqual([card.key]);
  for (const [casket, target] of ["ab", "ba"]) {
    send(game, card, { type: "startTurn", actor: casket });
    send(game, card, game.order("blow", { casket, target }));
    while (game.unit(target).pending.length > 0) send(game, card, game.answer({}, target));
  }
}

const PLAYS = { reaction: playReaction, passive: holdPassive };

test.each(Object.keys(LIBRARY.cards))("%s is paid for, does what it says, and is put away", (key) => {
  const card = LIBRARY.cards[key];
  const game = tableFor(card);
  (PLAYS[card.kind] ?? playAction)(game, card);
  send(game, card, { type: "endTurn", actor: "a" });
  for (const piece of [game.a, game.b])
    expect(game.rules.isSound(piece as never, game.state as never)).toBe(true);
});
