import fc from "fast-check";
import { expect, test } from "vitest";
import { placesIn } from "../../../../src/rules/penance/board/on-board";
import { Luck } from "../../../../tools/simulate/luck";
import { newCasket } from "../game";
import { expectCarriedOut, sendChecked } from "../properties";
import { battle, hero, shipped, stand } from "./battle";

const KEYS = ["church-zealot", "corrupted-penitent", "engine-wraith", "tainted-leviathan"];

test("a unit's turns, orders and last act leave every piece sound and on its own hex, and undo exactly", () => {
  const done = new Set<string>();
  const property = fc.property(fc.constantFrom(...KEYS), fc.nat(), (key, seed) => {
    const luck = new Luck(seed);
    const beast = shipped(`bestiary/${key}`, "0,0", { commander: "pilot" });
    const game = battle([beast, stand(newCasket("casket"), "-3,0"), hero("a", "2,0")], {}, { pilot: {} });
    for (let count = 0; count < 12; count++) {
      const order = luck.oneOf(["rally", "attack", "defend", "hold"]);
      const command = luck.oneOf([
        ...["activate", "drawBehaviour", "lastAct"].map((type) => ({ type, unit: "beast" })),
        { type: "giveOrder", casket: "casket", unit: "beast", order, target: "a" },
        { type: "damage", targets: ["beast"], hit: { amount: luck.between(1, 12) } },
      ]);
      sendChecked(game, command, luck, done);
      expect(new Set(placesIn(game.state).map(({ at }) => at)).size).toBe(3);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
  expectCarriedOut("units/properties", done);
});
