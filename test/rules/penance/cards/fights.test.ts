import fc from "fast-check";
import { expect, test } from "vitest";
import { COUNTERS } from "../../../../src/rules/penance/cards/words";
import { deedsOf } from "../../../../src/rules/penance/cards/deeds";
import { legalReactions } from "../../../../src/rules/penance/cards/reactions";
import { cardsIn, hpOf, isBlank, isHp } from "../../../../src/rules/penance/cards/piles";
import { PLAIN_SITUATION } from "../../../../src/rules/penance/combat/attack-plan";
import { SIDES } from "../../../../src/rules/penance/combat/attack-tables";
import { isSoundPiece } from "../../../../src/rules/penance/soundness";
import { nextAction } from "../../../../src/rules/penance/units/casket-policy";
import { readyCasket } from "../../../../tools/simulate/decks";
import { Luck } from "../../../../tools/simulate/luck";
import { newCasket, newWeapon } from "../game";
import { expectCarriedOut } from "../properties";
import { Duel, HITS, holding, LIBRARY, wounds } from "./duel";

const MOST_TURNS = 400;
const deck = fc.constantFrom(...Object.keys(LIBRARY.readyDecks));

/** Two ready decks, each card played at random and each hit answered at random, until one is a wreck. */
function fightAtRandom(keys: string[], seed: number, exploitable: boolean, done: Set<string>) {
  const luck = new Luck(seed);
  const sides = ["a", "b"];
  const game = new Duel(
    sides.map((id, at) => ({ ...readyCasket(id, LIBRARY, keys[at]), unattended: false, exploitable })),
  );
  const built = sides.map((id) => game.unit(id).deck.cards.map((card) => card.id));
  const send = (command) => {
    const before = game.state;
    if (!game.send(command, luck.roll).ok) return;
    done.add(command.type);
    const faults = sides.filter((id, at) => {
      const casket = game.unit(id);
      const { cards } = casket.deck;
      return (
        String(cards.filter((card) => !isBlank(card)).map((card) => card.id)) !== String(built[at]) ||
        cards.some(({ pile }) => pile === "playing") ||
        casket.hp !== hpOf(casket.deck) ||
        !isSoundPiece(casket, game.state)
      );
    });
    expect(faults, JSON.stringify(command)).toEqual([]);
    if (luck.between(1, 20) > 1) return;
    expect(game.undo(game.latest.id).ok).toBe(true);
    expect(game.state).toEqual(before);
  };
  const answerHits = (target: string) => {
    while (game.unit(target).pending.length > 0) {
      const [{ id: hit, attacker }] = game.unit(target).pending;
      if (exploitable) send({ type: "rerollBlocks", attacker, target, hit });
      const reaction = luck.oneOf([null, ...legalReactions(game.state, game.unit(target).pending[0])]);
      const pay = cardsIn(game.unit(target), "hand")
        .filter(isHp)
        .slice(0, luck.between(0, 1))
        .map(({ id }) => id);
      send(
        game.answer(
          { react: reaction?.card.id, boost: reaction?.boosted, confirm: reaction?.confirmed, pay },
          target,
        ),
      );
    }
  };

  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const [casket, target] = turn % 2 ? sides : sides.toReversed();
    send({ type: "startTurn", actor: casket });
    const deeds = deedsOf(game.unit(casket)).map((deed) => ({ type: "doDeed", casket, deed, target }));
    const byHand = [
      { type: "giveEffect", targets: [casket], name: "Omen", until: "endOfNextTurn" },
      { type: "endEffect", unit: casket, effect: game.unit(casket).effects.at(-1)?.id ?? "" },
      {
        type: "changeCounter",
        targets: [casket],
        counter: luck.oneOf(COUNTERS),
        amount: luck.between(-1, 1),
      },
      { type: "changeTaint", targets: [target], amount: 2 },
    ];
    send(luck.oneOf([...byHand, ...deeds]));
    for (const { id, key } of cardsIn(game.unit(casket), "hand")) {
      const situation = { range: LIBRARY.cards[key]?.range?.min ?? 1, side: luck.oneOf(SIDES) };
      const [boost, confirm] = [luck.between(0, 1) === 1, luck.between(0, 1) === 1];
      send(game.order(id, { casket, target, situation, boost, confirm, component: undefined }));
      answerHits(target);
    }
    send({ type: "endTurn", actor: casket });
    if (game.a.hp === 0 || game.b.hp === 0) return turn;
  }
  return MOST_TURNS;
}

test("in random play each card is in one pile, HP is their count, undo restores all, and the fight ends", () => {
  const done = new Set<string>();
  fc.assert(
    fc.property(deck, deck, fc.nat(), fc.boolean(), (one, other, seed, exploitable) => {
      expect(fightAtRandom([one, other], seed, exploitable, done)).toBeLessThan(MOST_TURNS);
    }),
    { numRuns: Number(process.env.FIGHTS ?? 10), seed: 1, endOnFailure: true },
  );
  expectCarriedOut("cards/fights", done);
}, 600_000);

test("the plain policy readies an attack, makes it on the weakest foe, and stops when its SP is gone", () => {
  const hand = ["longsword/slash", "targeting-sigil/aim-assist", "universal/second-skin"];
  const game = new Duel([holding("a", hand, { sp: 3 }), newCasket("b", { hp: 20 }), newCasket("c")]);
  const next = () =>
    nextAction(
      game.state,
      game.a,
      ["c", "b"].map((id) => ({ unit: game.unit(id), situation: PLAIN_SITUATION })),
    );
  expect(next()).toMatchObject({ card: hand[1] });
  game.do(next()!);
  game.do(next()!, `${HITS} d6:4 ${wounds(6)}`);
  expect([game.b.pending.length, next()]).toEqual([1, null]);
});

test("with no deck it vents if it is straining, and otherwise uses the weapon that reaches", () => {
  const weapons = [newWeapon("blade", { damage: 6 }), newWeapon("gun", { range: 6 })];
  const next = (heat: number, range: number) => {
    const { state, a, b } = new Duel([newCasket("a", { weapons, heat }), newCasket("b")]);
    return nextAction(state, a, [{ unit: b, situation: { ...PLAIN_SITUATION, range } }]);
  };
  expect([next(5, 1), next(0, 1), next(0, 4), next(0, 7)]).toMatchObject([
    { type: "vent" },
    { weapon: "blade" },
    { weapon: "gun" },
    null,
  ]);
});
