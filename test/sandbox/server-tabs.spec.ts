import { mkdir, writeFile } from "node:fs/promises";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, GENERATIONS, test as base } from "../browser/harness";

const KNIGHT = "knight0000000000";
const MANIFEST = {
  id: "tiny",
  title: "Tiny",
  version: "1.0.0",
  esmodules: ["tiny.mjs"],
  initiative: "1d6",
  documentTypes: { Actor: { knight: {} }, Item: { sword: {} } },
  packs: [
    { name: "knights", label: "Knights", type: "Actor" },
    { name: "start", label: "Start", type: "Adventure" },
  ],
};

const _stats = { coreVersion: "13.347" };
const SWORD = { _id: "sword00000000000", name: "Sword", type: "sword", _stats };
const SQUIRE = { _id: "squire0000000000", name: "Squire", type: "knight", items: [SWORD], _stats };
const PACKED = {
  knights: {
    ...SQUIRE,
    _key: `!actors!${SQUIRE._id}`,
    items: [{ ...SWORD, _key: `!actors.items!${SQUIRE._id}.${SWORD._id}` }],
  },
  start: {
    _id: "start00000000000",
    _key: "!adventures!start00000000000",
    name: "Start",
    actors: [SQUIRE],
    _stats,
  },
};

/** The whole of a system: one model, one setting and a count of turns. */
function tinySystem() {
  globalThis.turnsStarted = 0;
  game.settings.register("tiny", "peril", {
    scope: "world",
    type: Number,
    default: 1,
    onChange: (value) => (globalThis.peril = value),
  });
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
    for (const [name, document] of Object.entries(PACKED)) {
      await mkdir(`${folder}/${name}`);
      await writeFile(`${folder}/${name}/document.json`, JSON.stringify(document));
      await compilePack(`${folder}/${name}`, `${folder}/packs/${name}`);
    }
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

test("a pack's document is an index entry until it is loaded, and imports under a new id", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  const uuid = `Compendium.tiny.knights.Actor.${SQUIRE._id}`;
  const found = await gm.evaluate(async (uuid) => {
    const entry = fromUuidSync(uuid);
    const actor = await game.actors.importFromCompendium(game.packs.get("tiny.knights"), entry._id);
    return [
      entry instanceof Actor,
      actor.id === entry._id,
      actor.items.map(({ name }) => name),
      actor._stats.compendiumSource,
    ];
  }, uuid);
  expect(found).toEqual([false, false, ["Sword"], uuid]);
});

test("importing an Adventure again overwrites its documents and doubles none", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const found = await gm.evaluate(async (id) => {
    const [adventure] = await game.packs.get("tiny.start").getDocuments();
    await adventure.import({ dialog: false });
    const squire = game.actors.get(id);
    await squire.update({ "system.hp": 1 });
    await squire.createEmbeddedDocuments("Item", [{ name: "Loot", type: "sword" }]);
    await adventure.import({ dialog: false });
    return [game.actors.size, squire.system.hp, squire.items.map(({ name }) => name)];
  }, SQUIRE._id);
  expect(found).toEqual([2, 10, ["Sword"]]);
  expect(table.dump().actors[1]).toMatchObject({ system: { hp: 10 }, items: [{ name: "Sword" }] });
});

test("a world setting changes on every tab, and outlasts a reload", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  await gm.evaluate(() => game.settings.set("tiny", "peril", "3"));
  await player.waitForFunction(() => globalThis.peril === 3);
  await table.reload(player);
  expect(await player.evaluate(() => game.settings.get("tiny", "peril"))).toBe(3);
});

test("physical dice are asked of a Trusted player only, and closing the prompt rolls them", async ({
  table,
}) => {
  const roll = async (user) => {
    const page = await table.join(user, { canvas: false });
    await page.evaluate(async () => {
      await game.settings.set("core", "manualDice", true);
      sandbox.forceDice({ 6: [4] });
      globalThis.total = new Roll("1d6 + 1").evaluate().then(({ total }) => total);
    });
    return page;
  };
  expect(await (await roll("Player1")).evaluate(() => total)).toBe(5);
  const trusted = await roll("Player5");
  await expect(trusted.getByRole("dialog")).toBeVisible();
  await trusted.keyboard.press("Escape");
  expect(await trusted.evaluate(() => total)).toBe(5);
});
