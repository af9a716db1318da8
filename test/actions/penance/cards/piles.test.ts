import { battlefield, encounter, placed, SOUTH } from "../../../fixtures/battlefield";
import { casket, crew, scene, token, tokenActorUuid, uuidOf, world } from "../../../fixtures/worlds";
import { WARDEN } from "../../../rules/penance/cards/decks";
import { expect, type Server, type Tab, test } from "../../harness";
import {
  act,
  call,
  CASKET,
  crewState,
  joinAsReferee,
  PILOT,
  recorded,
  stepCombat,
  stored,
  writesOf,
} from "../../support";

test.override({ world: world([...crew(1), ...crew(2)]) });

/** Calls `game.penance.cards`, and gives the result or `{refused, message}`. */
const cards = (tab: Tab, name: string, ...args: unknown[]) =>
  tab.evaluate(
    async ({ name, args }) => {
      try {
        return await game.penance.cards[name](...args);
      } catch (error) {
        return { refused: error.refusal.reason, message: error.message };
      }
    },
    { name, args },
  );

const counts = async (tab: Tab, casket = CASKET) =>
  Object.values<unknown[]>(await cards(tab, "piles", casket))
    .map(({ length }) => length)
    .join("/");
const hp = (tab: Tab) => tab.evaluate((uuid) => ({ ...fromUuidSync(uuid).system.hp }), CASKET);

async function dealt(server: Server) {
  const gm = await joinAsReferee(server);
  await cards(gm, "build", CASKET, WARDEN);
  await act(gm, "startMission", [[PILOT]]);
  return gm;
}

test("a deal of 12 takes twelve cards in as many writes as a number, with no roll for them, and is undone", async ({
  server,
}) => {
  const gm = await dealt(server);
  const before = await cards(gm, "piles", CASKET);
  const hit = (uuid: string) =>
    writesOf(server, () => act(gm, "applyDamage", [uuid, 12], { 6: [5], 10: [2] }));
  expect(await hit(CASKET)).toEqual(await hit(CASKET.replace("Casket1", "Casket2")));
  expect([await counts(gm), await hp(gm)]).toEqual(["12/6/0/12", { value: 18, max: 30 }]);
  expect(crewState(server)).toMatchObject({ hp: 18, severed: [2], pending: ["nerveShock", "grit"] });

  const message = server.dump().messages.find(({ system }) => system.command === "damage");
  expect(message.rolls).toHaveLength(2);
  await act(gm, "undo", [message._id]);
  expect(await cards(gm, "piles", CASKET)).toEqual(before);
});

test("typed HP is a correction, a bar's is a hit or healing, and an Active Effect has no say", async ({
  server,
}) => {
  const gm = await dealt(server);
  const edit = (data: object) =>
    gm.evaluate(
      ({ uuid, data }) =>
        fromUuidSync(uuid)
          .update(data)
          .then(() => null),
      { uuid: CASKET, data },
    );
  await edit({ "system.hp.value": 10 });
  expect([await counts(gm), crewState(server).hp, recorded(server).at(-1)]).toEqual([
    "4/6/0/20",
    10,
    "startMission",
  ]);
  await edit({ "system.hp.value": 99, "system.hp.max": 50, "system.class": "colossus" });
  expect([await counts(gm), await hp(gm)]).toEqual(["24/6/0/0", { value: 30, max: 30 }]);

  await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    const changes = ["value", "max"].map((end) => ({ key: `system.hp.${end}`, mode: 2, value: "5" }));
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Plating", changes }]);
    await actor.modifyTokenAttribute("hp", -7, true);
    await actor.modifyTokenAttribute("hp", 26);
  }, CASKET);
  expect([await counts(gm), await hp(gm)]).toEqual(["20/6/0/4", { value: 26, max: 30 }]);
  expect(recorded(server).slice(-2)).toEqual(["damage", "heal"]);

  await edit({ "system.hp.value": 0 });
  await expect.poll(() => crewState(server)).toMatchObject({ icons: ["trapped", "wrecked"], pending: [] });
});

test("only owners are shown a hand, by the API, in hooks and in the chat, and a draw is not theirs to undo", async ({
  server,
}) => {
  const gm = await dealt(server);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "ownership.default": 2 })
        .then(() => null),
    CASKET,
  );
  const [owner, observer] = [await server.join("Player1"), await server.join("Player2")];
  await observer.evaluate(() => void Hooks.on("penance.action", (notice) => (window.heard = notice)));
  const { id, events } = await call(owner, "endTurn", [CASKET]);
  const [{ name, key }] = events[0].cards;

  await observer.waitForFunction(() => window.heard);
  const seen = JSON.stringify([await observer.evaluate(() => heard), await cards(observer, "piles", CASKET)]);
  expect([seen.includes(key), await counts(observer)]).toEqual([false, "22/8/0/0"]);
  await expect.poll(async () => (await owner.texts("#sidebar .chat-log")).join()).toContain(name);
  const markup = await observer.evaluate(() => document.querySelector("#sidebar .chat-log").innerHTML);
  expect([markup.includes("Draws 2 cards"), markup.includes(name.split("'")[0])]).toEqual([true, false]);

  expect(await cards(observer, "export", CASKET)).toMatchObject({ refused: "notOwner" });
  expect(await call(owner, "undo", [id])).toMatchObject({ refused: "undoDraw" });
  await act(gm, "undo", [id]);
  expect(await counts(gm)).toBe("24/6/0/0");
});

test("a waiting discard outlasts a reload, and of two answers at once one is taken", async ({ server }) => {
  const gm = await dealt(server);
  const player = await server.join("Player1");
  await server.join("Assistant");
  await act(player, "endTurn", [CASKET]);
  const { hand } = await cards(player, "piles", CASKET);
  await server.reload(player);
  expect(await player.evaluate((uuid) => game.penance.waiting(uuid), CASKET)).toMatchObject([
    { kind: "discard" },
  ]);

  server.setLatency(50);
  const chosen = hand.slice(0, 2).map(({ id }) => id);
  const answers = await Promise.all([cards(player, "discard", CASKET, chosen), cards(gm, "discard", CASKET)]);
  expect(answers.flatMap(({ refused }) => refused ?? [])).toEqual(["noDiscard"]);
  expect(await counts(gm)).toBe("22/6/2/0");
});

test("a draw asked for over a cut connection shows no card, and is made once after a reload", async ({
  server,
}) => {
  const gm = await dealt(server);
  const player = await server.join("Player1");
  const before = await cards(player, "piles", CASKET);
  server.disconnect(player);
  await player.evaluate((uuid) => void game.penance.endTurn(uuid).catch(() => null), CASKET);
  await act(gm, "changeHeat", [CASKET, 1]);
  expect(await cards(player, "piles", CASKET)).toEqual(before);

  await server.reload(player);
  expect(await cards(player, "piles", CASKET)).toEqual(before);
  await act(player, "endTurn", [CASKET]);
  expect(await counts(gm)).toBe("22/8/0/0");
});

test("a player, two GMs and a second tab who end one turn together draw the last card and reshuffle once", async ({
  server,
}) => {
  const gm = await dealt(server);
  const { deck } = await cards(gm, "piles", CASKET);
  await cards(
    gm,
    "move",
    CASKET,
    deck.slice(1).map(({ id }) => id),
    "discard",
  );
  const tabs = [gm];
  for (const user of ["Player1", "Assistant", "Gamemaster"]) tabs.push(await server.join(user));

  server.setLatency(50);
  await Promise.all(tabs.map((tab) => call(tab, "endTurn", [CASKET])));
  // The 23 discards and one Damage card are the new deck, which gives the second card.
  for (const tab of tabs) await expect.poll(() => counts(tab)).toBe("23/8/0/0");
  const held = Object.values(await cards(gm, "piles", CASKET)).flat();
  expect(new Set(held.map(({ id }) => id)).size).toBe(31);
  expect(await hp(gm)).toEqual({ value: 30, max: 30 });
});

test("with no GM a player builds and draws, and a copy's piles are its own", async ({ server }) => {
  const player = await server.join("Player1");
  await cards(player, "build", CASKET, WARDEN);
  await act(player, "startTurn", [CASKET]);
  expect(await cards(player, "move", CASKET, ["x"], "hand")).toMatchObject({ refused: "gmOnly" });
  const original = stored(server, "Casket1").system.deck;

  const gm = await joinAsReferee(server);
  const copy = await gm.evaluate(
    async (uuid) => (await fromUuidSync(uuid).clone({}, { save: true })).uuid,
    CASKET,
  );
  await act(gm, "applyDamage", [copy, 9]);
  expect([await counts(gm, copy), await counts(gm)]).toEqual(["15/6/0/9", "24/6/0/0"]);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => null),
    copy,
  );
  expect(stored(server, "Casket1").system.deck).toEqual(original);
});

test("a pasted token plays on from the hand that it was copied with, and the original's piles never change", async ({
  startServer,
}) => {
  const server = await startServer({
    world: world([casket("Foe"), casket("Mark")], { scenes: [scene([token("First", "Foe")])] }),
  });
  const gm = await joinAsReferee(server);
  const first = tokenActorUuid("First", "Foe");
  await cards(gm, "build", first, WARDEN);
  await cards(gm, "deal", first);
  const original = await cards(gm, "piles", first);

  const copy = await gm.evaluate(async () => {
    const { _id, ...data } = game.scenes.active.tokens.getName("First").toObject();
    const [pasted] = await game.scenes.active.createEmbeddedDocuments("Token", [{ ...data, name: "Pasted" }]);
    return pasted.actor.uuid;
  });
  expect(await cards(gm, "piles", copy)).toEqual(original);
  const { id } =
    original.deck.find(({ key }) => key === "longsword/slash") ??
    original.hand.find(({ key }) => key === "longsword/slash");
  await cards(gm, "move", copy, [id], "hand");
  expect((await cards(gm, "play", copy, id, { target: uuidOf("Mark") })).refused).toBeUndefined();
  await act(gm, "applyDamage", [copy, 9]);
  const { discard, graveyard } = await cards(gm, "piles", copy);
  expect([discard.map((card) => card.id), graveyard.length]).toEqual([[id], 9]);
  expect(await cards(gm, "piles", first)).toEqual(original);

  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Pasted").delete()));
  expect(await cards(gm, "piles", first)).toEqual(original);
  expect(stored(server, "Foe").system.deck?.cards ?? []).toEqual([]);
});

test("the library is fetched by no tab until there is a deck", async ({ server }) => {
  const initScript = () => {
    const real = fetch;
    window.fetched = [];
    window.fetch = (url, options) => (fetched.push(String(url)), real(url, options));
  };
  const [gm, player] = [
    await server.join("Gamemaster", { initScript }),
    await server.join("Player2", { initScript }),
  ];
  const loads = (tab: Tab) => tab.evaluate(() => fetched.filter((url) => url.endsWith("cards.json")).length);
  await act(gm, "applyDamage", [CASKET, 0]);
  expect([await loads(gm), await loads(player)]).toEqual([0, 0]);
  await cards(gm, "build", CASKET, WARDEN);
  await expect.poll(() => loads(player)).toBe(1);
  expect(await loads(gm)).toBe(1);
});

test("an exported deck imports as it was, and one with an unknown card only once that is accepted", async ({
  server,
}) => {
  const [player, other] = [await server.join("Player1"), await server.join("Player2")];
  const second = CASKET.replace("Casket1", "Casket2");
  await cards(player, "build", CASKET, WARDEN);
  const file = JSON.parse(await cards(player, "export", CASKET));
  const text = JSON.stringify({ ...file, equipment: [...file.equipment, "moon-cannon"] });

  expect((await cards(other, "import", second, text)).message).toContain("“moon-cannon”");
  expect(await counts(other, second)).toBe("0/0/0/0");
  expect((await cards(other, "import", second, text, { accept: true })).notes).toHaveLength(1);
  expect(JSON.parse(await cards(other, "export", second))).toEqual({ ...file, name: "Casket2" });
});

test("every deck has a hand as a fight begins, though its initiative was set beforehand", async ({
  startServer,
}) => {
  const tokens = [placed("Casket1", 2, SOUTH), placed("Casket2", 3, SOUTH)];
  const fight = encounter({ Casket1: 6, Casket2: 1 });
  const server = await startServer({ world: battlefield([...crew(1), ...crew(2)], tokens, fight) });
  const gm = await joinAsReferee(server);
  const caskets = [CASKET, uuidOf("Casket2")];
  for (const casket of caskets) await cards(gm, "build", casket, WARDEN);
  await stepCombat(gm, "startCombat");
  await server.wait(3000);
  for (const casket of caskets) expect((await cards(gm, "piles", casket)).hand).toHaveLength(6);
});

test("the Deck tab says what a change of class has made illegal", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await cards(gm, "build", CASKET, WARDEN);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), CASKET);
  await gm.evaluate(() => document.querySelector<HTMLElement>('[role="tab"][data-key="deck"]').click());
  await expect.poll(() => gm.texts(".deck-summary")).toHaveLength(1);
  expect(await gm.texts(".deck-summary .warning")).toEqual([]);
  await gm.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).update({ "system.class": "scout" })),
    CASKET,
  );
  await expect.poll(() => gm.texts(".deck-summary .warning")).not.toEqual([]);
});
