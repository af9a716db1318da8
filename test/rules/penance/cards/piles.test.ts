import { describe, expect, test } from "vitest";
import { toFraction } from "../../../../src/rules/core/chance";
import { drive } from "../../../../src/rules/core/dice";
import { chanceOf } from "../../../../src/rules/core/odds";
import { Play } from "../../../../src/rules/core/play";
import { cardMovement, isScrap, lockOn } from "../../../../src/rules/penance/cards/locks";
import { offered, putAway, recover } from "../../../../src/rules/penance/cards/losses";
import { takeHit } from "../../../../src/rules/penance/combat/hit";
import { maxHp } from "../../../../src/rules/penance/combat/wreck";
import type { PenancePlay } from "../../../../src/rules/penance/play";
import type { Casket, WaitingHit } from "../../../../src/rules/penance/state";
import { damage, harmed, only, without, wounds } from "../game";
import { DeckGame, WARDEN } from "./decks";

const [SLASH, THRUST, PARRY] = ["slash", "thrust", "parry"].map((name) => `longsword/${name}`);
const BLOCK = "kite-shield/shield-block";
const UNIVERSAL = "universal/second-skin";
const ON_CASKET = { casket: "casket" } as const;
const MISSION = { id: "m", name: "", snaps: 0, grit: 0 };
const END = { type: "endMission", mission: "m", crew: [{ pilot: "pilot", pay: 0 }] } as const;
const WAITING: WaitingHit = {
  id: "h",
  kind: "hit",
  cause: "",
  attacker: "foe",
  target: "casket",
  hit: { amount: 1 },
  strike: null,
};

/** Runs part of a rule on the game's own state, as a card would. */
function within(game: DeckGame, rule: (play: PenancePlay, casket: Casket) => unknown) {
  const play: PenancePlay = new Play(
    { state: game.state, options: game.options, actionId: "within" },
    game.state,
  );
  const result = rule(play, game.casket);
  return typeof result === "object" ? drive(result as never, () => [1]) : result;
}

const locked = (game: DeckGame) =>
  game.casket.deck.cards.filter((card) => lockOn(game.crew, card)).map(({ key }) => key.split("/")[1]);

describe("building", () => {
  const build = { type: "buildDeck", ...ON_CASKET, ...WARDEN } as const;

  test("a deck's size is its HP, and removing it makes HP a number again", () => {
    const game = new DeckGame(null);
    game.play(build);
    expect([game.piles, game.casket.hp, maxHp(game.casket)]).toEqual(["30/0/0/0", 30, 30]);
    expect(new Set(game.casket.deck.cards.map(({ id }) => id)).size).toBe(30);
    game.play({ type: "removeDeck", ...ON_CASKET });
    expect([game.piles, game.casket.hp]).toEqual(["0/0/0/0", 44]);
  });

  test("the GM may waive a limit, and nobody can build with an unknown card", () => {
    const game = new DeckGame(null);
    const twoSwords = { ...build, equipment: ["longsword", "mace"] };
    expect(game.refusal(twoSwords)).toMatchObject({ reason: "tooManyWeapons", overridable: true });
    expect(game.refusal({ ...build, core: ["constructor"] }, true).details).toEqual({ keys: "constructor" });
    expect(game.play(twoSwords, "", true)).toEqual(["deckBuilt"]);
  });

  test("only a restored deck is rebuilt, and a waiting hit is named before that or a mission's end", () => {
    expect(new DeckGame({ graveyard: 1 }).refusal(build).reason).toBe("notRestored");
    const game = new DeckGame({}, { casket: { pending: [WAITING] }, pilot: { mission: MISSION } });
    expect(game.refusal(build).reason).toBe("hitWaiting");
    expect(game.refusal(END).reason).toBe("hitWaiting");
  });

  test("equipment that the party does not own is objected to", () => {
    const game = new DeckGame(null, {
      options: { equipmentOwned: () => ["longsword", "kite-shield"] } as never,
    });
    expect(game.refusal(build)).toEqual({
      reason: "notOwned",
      details: { set: "Targeting Sigil" },
      overridable: true,
    });
  });
});

describe("a turn", () => {
  test.for([
    [0, 2],
    [2, 2],
    [5, 3],
    [8, 4],
    [11, 5],
  ])("%i cards played draw %i", ([played, drawn]) => {
    const game = new DeckGame({ hand: 1 });
    game.casket.ledger.turn.played = played;
    game.endTurn();
    expect(game.keysIn("hand")).toHaveLength(1 + drawn);
  });

  test("two played and two drawn leave 22/6/2/0 and 30 HP, and a second end draws nothing", () => {
    const game = new DeckGame({ hand: 4, discard: 2 });
    game.casket.ledger.turn.played = 2;
    game.endTurn();
    game.endTurn();
    expect([game.piles, game.casket.hp]).toEqual(["22/6/2/0", 30]);
  });

  test("a lost turn draws nothing", () => {
    const game = new DeckGame({ hand: 3 }, { pilot: { lostTurn: true } });
    game.startTurn();
    game.endTurn();
    expect(game.piles).toBe("27/3/0/0");
  });

  test("a player chooses what to discard, and the GM can waive it", () => {
    const game = new DeckGame({ hand: [SLASH, THRUST, 4] });
    game.endTurn();
    const [slash, thrust, parry] = [SLASH, THRUST, PARRY].map((key) => game.card(key).id);
    const discard = (...cards: string[]) => ({ type: "discardCards", ...ON_CASKET, cards }) as const;
    expect(game.refusal(discard(slash)).reason).toBe("discardCount");
    expect(game.refusal(discard(slash, parry)).reason).toBe("notInHand");
    game.play(discard(thrust, slash));
    expect(game.keysIn("discard")).toEqual([THRUST, SLASH]);
    expect(game.refusal(discard(thrust, slash)).reason).toBe("noDiscard");

    game.undo(game.latest.id);
    game.play({ type: "waiveDiscard", ...ON_CASKET, id: game.casket.deck.pending[0].id });
    expect([game.piles, game.casket.deck.pending]).toEqual(["22/8/0/0", []]);
  });

  test("an enemy, or a player who has put it off, discards blanks and locked cards first", () => {
    for (const unattended of [true, false]) {
      const game = new DeckGame(
        { hand: [4, SLASH, "damage"] },
        { casket: { unattended, threads: without(2) } },
      );
      game.endTurn();
      expect(game.casket.deck.pending).toHaveLength(unattended ? 0 : 1);
      game.startTurn();
      expect([game.keysIn("discard"), game.casket.deck.pending]).toEqual([["damage", SLASH], []]);
    }
  });

  test("a draw from an empty deck reshuffles with a Damage card, and the fifth costs 1 HP", () => {
    for (const [reshuffles, piles, hp] of [
      [0, "9/6/0/16", 14],
      [4, "8/6/0/17", 13],
      [5, "7/6/0/18", 12],
    ] as const) {
      const game = new DeckGame({ hand: 4, discard: 9, graveyard: 16 });
      game.casket.deck.reshuffles = reshuffles;
      game.endTurn();
      expect([game.piles, game.casket.hp, game.card("damage").pile]).toEqual([piles, hp, "deck"]);
    }
  });

  test("with no discard the reshuffle gives only its blank, and a draw that cannot be made says so", () => {
    const game = new DeckGame({ hand: 2, graveyard: 27 });
    game.casket.ledger.turn.played = 5;
    expect(game.endTurn()).toEqual(["reshuffled", "cardsDrawn", "drawsLost"]);
    expect([game.piles, game.casket.hp, game.casket.deck.reshuffles]).toEqual(["0/4/0/27", 3, 1]);
  });

  test("fatigue ends any deck, though it is never hit", () => {
    const game = new DeckGame({ hand: 6 }, { casket: { unattended: true }, pilot: null });
    for (let turn = 0; turn < 200 && game.casket.hp > 0; turn++) {
      game.startTurn();
      game.endTurn();
    }
    // 1 + 2 + … + 8 is the first such sum to reach 30.
    expect([game.casket.hp, game.casket.deck.reshuffles]).toEqual([0, 12]);
    expect(game.event("destroyed")).toBeDefined();
  });

  test("5 SP stretch to 7 for 2 HP and 1 Heat, with no snap, and no further", () => {
    const game = new DeckGame({ hand: [SLASH, 5] });
    game.casket.threads[0].state = "failing";
    const overspend = { type: "overspend", ...ON_CASKET, amount: 1 } as const;
    game.play({ ...overspend, pay: [game.card(SLASH).id] });
    expect([game.casket.heat, game.piles]).toEqual([0, "24/5/0/1"]);
    game.play(overspend);
    expect(game.casket).toMatchObject({ sp: 7, hp: 28, heat: 1, damage: harmed({}) });
    expect(game.severed).toEqual([]);
    expect(game.refusal(overspend).reason).toBe("overspent");
    expect(new DeckGame({ graveyard: 29 }).refusal(overspend).reason).toBe("lastHp");
  });

  test("an Ossuarium pilot's harm and reshuffles are Decay cards, of which one in hand is shed each turn", () => {
    const game = new DeckGame(
      { hand: ["decay", "decay", 1], discard: 29 },
      { pilot: { faction: "ossuarium" } },
    );
    game.startTurn();
    expect([game.casket.sp, game.casket.heat, game.keysIn("discard").at(-1)]).toEqual([4, 1, "decay"]);
    game.endTurn();
    game.hit({ amount: 0, breach: true });
    expect(game.casket.deck.cards.filter(({ key }) => key === "decay")).toHaveLength(4);
    expect([game.pilot.decay, game.owed, game.casket.hp]).toEqual([0, [], 30]);
  });
});

describe("damage", () => {
  test("12 from 5/6/9/10 takes the deck and then the newest discards, and the snap locks the sword's attacks", () => {
    const game = new DeckGame({ graveyard: 10, hand: 6, discard: 9 });
    const oldest = game.keysIn("discard").slice(0, 2);
    game.hit(12, "d6:5 d10:2");
    expect([game.piles, game.casket.hp, game.keysIn("discard")]).toEqual(["0/6/2/22", 8, oldest]);
    expect([game.casket.deck.reshuffles, game.casket.damage]).toEqual([0, harmed({})]);
    expect(locked(game)).toEqual(["slash", "thrust", "pommel-strike"]);
  });

  test("a blank that is turned up pays nothing, and goes to the discard", () => {
    const game = new DeckGame({ hand: ["damage"] });
    game.play({ type: "moveCards", ...ON_CASKET, cards: ["blank0"], pile: "deck" });
    game.picks = ["damage", SLASH];
    game.hit(1);
    expect([game.keysIn("discard"), game.keysIn("graveyard"), game.casket.hp]).toEqual([
      ["damage"],
      [SLASH],
      29,
    ]);
  });

  test("every card of the deck is as likely to go", () => {
    const odds = new DeckGame({ hand: 6 }).walk(damage({ amount: 2, component: "chassis" }));
    const harmless = chanceOf(odds, (events) => !events.some(({ type }) => type === "componentDamaged"));
    // Neither of two cards is among the six Primary ones: 18/24 × 17/23.
    expect(toFraction(harmless)).toBe("51/92");
  });

  test.for([
    ["chassis", 1],
    ["leftArm", 2],
  ] as const)(
    "a Primary, an Offhand and a universal card paid at the %s deal it %i",
    ([component, dealt]) => {
      const game = new DeckGame({ hand: [SLASH, BLOCK, UNIVERSAL] });
      within(game, (play, casket) => {
        const ids = [SLASH, BLOCK, UNIVERSAL].map((key) => game.card(key).id);
        return takeHit(play, casket, { amount: 3, component }, "damage", {
          chosen: offered(play, casket, ids, 3),
        });
      });
      expect([game.piles, game.casket.damage]).toEqual(["27/0/0/3", harmed({ [component]: dealt })]);
    },
  );

  test("an attack that named no target has its component rolled as it lands on a deck", () => {
    const game = new DeckGame({}, { foe: { pending: [{ ...WAITING, kind: "heldHit", target: "" }] } });
    game.picks = [SLASH];
    game.play({ ...damage(1), answers: { holder: "foe", id: "h" } } as never, "d6:6");
    expect(game.casket.damage).toEqual(harmed({ legs: 1 }));
  });

  test("a Primary card that destroys the arm makes Scrap of the sword, with one breach", () => {
    const layout = { hand: [SLASH, THRUST, 4], discard: 3, graveyard: 7 };
    const game = new DeckGame(layout, { casket: { damage: harmed({ rightArm: 7 }) } });
    game.play({ type: "moveCards", ...ON_CASKET, cards: ["card0"], pile: "deck" });
    game.play({ type: "moveCards", ...ON_CASKET, cards: [game.card(BLOCK).id], pile: "hand" });
    game.picks = [PARRY, game.casket.deck.cards[0].key];
    game.hit({ amount: 2, component: "rightArm" });
    expect([game.piles, game.casket.hp, game.owed]).toEqual(["12/4/5/9", 21, ["grit capsuleBreach"]]);
    expect(locked(game)).toHaveLength(6);

    game.picks = ["longsword/riposte"];
    expect(game.hit({ amount: 1, component: "chassis" })).not.toContain("componentDamaged");
  });

  test("three Scrap are salvaged for two cards, and a destroyed head scraps its sigil", () => {
    const casket = { damage: harmed({ rightArm: 8, head: 8 }) };
    const game = new DeckGame({ hand: [SLASH, 1, THRUST, "targeting-sigil/lock-on", PARRY] }, { casket });
    expect(game.casket.deck.cards.filter((card) => isScrap(game.casket, card))).toHaveLength(9);
    game.play({ type: "salvage", ...ON_CASKET });
    expect([game.piles, game.casket.hp, game.casket.sp]).toEqual(["23/4/3/0", 30, 5]);
    expect(game.refusal({ type: "salvage", ...ON_CASKET }).reason).toBe("tooLittleScrap");
  });

  test("2 HP and a blank recover to 5, and a hit of 10 then wrecks it with one check", () => {
    const game = new DeckGame({ hand: [2, "damage"], graveyard: 28 });
    const newest = game.keysIn("graveyard").slice(-3);
    within(game, (play, casket) => recover(play, casket, 3));
    expect([game.casket.hp, game.keysIn("deck")]).toEqual([5, newest]);
    game.hit(10, "d6:4 d6:1");
    expect([game.piles, game.severed, game.owed]).toEqual(["0/1/0/30", [], ["grit casketDestruction"]]);
    expect(within(game, (play, casket) => recover(play, casket, 3))).toBe(0);
  });

  test("a card is recovered once a mission and a single-use card never, but the GM heals them all", () => {
    const game = new DeckGame({ hand: [UNIVERSAL], graveyard: [SLASH] });
    within(game, (play, casket) => putAway(play, casket, game.card(UNIVERSAL), true));
    expect(within(game, (play, casket) => recover(play, casket, 5))).toBe(1);
    game.picks = [SLASH];
    game.hit(1);
    expect(within(game, (play, casket) => recover(play, casket, 5))).toBe(0);
    game.play({ type: "heal", targets: ["casket"], amount: 9 });
    expect([game.piles, game.event("healed")!.amount]).toEqual(["30/0/0/0", 2]);
  });
});

describe("threads", () => {
  const gameWith = (threads: Casket["threads"]) => new DeckGame({}, { casket: { threads } });

  test("a thumb locks all that its hand holds, until the weapon changes hands and displaces the shield", () => {
    const game = gameWith(without(1));
    expect(locked(game)).toEqual(["slash", "thrust", "parry", "riposte", "pommel-strike", "guard-stance"]);
    game.play({ type: "swapGrips", ...ON_CASKET });
    expect(locked(game)).toEqual(["shield-block", "shield-charge", "defensive-stance"]);
    expect(game.card(SLASH).slot).toBe("primary");
  });

  test("paralysis locks everything", () => {
    expect(locked(gameWith(only()))).toHaveLength(30);
  });

  test("each middle finger halves a card's movement, and destroyed legs cap it, but not a teleport's", () => {
    const hexes = (game: DeckGame) => [1, 5, 9].map((printed) => cardMovement(game.crew, printed));
    const legless = new DeckGame({}, { casket: { damage: harmed({ legs: 10 }) } });
    expect([gameWith(without(3)), gameWith(without(3, 8)), legless].map(hexes)).toEqual([
      [1, 2, 4],
      [1, 1, 2],
      [1, 3, 3],
    ]);
    expect(cardMovement(legless.crew, 9, true)).toBe(9);
  });
});

describe("missions", () => {
  const start = { type: "startMission", pilots: ["pilot"], name: "" } as const;
  const mulligan = { type: "mulligan", ...ON_CASKET } as const;

  test("a mission deals six, with one mulligan that a used hand has lost", () => {
    const game = new DeckGame({ hand: 2, discard: 5 });
    game.play(start);
    expect(game.piles).toBe("24/6/0/0");
    game.picks = [SLASH];
    game.play(mulligan);
    expect([game.piles, game.keysIn("hand")[0]]).toEqual(["24/6/0/0", SLASH]);
    expect(game.refusal(mulligan).reason).toBe("noMulligan");
    game.undo(game.latest.id);
    game.endTurn();
    expect(game.refusal(mulligan).reason).toBe("noMulligan");
  });

  test("a fight with no mission deals as initiative is rolled, and only once", () => {
    const game = new DeckGame();
    game.play({ type: "rollInitiative", actors: ["casket"] }, "d6:3");
    game.startTurn();
    expect(game.piles).toBe("24/6/0/0");
  });

  test("a Ruptured Organ takes five cards before the deal", () => {
    const game = new DeckGame({}, { pilot: { wounds: wounds("rupturedOrgan") } });
    game.play(start);
    expect([game.piles, game.casket.hp]).toEqual(["19/6/0/5", 25]);
  });

  test("its end leaves only the graveyard, Taint and Bargain tokens, and downtime restores the rest", () => {
    const game = new DeckGame(
      { hand: [6, "damage"], discard: 3, graveyard: [SLASH] },
      { pilot: { mission: MISSION }, casket: { taint: 3, damage: harmed({ rightArm: 8 }) } },
    );
    Object.assign(game.casket.counters, { bargain: 2, fury: 3 });
    game.casket.deck.reshuffles = 5;
    game.card(SLASH).spent = true;
    game.play(END);
    expect([game.piles, game.card(SLASH).spent]).toEqual(["29/0/0/1", false]);
    expect(game.casket).toMatchObject({
      taint: 3,
      counters: { bargain: 2, fury: 0 },
      deck: { reshuffles: 0 },
    });

    game.play({ type: "downtime", caskets: ["casket"], days: 1, restore: true });
    expect([game.piles, game.casket.hp, locked(game)]).toEqual(["30/0/0/0", 30, []]);
  });
});
