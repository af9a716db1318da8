import { mkdtempSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { beforeAll } from "vitest";
import { expect, GENERATIONS, test } from "../actions/harness";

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

const folder = mkdtempSync(path.join(tmpdir(), "penance-test-"));

test.override({
  world: { actors: [{ _id: KNIGHT, name: "Knight", type: "knight", ownership: { default: 2 } }] },
  packageDir: folder,
});

beforeAll(async () => {
  await writeFile(`${folder}/system.json`, JSON.stringify(MANIFEST));
  await writeFile(`${folder}/tiny.mjs`, `Hooks.once("init", ${tinySystem});`);
  for (const [name, document] of Object.entries(PACKED)) {
    await mkdir(`${folder}/${name}`);
    await writeFile(`${folder}/${name}/document.json`, JSON.stringify(document));
    await compilePack(`${folder}/${name}`, `${folder}/packs/${name}`);
  }
  return () => rm(folder, { recursive: true, force: true });
});

for (const generation of GENERATIONS) {
  test(`the v${generation} profile throws on what it lacks and on the other generation's names`, async ({
    startServer,
  }) => {
    const gm = await (await startServer({ generation })).join("Gamemaster");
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
  server,
}) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  server.allowErrors("Player1 lacks permission to update Actor");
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

  await server.reload(gm);
  for (const tab of [gm, player]) {
    expect(
      await tab.evaluate((uuid) => [fromUuidSync(uuid).system.hp, game.actors.contents[0].system.hp], uuid),
    ).toEqual([4, 10]);
  }
});

test("a stored actor that is invalid is set aside until it is repaired", async ({ startServer }) => {
  const server = await startServer({
    world: { actors: [{ _id: KNIGHT, name: "Knight", type: "knight", system: { hp: null } }] },
  });
  server.allowErrors("Failed to initialize Actor");
  const gm = await server.join("Gamemaster");
  expect(await gm.evaluate(() => [game.actors.size, ...game.actors.invalidDocumentIds])).toEqual([0, KNIGHT]);
  await gm.evaluate(async (id) => void (await game.actors.getInvalid(id).update({ "system.hp": 3 })), KNIGHT);
  expect(
    await gm.evaluate((id) => [game.actors.get(id).system.hp, game.actors.invalidDocumentIds.size], KNIGHT),
  ).toEqual([3, 0]);
});

test("dice can be forced by size, and seeded", async ({ server }) => {
  const gm = await server.join("Gamemaster");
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
  server,
}) => {
  const gm = await server.join("Gamemaster");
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

test("importing an Adventure again overwrites its documents and doubles none", async ({ server }) => {
  const gm = await server.join("Gamemaster");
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
  expect(server.dump().actors[1]).toMatchObject({ system: { hp: 10 }, items: [{ name: "Sword" }] });
});

test("a world setting changes on every tab, and outlasts a reload", async ({ server }) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  await gm.evaluate(() => game.settings.set("tiny", "peril", "3"));
  await player.waitForFunction(() => globalThis.peril === 3);
  await server.reload(player);
  expect(await player.evaluate(() => game.settings.get("tiny", "peril"))).toBe(3);
});
