import { mkdir, writeFile } from "node:fs/promises";
import { expect, GENERATIONS, test as base } from "../browser/harness";

const KNIGHT = "knight0000000000";
const MANIFEST = {
  id: "tiny",
  title: "Tiny",
  version: "1.0.0",
  esmodules: ["tiny.mjs"],
  initiative: "1d6",
  documentTypes: { Actor: { knight: {} } },
};

/** The whole of a system: one model, and a log of turn events. */
function tinySystem() {
  globalThis.turnsStarted = 0;
  CONFIG.Actor.dataModels.knight = class extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return { hp: new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 10 }) };
    }
  };
  CONFIG.Combat.documentClass = class extends Combat {
    async _onStartTurn() {
      turnsStarted++;
    }
  };
}

const test = base.extend({
  world: { actors: [{ _id: KNIGHT, name: "Knight", type: "knight", ownership: { default: 2 } }] },
  packageDir: async ({ generation }, use, testInfo) => {
    const folder = testInfo.outputPath(`tiny-${generation}`);
    await mkdir(folder);
    await writeFile(`${folder}/system.json`, JSON.stringify(MANIFEST));
    await writeFile(`${folder}/tiny.mjs`, `Hooks.once("init", ${tinySystem});`);
    await use(folder);
  },
});

for (const generation of GENERATIONS) {
  test(`the v${generation} profile throws on what it lacks and on the other generation's names`, async ({
    startTable,
  }) => {
    const gm = await (await startTable({ generation })).join("Gamemaster", { canvas: false });
    const working = await gm.evaluate(async () => {
      const [actor] = game.actors;
      const uses = {
        applyRollMode: () => ChatMessage.applyRollMode({}, "gmroll"),
        rollMode: () => game.settings.get("core", "rollMode"),
        rollModes: () => CONFIG.Dice.rollModes,
        minusKey: () => actor.update({ "flags.-=gone": null }),
        applyMode: () => ChatMessage.applyMode({}, "gm"),
        messageMode: () => game.settings.get("core", "messageMode"),
        modes: () => CONFIG.ChatMessage.modes,
        del: () => actor.update({ "flags.gone": _del }),
        missing: () => foundry.utils.fetchWithTimeout,
        deprecated: () => renderTemplate,
      };
      const results = await Promise.allSettled(Object.values(uses).map(async (use) => use()));
      return Object.keys(uses).filter((_, index) => results[index].status === "fulfilled");
    });
    expect(working).toEqual(
      generation === 13
        ? ["applyRollMode", "rollMode", "rollModes", "minusKey"]
        : ["applyMode", "messageMode", "modes", "del"],
    );
  });
}

test("writes reach a player, who cannot make them, and turn events run on the GM alone", async ({
  table,
}) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  table.allowErrors("Player1 lacks permission to update Actor");
  const uuid = await gm.evaluate(async (actorId) => {
    const scene = await Scene.create({ name: "Field", active: true, tokens: [{ actorId }] });
    const [token] = scene.tokens;
    await token.actor.update({ "system.hp": 4 });
    await token.toggleCombatant();
    await game.combat.rollAll();
    return token.actor.uuid;
  }, KNIGHT);
  await player.waitForFunction(() => game.messages.size === 1);
  await expect(
    player.evaluate((uuid) => fromUuidSync(uuid).update({ "system.hp": 9 }), uuid),
  ).rejects.toThrow("lacks permission");

  await player.evaluate(async () => void (await game.combat.startCombat()));
  await gm.waitForFunction(() => turnsStarted === 1);
  expect(await player.evaluate(() => turnsStarted)).toBe(0);

  await table.reload(gm);
  for (const page of [gm, player]) {
    expect(
      await page.evaluate((uuid) => [fromUuidSync(uuid).system.hp, game.actors.contents[0].system.hp], uuid),
    ).toEqual([4, 10]);
  }
});

test("a stored actor that is invalid is set aside until it is repaired", async ({ startTable }) => {
  const table = await startTable({
    world: { actors: [{ _id: KNIGHT, name: "Knight", type: "knight", system: { hp: null } }] },
  });
  table.allowErrors("Failed to initialize Actor");
  const gm = await table.join("Gamemaster");
  expect(await gm.evaluate(() => [game.actors.size, ...game.actors.invalidDocumentIds])).toEqual([0, KNIGHT]);
  await gm.evaluate(async (id) => void (await game.actors.getInvalid(id).update({ "system.hp": 3 })), KNIGHT);
  expect(
    await gm.evaluate((id) => [game.actors.get(id).system.hp, game.actors.invalidDocumentIds.size], KNIGHT),
  ).toEqual([3, 0]);
});

test("dice can be forced by size, and seeded", async ({ table }) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  const [forced, first, second] = await gm.evaluate(async () => {
    const faces = async (formula) => (await new Roll(formula).evaluate()).dice.flatMap((die) => die.values);
    const seeded = () => (sandbox.seedDice(7), faces("20d20"));
    sandbox.forceDice({ 6: [5, 1, 4], 10: [3] });
    return [await faces("1d10 + 3d6kh2"), await seeded(), await seeded()];
  });
  expect(forced).toEqual([3, 5, 4]);
  expect(second).toEqual(first);
});
