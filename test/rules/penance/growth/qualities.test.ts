import { describe, expect, test } from "vitest";
import { total } from "../../../../src/rules/core/modifiers";
import { planAttack } from "../../../../src/rules/penance/combat/attack-plan";
import { maxSp } from "../../../../src/rules/penance/combat/sp";
import { FACTIONS } from "../../../../src/rules/penance/pilot/pilot-tables";
import type { Casket } from "../../../../src/rules/penance/state";
import { damage, harmed, newCasket, strike, without, type Start } from "../game";
import { comeHome, growing, rows, setOut, tables } from "./support";

const having = (key: string, start: Start = {}) =>
  growing({ ...start, pilot: { qualities: rows(key), ...start.pilot } });
const power = (quality: string) => ({ type: "usePower", casket: "casket", quality, others: [] }) as const;
const START = { type: "startTurn", actor: "casket" } as const;

describe("the tables", () => {
  const acts = ({ steps }) => steps?.some((step) => step.do !== "manual") ?? true;
  const doesSomething = ({ traits = [], power, aura, grit, morale, wound, variants, twice }) =>
    Boolean(
      traits.some(acts) || (power && acts(power)) || aura || grit || morale || wound || variants || twice,
    );

  test.for([
    ["simple-traits", [17]],
    ["complex-traits", [10, 16, 17, 20]],
    ["physical-scars", [9, 14, 15, 18]],
    ["corruption-scars", [2, 3, 4, 9, 11, 13, 14, 16, 17, 18, 19]],
    ["trauma-scars", [2, 3, 4, 7, 9, 10, 11, 13, 14, 15, 16, 17, 18]],
    ["combat-scars", [3, 6, 17]],
    ["basic-skills", []],
    ["special-skills", [2, 12]],
    ["signature-skills", [6, 7, 9]],
  ] as const)("%s: as the manual says, only %j are left wholly to the table", ([key, left]) => {
    expect(tables[key].rows.flatMap((row, at) => (row.free || doesSomething(row) ? [] : at + 1))).toEqual(
      left,
    );
  });

  test("no row is silent: what it cannot do, it says at some moment", () => {
    const silent = Object.entries(tables)
      .filter(([key]) => /-(scars|traits|skills|bargains)$/.test(key))
      .flatMap(([, table]) => table.rows)
      .filter((row) => !row.free && !doesSomething(row) && !row.power && row.traits.length === 0);
    expect(silent).toEqual([]);
  });

  test("four factions have six bargains each, and the others one or two, at 3 Scrap and 1 Wound", () => {
    const offers = FACTIONS.map((one) =>
      tables["flesh-bargains"].rows.filter(({ faction }) => faction === one),
    );
    expect(offers.map(({ length }) => length)).toEqual([6, 6, 6, 6, 2, 1, 1, 1, 1, 1]);
    for (const offer of offers.slice(4).flat())
      expect(offer).toMatchObject({ scrap: 3, wounds: 1, taint: 0 });
  });
});

describe("a modifier names its row", () => {
  test.for([
    ["combat-scars/combat-savant", {}, "targetNumber", ["scar", "Combat Savant", -1]],
    ["simple-traits/brawler", {}, "damage", ["trait", "Brawler", 1]],
    ["special-skills/cornered-beast", { casket: { hp: 10 } }, "damage", ["skill", "Cornered Beast", 2]],
    ["combat-scars/executioner", { foe: { hp: 21 } }, "damage", ["scar", "Executioner", 2]],
    ["flesh-bargains/forge-heart", { casket: { heat: 5 } }, "damage", ["fleshBargain", "Forge Heart", 1]],
  ] as const)("%s", ([key, start, figure, [source, name, value]]) => {
    expect(planAttack(having(key, start).aim())[figure]).toContainEqual({ source, name, value });
  });

  test("and is absent where its condition fails", () => {
    const { damage } = planAttack(having("combat-scars/executioner", { foe: { hp: 22 } }).aim());
    expect(damage.filter(({ source }) => source === "scar")).toEqual([]);
  });

  test("in an enemy's attack", () => {
    const { defense } = planAttack(having("basic-skills/combat-awareness").aim({}, "right", "foe"));
    expect(defense).toContainEqual({ source: "skill", name: "Combat Awareness", value: 1 });
  });

  test("in a Willpower save, which is 1d6 + Grit against 4", () => {
    const game = having("simple-traits/iron-will", { pilot: { missions: 5 } });
    game.play({ type: "willpowerSave", pilot: "pilot" }, "d6:1");
    expect(game.event("willpowerSave")).toMatchObject({ total: 4, passed: true });
    expect(game.event("willpowerSave")?.modifiers.at(-1)).toMatchObject({ name: "Iron Will", value: 2 });
    game.pilot.missions = 0;
    game.play({ type: "willpowerSave", pilot: "pilot" }, "d6:1");
    expect(game.event("willpowerSave")?.passed).toBe(false);
  });
});

test.for([
  ["physical-scars/shattered-leg", [3, 2]],
  ["basic-skills/efficient-movement", [5, 4]],
  ["simple-traits/nimble", [4.5, 4]],
] as const)("%s leaves this much SP after each of two hexes: %j", ([key, expected]) => {
  const game = having(key);
  const step = () => game.play({ type: "move", actor: "casket", hexes: 1 }) && game.casket.sp;
  expect([step(), step()]).toEqual(expected);
});

test("Hot-Blooded gives 1 SP, and 1 Heat each turn", () => {
  const game = having("simple-traits/hot-blooded");
  game.play(START);
  expect([maxSp(game.crew), game.casket.sp, game.casket.heat]).toEqual([6, 6, 1]);
});

test("Field Triage mends only after a round with no hit", () => {
  const game = having("basic-skills/field-triage", { casket: { damage: harmed({ legs: 2 }) } });
  game.hit(1);
  game.play(START);
  expect(game.casket.damage.legs).toBe(2);
  game.play(START);
  expect(game.casket.damage.legs).toBe(1);
});

test("Overkill turns the damage that was not needed into Heat", () => {
  const game = having("combat-scars/overkill", { foe: { hp: 1 }, options: { hitsAtOnce: true } });
  game.play(strike(), "d6:3,3 d6:3,3,3,3");
  expect([game.event("hit")?.amount, game.casket.heat]).toEqual([4, 3]);
});

test("Trembling Hands spoil one hit in ten", () => {
  const game = having("trauma-scars/trembling-hands");
  expect(game.play(strike(), "d6:3,3 d10:1")).toContain("fumbled");
  expect(game.event("attack")).toMatchObject({ result: "miss", hit: null });
});

test("Death Wish doubles the damage", () => {
  const game = having("complex-traits/death-wish");
  game.play(strike({ extraDamage: -3 }), "d6:3,3 d6:3,3");
  expect(total(game.event("attack").damage)).toBe(2);
});

test("Unbreakable saves a casket once in a lifetime, and Death Defiance once a mission", () => {
  const twice = (key: string) => {
    const game = having(key, { casket: { hp: 3 } });
    return [1, 2].map(() => {
      setOut(game);
      game.send(damage(5), ({ count }) => Array(count).fill(6));
      const { hp } = game.casket;
      if (hp > 0) comeHome(game);
      return hp;
    });
  };
  expect(twice("physical-scars/unbreakable")).toEqual([1, 0]);
  expect(twice("special-skills/death-defiance")).toEqual([1, 1]);
});

test("a Soulbound pilot dies with their casket", () => {
  const game = having("corruption-scars/soulbound", { casket: { hp: 1 } });
  expect(game.hit(1)).toContain("died");
  expect([game.pilot.wounds.length, game.owed]).toEqual([10, []]);
});

test("a Guardian Angel keeps an ally within 3 hexes at 1 HP", () => {
  const fate = (hexes: number) => {
    const neighbours = [{ id: "ally", ally: true, hexes }];
    const others = [newCasket("ally", { hp: 2 })];
    const game = having("special-skills/guardian-angel", { casket: { neighbours }, others });
    game.send(damage(5, "ally"), () => [1], { pieces: ["ally", "casket", "pilot"] });
    return (game.state.ally as Casket).hp;
  };
  expect([fate(3), fate(4)]).toEqual([1, 0]);
});

test("an Engineer pays the workshop half", () => {
  const spent = (game) => {
    game.play({ type: "replaceThreads", casket: "casket", shop: "standard", threads: [1, 2] });
    return 1000 - game.pilot.credits;
  };
  const start = { pilot: { credits: 1000 }, casket: { threads: without(1, 2) } };
  expect(spent(having("simple-traits/engineer", start))).toBe(spent(growing(start)) / 2);
});

test("a power is used once a mission", () => {
  const game = having("special-skills/soulstone-overcharge");
  setOut(game);
  game.play(power("soulstone-overcharge"));
  expect(game.casket).toMatchObject({ sp: 8, heat: 3 });
  expect(game.refusal(power("soulstone-overcharge")).overridable).toBe(true);
  expect(game.refusal(power("unheard-of")).reason).toBe("noPower");
  comeHome(game);
  setOut(game);
  expect(game.play(power("soulstone-overcharge"))).toContain("powerUsed");
});

test("a row that is left to the table speaks up by name when it matters", () => {
  const game = having("trauma-scars/berserk-rage");
  expect(setOut(game)).not.toContain("manualStep");
  game.hit(1);
  expect(game.event("manualStep")).toMatchObject({ name: "Berserk Rage" });
});

test("a Living Soulstone needs no Energy", () => {
  const game = having("corruption-scars/living-soulstone", { casket: { needsEnergy: true, energy: 0 } });
  setOut(game);
  game.play(START);
  expect(game.casket.heat).toBe(0);
});
