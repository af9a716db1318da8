import { battlefield } from "../../../fixtures/battlefield";
import { BACK, cornerOf, onHex } from "../../../fixtures/terrain";
import { actor, casket } from "../../../fixtures/worlds";
import { expect, test } from "../../harness";
import { joinAsReferee } from "../../support";

const FOES = { Struck: 4, Beside: 5, Apart: 7 };

/** North to south, between the centres of Struck and Beside. */
const x = cornerOf(5, 2).x + 15;
const WALL = { c: [x, 0, x, 1000] };

test.for([
  ["reaches a unit that no command names", [], 17],
  ["does not pass through a wall", [WALL], 20],
] as const)("a round that splashes %s", async ([, walls, beside], { startServer }) => {
  const foes = Object.entries(FOES);
  const server = await startServer({
    world: battlefield(
      [
        casket("Vigil", [1]),
        ...foes.map(([name]) => actor("support", name, [], { hp: { value: 20, max: 20 } })),
      ],
      [onHex("Vigil", 2, 2), ...foes.map(([name, q]) => onHex(name, q, 2, BACK, { disposition: -1 }))],
    ),
  });
  const gm = await joinAsReferee(server);
  const left = await gm.evaluate(async (walls) => {
    await game.scenes.active.createEmbeddedDocuments("Wall", walls);
    const { cards } = game.penance;
    const named = (name) => game.actors.getName(name);
    const vigil = named("Vigil");
    await cards.build(vigil, { equipment: ["crossbow", "shrapnel-shells"], force: true });
    const play = async (key, options = {}) => {
      const { id } = cards.piles(vigil).deck.find((card) => card.key === key);
      await cards.move(vigil, [id], "hand");
      await cards.play(vigil, id, options);
    };
    await play("shrapnel-shells/fragmentation-round");
    sandbox.forceDice({ 6: [4, 4, 3, 3, 3, 3, 3, 3] });
    await play("crossbow/quick-shot", { target: named("Struck"), component: "chassis" });
    await cards.defend(named("Struck"));
    return ["Struck", "Beside", "Apart"].map((name) => named(name).system.hp.value);
  }, walls);
  expect(left[0]).toBeLessThan(20);
  expect(left.slice(1)).toEqual([beside, 20]);
});
