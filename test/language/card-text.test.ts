import * as v from "valibot";
import { expect, test } from "vitest";
import {
  cardText,
  conditionText,
  costText,
  durationText,
  effectText,
  rangeText,
  traitsText,
} from "../../src/data/penance/cards/text";
import { CARD } from "../../src/rules/penance/cards/card";
import * as words from "../../src/rules/penance/cards/words";
import { readLibrary } from "../../tools/builder/cards";
import { speakEnglish } from "./english";

speakEnglish();

const { cards } = readLibrary();
const cardWith = (fields) => v.parse(CARD, { name: "Test", kind: "utility", ...fields });

test.for([
  ["longsword/slash", "Attack for 4 damage."],
  ["longsword/thrust", "Attack for 3 damage. It deals +2 damage if it comes from the front."],
  ["longsword/riposte", "Play when you are hit, if it is a melee attack. The attacker takes 3 damage."],
  ["universal/unyielding-bulwark", "Play when you are hit. Prevent 2 damage, leaving at least 1."],
  ["universal/breathe-the-core", "Remove 1d3 Heat."],
  ["universal/tattered-hope", "Discard your hand. Draw 3 cards."],
  [
    "church/blood-offering",
    "Lose 1 card from your deck. This turn, your next attack deals +2 damage, ignores 1 Defense, and has −1 to its target number. Once a turn.",
  ],
  [
    "church/consecrated-ground",
    "At the start of its next turn, each ally within 3 hexes of you recovers 2 cards.",
  ],
  [
    "church/last-rites",
    "When an ally within 3 hexes is destroyed, if it is a casket, recover 5 cards and draw 2 cards.",
  ],
  ["dwarves/forge-fury", "Attack for 3 damage, +1 for each Heat you have (up to +6). Remove all Heat."],
  ["elves/leaf-blade-flurry", "Attack twice for 2 damage each. On each hit, the target gains 1 Bleed."],
  [
    "elves/photosynthesis",
    "At the end of your turn, if you have not attacked this turn, recover 1 card and remove 1 Heat.",
  ],
  ["ossuarium/salvage-protocol", "Spend 3 Soul Shards. Recover 3 cards. Gain 2 Taint."],
  [
    "ossuarium/corpse-harvest",
    "Attack for 3 damage. Did this round see a casket fall 6 hexes away or nearer? If so, recover 3 cards.",
  ],
  [
    "mace/stun-strike",
    "Attack for 3 damage. On a hit, the target is Staggered until the end of its next turn (it has −2 maximum SP).",
  ],
  ["greatsword/cleave", "Attack for 4 damage. Attack each other enemy next to you for 2 damage."],
  [
    "wyrd/incomprehensible-strike",
    "You may spend 2 Bargain tokens to boost this card. Attack for 4 damage. On a hit, the target discards 1 card at random; if boosted, the target discards 1 card at random as well.",
  ],
  [
    "exchange/economic-leverage",
    "Does the target choose the damage? If so, the target takes 4 damage. If not, at the start of its next turn, the target loses all SP.",
  ],
  ["emergent/antenna-sense", "Draw 2 cards. If you have at least 3 Metamorph tokens, draw 1 card as well."],
  ["emergent/compound-vision", "An attack on your flank or rear counts as one on your front."],
  ["nomads/opportunist", "Your attacks deal +2 damage if the target moved in its latest turn."],
  ["shock-rod/charge", "Gain 1 Heat. Your next lightning spell deals +1 damage."],
  ["incendiary-ammunition/burning-trace", "If your next ranged attack hits, the target gains 3 Heat."],
  ["dwarven-tower-shield/fortify", "For 2 rounds, you have +2 Defense and cannot move."],
  ["crucible/ash-cloak", "Draw 2 cards. If you stand in lava, draw 1 card as well."],
  ["spear/brace", "The next melee attack on you meets +3 Defense."],
  ["tower-shield/hunker-down", "Until your next turn, you have +3 Defense and cannot attack."],
])("%s reads as it plays", ([key, text]) => {
  expect(cardText(cards[key])).toBe(text);
});

test("a card's line gives its cost and range", () => {
  const keys = [
    "longsword/slash",
    "crossbow/aimed-shot",
    "church/martyr-shield",
    "ossuarium/phylactery",
    "ossuarium/reanimate",
  ];
  expect(keys.map((key) => [costText(cards[key]), rangeText(cards[key])])).toEqual([
    ["2 SP", "Melee"],
    ["2 SP", "Range 2–6"],
    ["1 SP", "Range 1–3"],
    ["", ""],
    ["4 SP and 3 Soul Shards", ""],
  ]);
});

test("traits, conditions and effects have words of their own", () => {
  expect(traitsText([{ grant: "armourPiercing" }, { modify: "maxSp", by: 1 }])).toBe(
    "Your attacks are armour-piercing. You have +1 maximum SP.",
  );
  expect(conditionText("burning")).toBe("At the start of your turn, take 1 damage.");
  const effect = {
    traits: [{ modify: "damage", by: 3 }],
    once: true,
    against: "",
    until: "mission",
    turns: 0,
  };
  expect([effectText(effect), durationText(effect)]).toEqual([
    "Your next attack deals +3 damage.",
    "Until used",
  ]);
  expect(durationText({ until: "endOfNextTurn", turns: 3, once: false })).toBe("For your next 3 turns");
});

test("what a card's author wrote is kept as written", () => {
  const text = "Ossuarium units flee <b>at once</b>!";
  expect(cardText(cardWith({ steps: [{ do: "manual", text, if: [{ count: "heat", atLeast: 2 }] }] }))).toBe(
    `If you have at least 2 Heat: ${text}`,
  );
});

test("every card, and every word that a card could use, makes whole sentences", () => {
  const draw = { do: "draw", amount: 1 };
  const requirements = [
    ...words.QUANTITIES.flatMap((count) =>
      [{ atLeast: 1 }, { atLeast: 2, of: "target" }, { atMost: 0 }, { atMost: 1, within: 2 }].map(
        (bound) => ({ count, ...bound }),
      ),
    ),
    ...words.FACTS.flatMap((is) => [{ is }, { is, not: true }]),
    { ask: "Is it raining?", not: true },
    { terrain: "water", orBeside: true, not: true },
    ...words.CONDITION_NAMES.flatMap((has) => [{ has }, { has, not: true }]),
  ];
  const traits = [
    ...words.STATS.flatMap((modify) => [-1, 2].map((by) => ({ modify, by }))),
    ...words.FLAGS.map((grant) => ({ grant })),
    ...words.MOMENTS.map((on) => ({ on, steps: [draw] })),
    ...words.TRAIT_LIMITS.map((limit) => ({ grant: "cannotMiss", limit })),
  ];
  const steps = [
    ...requirements.map((one) => ({ ...draw, if: [one] })),
    ...words.QUANTITIES.flatMap((count) =>
      ["self", "target"].map((of) => ({ do: "draw", amount: { count, of } })),
    ),
    ...words.RESOURCES.flatMap((what) => ["gain", "remove"].map((verb) => ({ do: verb, what, amount: 2 }))),
    ...words.DURATIONS.map((until) => ({ do: "effect", condition: "slowed", until })),
    ...words.CARD_KINDS.map((kind) => ({ do: "fetch", kind, amount: 1 })),
    ...traits.flatMap((trait) => [
      { do: "attack", damage: 1, traits: [trait] },
      { do: "effect", until: "nextTurn", traits: [trait] },
      { do: "effect", until: "thisTurn", once: true, againstTarget: true, traits: [trait] },
    ]),
    ...["hurtPilot", "killPilot", "refresh", "reshuffle", "redirect"].map((verb) => ({ do: verb })),
    ...["mend", "dishearten"].map((verb) => ({ do: verb, amount: 2 })),
    { do: "clear", condition: "rooted" },
    { do: "discard", amount: 2, random: true },
    { do: "recover", amount: 2, regardless: true },
  ];
  const made = steps.flatMap((step) => words.SUBJECTS.map((to) => cardWith({ steps: [{ ...step, to }] })));
  const texts = [...Object.values(cards), ...made].map(cardText);
  expect(
    texts.filter(
      (text) => !/^[A-Z].*\.$/.test(text) || /PENANCE|undefined|[{}]|[a-z][A-Z]| {2}|\.\./.test(text),
    ),
  ).toEqual([]);
});

test("a step that is taken twice says so", () => {
  expect(cardText(cardWith({ steps: [{ do: "hurtPilot" }, { do: "hurtPilot" }] }))).toBe(
    "Your pilot takes damage. Your pilot takes damage again.",
  );
});
