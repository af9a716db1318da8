import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../../sandbox/common/random";
import { PILES } from "../../../../src/rules/penance/cards/card-state";
import { cardsIn, hpOf } from "../../../../src/rules/penance/cards/piles";
import { COMPONENTS } from "../../../../src/rules/penance/combat/casket-tables";
import { PENANCE_COMMANDS } from "../../../../src/rules/penance/commands";
import { Luck } from "../../../../tools/simulate/luck";
import { expectCarriedOut, sendChecked } from "../properties";
import { DeckGame, WARDEN } from "./decks";

type Move = (game: DeckGame, number: number) => object;

const casket = "casket";
const SWORD_CARDS = ["slash", "thrust", "parry"].map((name) => `longsword/${name}`);
const UNHARMED = new DeckGame().casket.damage;
const idAt = (cards: { id: string }[], number: number) => cards[number % cards.length]?.id ?? "none";
const turn: Move[] = [
  () => ({ type: "startTurn", actor: casket }),
  () => ({ type: "endTurn", actor: casket }),
];

const MOVES: Move[] = [
  ...[turn, turn, turn].flat(),
  (_, amount) => ({ type: "damage", targets: [casket], hit: { amount: amount % 13 } }),
  (_, at) => ({
    type: "damage",
    targets: [casket],
    hit: { amount: 2, componentDamage: 4, component: COMPONENTS[at % 5] },
  }),
  (_, amount) => ({ type: "heal", targets: [casket], amount: amount % 9 }),
  (game, at) => ({
    type: "moveCards",
    casket,
    cards: [idAt(game.casket.deck.cards, at)],
    pile: PILES[at % 4],
  }),
  (game, at) => ({ type: "overspend", casket, amount: 1, pay: [idAt(cardsIn(game.casket, "hand"), at)] }),
  ...["discardCards", "salvage", "mulligan", "dealHand", "swapGrips"].map((type) => () => ({ type, casket })),
  (game) => ({ type: "waiveDiscard", casket, id: idAt(game.casket.deck.pending, 0) }),
  () => ({ type: "startMission", pilots: ["pilot"], name: "" }),
  (game) => ({ type: "endMission", mission: game.pilot.mission.id, crew: [{ pilot: "pilot", pay: 0 }] }),
  () => ({ type: "downtime", caskets: [casket], days: 1, restore: true }),
];

const PLAYS = fc.record({
  seed: fc.nat(),
  faction: fc.constantFrom("church", "ossuarium"),
  unattended: fc.boolean(),
  // Cards of a destroyed arm are Scrap, which can be salvaged.
  hasLostAnArm: fc.boolean(),
  moves: fc.array(fc.tuple(fc.nat(MOVES.length - 1), fc.nat(99), fc.boolean()), {
    minLength: 25,
    maxLength: 40,
  }),
});

test("in any play every card is in exactly one pile, HP is its count, and undo restores the piles", () => {
  const made = new Set<string>();
  fc.assert(
    fc.property(PLAYS, ({ seed, faction, unattended, hasLostAnArm, moves }) => {
      const game = new DeckGame(hasLostAnArm ? { hand: [...SWORD_CARDS, 4], discard: 15 } : { discard: 20 }, {
        pilot: { faction, rollsAtOnce: true },
        casket: { unattended, damage: { ...UNHARMED, rightArm: hasLostAnArm ? 8 : 0 } },
      });
      const random = seededRandom(seed);
      const roll = ({ count, sides }) =>
        Array.from({ length: count }, () => 1 + Math.floor(random() * sides));
      const built = game.casket.deck.cards.map(({ id }) => id);

      for (const [move, number, isUndone] of moves) {
        const before = game.state;
        const command = MOVES[move](game, number) as { type: keyof typeof PENANCE_COMMANDS };
        if (!game.send(command, roll).ok) continue;
        made.add(command.type);

        const piles = PILES.map((pile) => cardsIn(game.casket, pile));
        const ids = piles.flat().map(({ id }) => id);
        expect(new Set(ids).size).toBe(game.casket.deck.cards.length);
        expect(ids.filter((id) => built.includes(id))).toHaveLength(30);
        expect(game.casket.hp).toBe(
          piles
            .slice(0, 3)
            .flat()
            .filter(({ id }) => built.includes(id)).length,
        );
        for (const pile of piles.slice(1))
          expect(new Set(pile.map(({ place }) => place)).size).toBe(pile.length);

        if (!isUndone || number > 30) continue;
        expect(game.undo(game.latest.id).ok).toBe(true);
        expect(game.casket.deck).toEqual((before.casket as typeof game.casket).deck);
      }
    }),
    { seed: 13, numRuns: 40 },
  );
  expect(made.size).toBeGreaterThanOrEqual(12);
  expectCarriedOut("cards/pile-invariants", made);
});

test("however a deck is built, added to and removed, its cards are distinct and HP is their count", () => {
  const done = new Set<string>();
  const commands = fc.constantFrom(
    { type: "buildDeck", casket, ...WARDEN },
    { type: "removeDeck", casket },
    { type: "damage", targets: [casket], hit: { amount: 3 } },
    ...["dagger", "longsword"].map((what) => ({ type: "addToDeck", casket, what })),
  );
  const property = fc.property(fc.array(commands, { minLength: 6 }), fc.nat(), (sent, seed) => {
    const [game, luck] = [new DeckGame(), new Luck(seed)];
    for (const command of sent) {
      sendChecked(game, command, luck, done, true);
      const { deck, hp } = game.casket;
      expect(new Set(deck.cards.map(({ id }) => id)).size).toBe(deck.cards.length);
      if (deck.cards.length > 0) expect(hp).toBe(hpOf(deck));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
  expectCarriedOut("cards/pile-invariants, of building", done);
});
