import { expect, test } from "vitest";
import { deedOf, othersInReach } from "../../../../src/rules/penance/cards/card-play";
import { noMarks } from "../../../../src/rules/penance/cards/card-state";
import { newSupport } from "../game";
import { Duel, HITS, holding, wounds, written } from "./duel";

const SLASH = "longsword/slash";
const SHOT = written("shot", {
  kind: "attack",
  target: "enemy",
  range: 3,
  steps: [{ do: "attack", damage: 2 }],
});
const friend = (id: string, hexes: number, faction?: string) => ({ id, hexes, ally: true, faction });
const foe = (id: string, hexes: number, faction?: string) => ({ id, hexes, ally: false, faction });
const having = (counters: object) => ({ counters: { ...noMarks().counters, ...counters } });
const byB = { casket: "b", target: "a" };

test("kin are friendly caskets of one's own faction, also when counted around the target", () => {
  const around = [friend("kin", 2, "emergent"), friend("elf", 2, "elves"), foe("rival", 2, "emergent")];
  const beside = [foe("a", 1, "emergent"), ...around.map((one) => ({ ...one, hexes: 1, ally: !one.ally }))];
  const [rush, dispersal] = [
    "emergent-primary-weapon/swarm-rush",
    "emergent-secondary-equipment/swarm-dispersal",
  ];
  const game = new Duel([
    holding("a", [rush, dispersal], { faction: "emergent", neighbours: around } as never),
    holding("b", [], { neighbours: beside } as never),
  ]);
  const card = game.a.deck.cards.find(({ id }) => id === dispersal);
  expect(othersInReach(deedOf({ state: game.state, casket: game.a, card }))).toEqual(["kin"]);
  game.play(rush, `${HITS} ${wounds(4 + 1)}`);
});

test("a card for one's own faction refuses another's casket", () => {
  const serum = "emergent/metamorph-serum";
  const game = new Duel(
    ["a", "b", "c"].map((id) => holding(id, [serum], { faction: id === "b" ? "elves" : "emergent" })),
  );
  expect(game.try(game.order(serum))).toBe("termsUnmet");
  game.play(serum, "", { target: "c" });
  expect(game.unit("c").counters.metamorph).toBe(2);
});

test("a blast takes in friend and foe, but not its maker", () => {
  const grenade = "alchemical-grenades/frag-grenade";
  const game = new Duel([
    holding("a", [grenade], { neighbours: [friend("c", 2), foe("d", 2), foe("e", 2)] } as never),
    holding("b", [], { neighbours: [foe("a", 1), foe("c", 1), friend("d", 1), friend("e", 2)] } as never),
  ]);
  const deed = deedOf({ state: game.state, casket: game.a, card: game.a.deck.cards[0], target: game.b });
  expect(othersInReach(deed)).toEqual(["c", "d"]);
});

test("ammunition splashes the enemies beside the victim", () => {
  const round = "shrapnel-shells/fragmentation-round";
  const game = new Duel([
    holding("a", [round, SHOT]),
    { ...newSupport("b", 10), neighbours: [friend("c", 1), friend("d", 2), foe("e", 1)] } as never,
    ...["c", "d", "e"].map((id) => newSupport(id, 10)),
  ]);
  game.play(round);
  game.play("shot", `${HITS} ${wounds(2 + 2)}`);
  game.apply();
  expect(["b", "c", "d", "e"].map((id) => game.unit(id).hp)).toEqual([6, 7, 10, 10]);
});

test("Scrapper pays for a casket, and not for a support unit", () => {
  const recovered = (victim) => {
    const game = new Duel([holding("a", ["nomads/scrapper", SLASH], { lost: 5 }), victim]);
    game.play(SLASH, `${HITS} ${wounds(4)}`);
    if (game.b.pending.length > 0) game.apply();
    return game.a.hp - 25;
  };
  expect([recovered(newSupport("b", 1)), recovered(holding("b", [], { lost: 29 }))]).toEqual([0, 2]);
});

test("a bonus for a school waits for a spell of it", () => {
  const game = new Duel([
    holding("a", ["shock-rod/charge", SHOT, "shock-rod/static-jolt"]),
    newSupport("b", 30),
  ]);
  game.play("shock-rod/charge");
  game.play("shot", `${HITS} ${wounds(2)}`);
  game.play("shock-rod/static-jolt", `${HITS} ${wounds(2 + 1)}`, { situation: { range: 2 } });
  expect(game.a.effects).toEqual([]);
});

test.for([
  [true, 26, 5],
  [false, 30, 0],
] as const)("a question answered %s takes one of two ways", ([confirm, hp, sp]) => {
  const game = new Duel([holding("a", ["exchange/economic-leverage"]), holding("b", [])]);
  game.play("exchange/economic-leverage", "", { confirm });
  game.turn("start", "b");
  expect([game.b.hp, game.b.sp]).toEqual([hp, sp]);
});

test("Shadow Form stops a shot and not a blade, and a veil ends with its wearer's attack", () => {
  const game = new Duel([
    holding("a", ["void-grimoire/shadow-form", "wyrd/shimmer-veil", SHOT]),
    holding("b", [SHOT, SLASH]),
  ]);
  const obstacles = () =>
    ["shot", SLASH]
      .map((card) =>
        new Duel(Object.values(game.state)).send(game.order(card, byB), ({ count }) => Array(count).fill(1)),
      )
      .map((outcome) => (outcome.ok ? "" : outcome.refusal.reason));
  game.play("void-grimoire/shadow-form");
  expect(obstacles()).toEqual(["untargetable", ""]);
  game.play("wyrd/shimmer-veil");
  expect(obstacles()).toEqual(["untargetable", "untargetable"]);
  game.play("shot", "d6:1,2");
  expect(obstacles()).toEqual(["untargetable", ""]);
});

test("Adaptive Molt lets a small hit through, and stops one large one", () => {
  const molt = "bloodlines-secondary-equipment/adaptive-molt";
  const game = new Duel([holding("a", [molt], having({ biomass: 2 })), holding("b", [SHOT, SLASH])]);
  game.play(molt);
  game.play("shot", `${HITS} ${wounds(2)}`, byB);
  game.play(SLASH, `${HITS} ${wounds(4)}`, byB);
  expect([game.a.hp, game.a.effects]).toEqual([28, []]);
});

test("a unit that cannot react is refused its reaction", () => {
  const daze = written("daze", {
    ...{ target: "enemy", range: 1 },
    steps: [{ do: "effect", to: "target", until: "nextTurn", traits: [{ grant: "cannotReact" }] }],
  });
  const game = new Duel([holding("a", [daze, SLASH]), holding("b", ["universal/second-skin"])]);
  game.play("daze");
  game.play(SLASH, `${HITS} ${wounds(4)}`);
  expect(game.try(game.answer({ react: "universal/second-skin" }))).toBe("cannotReact");
});

test("Parry's bonus lasts into the turn in which its player can attack", () => {
  const game = new Duel([holding("a", [SLASH]), holding("b", ["longsword/parry", SLASH])]);
  game.play(SLASH, `${HITS} ${wounds(4)}`);
  game.defend({ react: "longsword/parry" });
  game.turn("start", "b");
  game.play(SLASH, `${HITS} ${wounds(4 + 1)}`, byB);
});

test.for([
  ["hits", `${HITS} ${wounds(2)}`, 3],
  ["misses", "d6:1,2", 0],
] as const)("a round that adds no damage is spent on a shot that %s", ([, dice, heat]) => {
  const round = "incendiary-ammunition/burning-trace";
  const game = new Duel([holding("a", [round, SHOT]), holding("b", [])]);
  game.play(round);
  game.play("shot", dice);
  expect([game.b.heat, game.a.effects]).toEqual([heat, []]);
});

test.for([
  [false, 6 + 2 * 1, [2, 0]],
  [true, 6 + 2 * 2, [0, 1]],
] as const)("Unraveling, boosted %s, spends the Taint of one side", ([boost, damage, left]) => {
  const card = "wyrd-primary-weapon/unraveling";
  const game = new Duel([holding("a", [card], { taint: 2 }), holding("b", [], { taint: 1 })]);
  // Two blocks keep the hit from snapping a thread.
  game.play(card, `${HITS} ${wounds(damage - 2)},1,1`, { boost });
  expect([game.a.taint, game.b.taint]).toEqual(left);
});

test.for([
  [false, 1],
  [true, 3],
] as const)("Bio-Reactive Armor, Morphed %s, deals %i", ([isMorphed, damage]) => {
  const armor = "emergent-secondary-equipment/bio-reactive-armor";
  const game = new Duel([holding("a", [SLASH]), holding("b", [armor])]);
  if (isMorphed)
    game.do({ type: "giveEffect", targets: ["b"], name: "", condition: "morphed", until: "mission" });
  game.play(SLASH, `${HITS} ${wounds(4)}`);
  game.defend({ react: armor });
  expect(game.a.hp).toBe(30 - damage);
});
