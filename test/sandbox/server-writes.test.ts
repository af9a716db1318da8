import { describe, expect, test } from "vitest";
import { connect, id, P1, P2, serve } from "./server-support";

const [KNIGHT, SWORD, SCENE, TOKEN, COMBAT, FIGHTER, NOTE] = [
  "knight",
  "sword",
  "scene",
  "token",
  "combat",
  "fighter",
  "note",
].map(id);
const inKnight = { parentUuid: `Actor.${KNIGHT}` };
const inScene = { parentUuid: `Scene.${SCENE}` };
const inCombat = { parentUuid: `Combat.${COMBAT}` };
const inToken = { parentUuid: `Scene.${SCENE}.Token.${TOKEN}` };

const world = {
  actors: [
    {
      _id: KNIGHT,
      name: "Knight",
      type: "knight",
      system: { hp: 10 },
      ownership: { default: 2, [P1]: 3 },
      items: [{ _id: SWORD, name: "Sword", type: "sword" }],
    },
  ],
  scenes: [{ _id: SCENE, name: "Field", tokens: [{ _id: TOKEN, actorId: KNIGHT, actorLink: false }] }],
  combats: [{ _id: COMBAT, combatants: [{ _id: FIGHTER, actorId: KNIGHT }] }],
  messages: [{ _id: NOTE, author: P1, content: "Hail" }],
};

describe("what a player may write", () => {
  const owner = ["Player1"];
  const both = ["Player1", "Player2"];
  test.each([
    ["change an actor", owner, "update", "Actor", { _id: KNIGHT, name: "Sir" }, {}],
    ["change an actor's item", owner, "update", "Item", { _id: SWORD, name: "Blade" }, inKnight],
    ["give an actor an item", owner, "create", "Item", { name: "Knife", type: "sword" }, inKnight],
    ["give an item that names an author", owner, "create", "Item", { type: "sword", author: P2 }, inKnight],
    ["move a token", owner, "update", "Token", { _id: TOKEN, x: 5 }, inScene],
    ["change a token's own actor", owner, "update", "Actor", { _id: KNIGHT, name: "Sir" }, inToken],
    ["change a message", owner, "update", "ChatMessage", { _id: NOTE, content: "Bye" }, {}],
    ["post as Player1", owner, "create", "ChatMessage", { author: P1 }, {}],
    ["set Player1's flags", owner, "update", "User", { _id: P1, flags: { tiny: { a: 1 } } }, {}],
    ["set an initiative", owner, "update", "Combatant", { _id: FIGHTER, initiative: 3 }, inCombat],
    ["change the turn", both, "update", "Combat", { _id: COMBAT, round: 1, turn: 0 }, {}],
    ["set a combat's flags", [], "update", "Combat", { _id: COMBAT, flags: { tiny: { a: 1 } } }, {}],
    ["hide a combatant", [], "update", "Combatant", { _id: FIGHTER, hidden: true }, inCombat],
    ["create an actor", [], "create", "Actor", { name: "New", type: "knight" }, {}],
    ["give an actor away", [], "update", "Actor", { _id: KNIGHT, ownership: { [P2]: 3 } }, {}],
    ["pass a message off as another's", [], "update", "ChatMessage", { _id: NOTE, author: P2 }, {}],
    ["take a higher role", [], "update", "User", { _id: P1, role: 4 }, {}],
    ["set a world setting", [], "create", "Setting", { key: "tiny.a", value: "1", user: null }, {}],
  ])("%s: %j", async (_title, allowed, action, documentName, data, options) => {
    const server = await serve({ world });
    for (const user of both) {
      const before = server.dump();
      const reply = await (await connect(server, user))[action](documentName, data, options);
      if (allowed.includes(user)) {
        expect(reply.error).toBeUndefined();
        expect(server.dump()).not.toEqual(before);
      } else {
        expect(reply.error).toMatch(`User ${user} lacks permission`);
        expect(server.dump()).toEqual(before);
      }
    }
  });
});

async function asGm() {
  const server = await serve({ world });
  return { server, gm: await connect(server, "Gamemaster") };
}

test("a write with one bad document changes none of the others", async () => {
  const { server, gm } = await asGm();
  const reply = await gm.create("Actor", [
    { name: "Good", type: "knight" },
    { name: "Bad", type: "dragon" },
  ]);
  expect(reply.error).toMatch('"dragon" is not a valid type');
  expect(server.dump().actors).toHaveLength(1);
});

test("an id that exists cannot be created again", async () => {
  const { gm } = await asGm();
  expect((await gm.create("ChatMessage", { _id: NOTE }, { keepId: true })).error).toMatch("already exists");
  expect((await gm.create("ChatMessage", { _id: NOTE })).result.data[0]._id).not.toBe(NOTE);
});

test("only the HTML that the manifest declares is sanitised", async () => {
  const { server, gm } = await asGm();
  const html = "<b>Bold</b><script>go()</script>";
  await gm.update("Actor", { _id: KNIGHT, system: { notes: html, motto: html, deeds: [{ text: html }] } });
  expect(server.dump().actors[0].system).toEqual({
    hp: 10,
    notes: "<b>Bold</b>",
    motto: html,
    deeds: [{ text: "<b>Bold</b>" }],
  });
});

test("the server, not the sender, says who wrote a document and when", async () => {
  const server = await serve({ world });
  const player = await connect(server, "Player1");
  const { result } = await player.create("ChatMessage", {
    author: P1,
    _stats: { lastModifiedBy: P2, createdTime: 1, duplicateSource: "x" },
  });
  expect(result.data[0]._stats).toMatchObject({ lastModifiedBy: P1, duplicateSource: "x" });
  expect(result.data[0]._stats.createdTime).toBeGreaterThan(1);
});

test("an unlinked token stores only how it differs from its actor", async () => {
  const { server, gm } = await asGm();
  await gm.update("Actor", { _id: KNIGHT, system: { hp: 4 } }, inToken);
  expect(server.dump().scenes[0].tokens[0].delta).toMatchObject({ system: { hp: 4 }, items: [] });
  await gm.delete("Item", { _id: SWORD }, { parentUuid: `${inToken.parentUuid}.Actor.${KNIGHT}` });
  expect(server.dump().scenes[0].tokens[0].delta.items).toEqual([{ _id: SWORD, _tombstone: true }]);
  expect(server.dump().actors).toEqual(world.actors);
});

test("other tabs hear of a write once, with its options and its writer", async () => {
  const { server, gm } = await asGm();
  const player = await connect(server, "Player1");
  await player.update("Actor", { _id: KNIGHT, name: "Sir" }, { cause: 7 });
  expect(await gm.heard("write")).toMatchObject([{ outcome: { userId: P1, options: { cause: 7 } } }]);
  expect(await player.heard("write")).toEqual([]);
});
