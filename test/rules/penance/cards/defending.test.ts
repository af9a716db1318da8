import { describe, expect, test } from "vitest";
import { defenceOptions } from "../../../../src/rules/penance/cards/defence";
import { DEFAULT_OPTIONS } from "../../../../src/rules/penance/options";
import { harmed, newCasket } from "../game";
import { Duel, HITS, holding, wounds, written } from "./duel";

const [SLASH, BULWARK, BLOCK] = [
  "longsword/slash",
  "universal/unyielding-bulwark",
  "kite-shield/shield-block",
];
const SIX = [BULWARK, SLASH, SLASH, "universal/second-skin", BLOCK, "universal/souls-recall"];
const MAUL = written("maul", {
  kind: "attack",
  target: "enemy",
  range: 1,
  steps: [{ do: "attack", damage: 11 }],
});

function struck(hand: string[], dice: string, fields = {}, situation = {}) {
  const game = new Duel([holding("a", [SLASH]), holding("b", hand, fields)]);
  game.play(SLASH, dice, { situation });
  return game;
}

describe("the worked examples", () => {
  test("a Strong Slash, met by Unyielding Bulwark and paid for with a Primary", () => {
    const game = struck(SIX, "d6:3,4 d6:1,3,3,6,5");
    game.defend({ react: BULWARK, pay: [SLASH] });
    expect([game.piles("b"), game.b.hp, game.b.damage.chassis, game.b.heat]).toEqual(["23/4/1/2", 28, 2, 1]);
  });

  test("a pierce allows no reaction", () => {
    const game = struck(SIX, "d6:3,4 d6:1,4,3,6,5");
    expect(game.try(game.answer({ react: BULWARK }))).toBe("noReactions");
    game.defend();
    expect([game.piles("b"), game.b.hp, game.b.damage.chassis, game.b.heat]).toEqual(["20/6/0/4", 26, 1, 1]);
  });
});

describe("a reaction", () => {
  test("can bring a hit under 10, which the options say beforehand", () => {
    const game = new Duel([holding("a", [MAUL]), holding("b", [BULWARK, "universal/second-skin"])]);
    game.play("maul", `${HITS} ${wounds(11)}`);
    const options = defenceOptions(game.state, game.b.pending[0], DEFAULT_OPTIONS);
    expect(options.map(({ hit, strains }) => [hit.amount, strains])).toEqual([
      [11, true],
      [9, false],
      [10, true],
    ]);
    game.defend({ react: BULWARK });
    expect(game.b.hp).toBe(21);
  });

  test("leaves its card's minimum, and a passive then takes its own", () => {
    const game = struck([BULWARK, "dwarves/dwarven-bulwark"], `${HITS} d6:1,1,3,3`);
    game.defend({ react: BULWARK });
    expect([game.events("reacted")[0].prevented, game.b.hp]).toEqual([1, 30]);
  });

  test("is paid for from the SP left over", () => {
    const game = struck(["dwarves/runic-armor"], `${HITS} ${wounds(4)}`, { sp: 1 });
    expect(game.try(game.answer({ react: "dwarves/runic-armor" }))).toBe("noSp");
  });

  test("from a shield covers two sides, and by 1 less on a compromised arm", () => {
    const flanked = struck([BLOCK], `${HITS} ${wounds(5)}`, {}, { side: 2 });
    expect(flanked.try(flanked.answer({ react: BLOCK }))).toBe("shieldSide");
    const weak = struck([BLOCK], `${HITS} ${wounds(4)}`, { damage: harmed({ leftArm: 4 }) });
    weak.defend({ react: BLOCK });
    expect(weak.b.hp).toBe(27);
  });

  test("strikes back after the hit, and nothing answers that", () => {
    const game = struck(["ossuarium/bone-spike-counter"], `${HITS} ${wounds(4)}`);
    game.defend({ react: "ossuarium/bone-spike-counter" });
    expect(game.events("hit").map(({ actor, amount }) => [actor, amount])).toEqual([
      ["b", 4],
      ["a", 2],
    ]);
    expect([game.b.hp, game.a.pending]).toEqual([27, []]);
  });

  test("of an ally in range moves the hit as rolled", () => {
    const protocol = "church/martyrdom-protocol";
    const withAlly = (hexes: number) => {
      const ally = holding("c", [protocol], { neighbours: [{ id: "b", hexes, ally: true }] });
      const game = new Duel([holding("a", [SLASH]), newCasket("b"), ally], { hitsAtOnce: true });
      game.play(SLASH, `${HITS} ${wounds(4)}`);
      return game;
    };
    const game = withAlly(2);
    game.defend({ casket: "c", react: protocol });
    expect([game.b.hp, game.unit("c").hp, game.unit("c").heat]).toEqual([44, 26, 1]);
    expect(withAlly(3).b.hp).toBe(40);
  });
});

describe("the defender's choice", () => {
  test("is passed by applying the hit", () => {
    const game = struck(SIX, `${HITS} ${wounds(4)}`);
    const late = game.answer({ react: BULWARK });
    game.apply();
    expect([game.try(late), game.piles("b")]).toEqual(["noHit", "20/6/0/4"]);
  });

  test("pays no more than the hit, and not with the reaction itself", () => {
    const game = struck(SIX, `${HITS} d6:1,1,1,3`);
    expect(game.try(game.answer({ pay: [SLASH, BLOCK] }))).toBe("overpaid");
    expect(game.try(game.answer({ react: BULWARK, pay: [BULWARK] }))).toBe("paysWithReaction");
  });

  test("is not asked of one with an empty hand", () => {
    const game = struck([], `${HITS} ${wounds(4)}`);
    expect([game.b.hp, game.b.pending]).toEqual([26, []]);
  });

  test("is made by policy for a casket that no player owns", () => {
    const game = struck(["universal/second-skin", BULWARK], `${HITS} ${wounds(4)}`, { unattended: true });
    expect([game.events("reacted")[0].card.key, game.b.hp, game.b.pending]).toEqual([BULWARK, 28, []]);
  });

  test("is undone with its attack", () => {
    const game = new Duel([holding("a", [SLASH]), holding("b", SIX)]);
    const before = structuredClone(game.state);
    game.play(SLASH, `${HITS} ${wounds(4)}`);
    const { id } = game.latest;
    game.defend({ react: BULWARK, pay: [SLASH] });
    game.undo(id);
    expect(game.state).toEqual(before);
  });
});
