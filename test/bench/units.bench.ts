import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { readLibrary } from "../../tools/builder/cards";
import { expect, test } from "../browser/harness";
import { onHex } from "../fixtures/terrain";
import { actor, casket } from "../fixtures/worlds";
import { byTurns, report, timeInSystem } from "./measure";
import { mapOfSize } from "./worlds";

const PLANS = 3;

const { system: SAINT } = load(readFileSync("packs/bestiary/the-iron-saint.yaml", "utf8"));
const { name: _name, class: _class, ...RECIPE } = readLibrary().readyDecks["church-warden"];

/** Each takes the place of one of the map's enemies. The boss has far to go, and the casket many hexes to weigh. */
const UNITS = {
  "A boss's plan of three moves": {
    unit: actor("support", "Planner", [], {
      ...SAINT,
      conduct: { drawn: ["Righteous Advance", "Advance and Condemn", "Zealous Strike"] },
    }),
    token: onHex("Planner", 2, 0),
  },
  "An enemy casket's plan, with a deck": { unit: casket("Planner"), token: onHex("Planner", 17, 9) },
};

for (const [name, { unit, token }] of Object.entries(UNITS)) {
  test(name, async ({ startServer }) => {
    const open = async (side: number) => {
      const world = mapOfSize(side);
      world.actors.push(unit);
      world.scenes[0].tokens.splice(-1, 1, token);
      const page = await (await startServer({ world })).join("Gamemaster");
      await page.evaluate(async (recipe) => {
        const { actor, object } = game.scenes.active.tokens.getName("Planner");
        if (actor.type === "casket") {
          sandbox.seedDice(1);
          await game.penance.cards.build(actor, { ...recipe, force: true });
          await game.penance.cards.deal(actor);
        }
        object.control();
      }, RECIPE);
      await page.getByRole("button", { name: "Show plan" }).click();
      await expect(page.locator(".plan-step").first()).toBeVisible();
      const plan = () =>
        page.evaluate((count) => {
          for (let made = 0; made < count; made++) foundry.applications.instances.get("penance-bar").view();
        }, PLANS);
      await plan();
      return async () => (await timeInSystem(page, plan)) / PLANS;
    };
    const figures = await byTurns(5, await open(95), await open(30));
    report(`${name}: 30×30 hexes, 20 units`, { value: figures.baseline, unit: "ms", goal: 50 });
    report(`${name}: ten times the hexes`, { ...figures, unit: "ms", goal: 12 });
  });
}
