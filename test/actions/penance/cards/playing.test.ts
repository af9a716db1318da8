import { crew, idOf, scene, token, uuidOf, world, actor } from "../../../fixtures/worlds";
import { holding } from "../../../rules/penance/cards/duel";
import { expect, type Server, type Tab, test } from "../../harness";
import { act, call, CASKET, crewState, join, joinAsReferee, recorded } from "../../support";

const [SLASH, CLEAVE, BULWARK] = ["longsword/slash", "greatsword/cleave", "universal/unyielding-bulwark"];
const [PROTOCOL, CHAINS] = ["church/martyrdom-protocol", "church/chains-of-penance"];
const [RIVAL, FRIEND] = [uuidOf("Casket2"), uuidOf("Casket3")];
const HANDS = { 1: [SLASH, CHAINS, CLEAVE, "ossuarium/corpse-fuel"], 2: [BULWARK, SLASH], 3: [PROTOCOL] };
/** A hit of 4 on the chassis, with no pierce. */
const FOUR = { 6: [3, 3, 3, 3, 3, 3] };

/** A card's id is its name here, which is short enough for one. */
const idFor = (key: string) => key.split("/").at(-1).slice(0, 16);

function withHand(number: number) {
  const [casket, pilot] = crew(number);
  const { deck } = holding("", HANDS[number]);
  const cards = deck.cards.map((card) => ({ ...card, id: idFor(card.id) }));
  return [{ ...casket, system: { ...casket.system, hp: { value: 30 }, deck: { ...deck, cards } } }, pilot];
}

const at = (name: string, base: string, column: number, row: number, more = {}) => ({
  ...token(name, base),
  ...{ x: column * 100, y: row * 100, actorLink: name === base, ...more },
});

// The first casket faces down the map, at the second and at a drone, and has another drone beside it.
test.override({
  world: world(
    [...[1, 2, 3].flatMap(withHand), actor("support", "Drone", [], { hp: { value: 2, max: 2 } })],
    {
      scenes: [
        scene([
          at("Casket1", "Casket1", 5, 5),
          at("Casket2", "Casket2", 5, 6, { rotation: 180 }),
          at("Casket3", "Casket3", 5, 8),
          at("Near", "Drone", 4, 5, { rotation: 270 }),
          at("Lurking", "Drone", 6, 5, { hidden: true }),
          at("Far", "Drone", 1, 1),
        ]),
      ],
    },
  ),
});

const cards = (tab: Tab, name: string, args: unknown[], dice = {}) =>
  tab.evaluate(
    async ({ name, args, dice }) => {
      sandbox.forceDice(dice);
      try {
        return await game.penance.cards[name](...args);
      } catch (error) {
        if (!error.refusal) throw error;
        return { refused: error.refusal.reason, message: error.message };
      }
    },
    { name, args, dice },
  );

const play = (tab: Tab, key: string, target = RIVAL, dice = FOUR) =>
  cards(tab, "play", [CASKET, idFor(key), { target, component: "chassis" }], dice);
const piles = async (tab: Tab, casket: string) =>
  Object.values<unknown[]>(await cards(tab, "piles", [casket]))
    .map(({ length }) => length)
    .join("/");
const waiting = (tab: Tab, casket: string) =>
  tab.evaluate((uuid) => game.penance.waiting(uuid).map(({ kind }) => kind), casket);

async function table(server: Server) {
  return [await joinAsReferee(server), await join(server, "Player1"), await join(server, "Player2")];
}

test("of two who play one card together, one does, and the other is told why not", async ({ server }) => {
  const [gm, attacker] = await table(server);
  server.setLatency(50);
  const results = await Promise.all([play(gm, SLASH), play(attacker, SLASH)]);
  expect(results.map(({ refused }) => refused ?? "played").sort()).toEqual(["notInHand", "played"]);
  expect([await piles(gm, CASKET), await waiting(gm, RIVAL)]).toEqual(["26/3/1/0", ["hit"]]);
});

test("a defender who drops out returns to the same choice, and its answer brings the rider and its icon", async ({
  server,
}) => {
  const [gm, attacker, defender] = await table(server);
  const attack = await play(attacker, CHAINS);
  await defender.close();
  const back = await join(server, "Player2");
  const answer = [RIVAL, { react: idFor(BULWARK), pay: [idFor(SLASH)] }];
  expect(await cards(attacker, "defend", answer)).toMatchObject({ refused: "notOwner" });
  await cards(back, "defend", answer);
  expect([await piles(gm, RIVAL), await waiting(attacker, RIVAL)]).toEqual(["27/0/1/2", []]);
  await expect.poll(() => crewState(server, 2).icons).toEqual(["rooted"]);
  expect(await call(back, "move", [RIVAL, 1])).toMatchObject({ refused: "cannotMove" });

  await act(gm, "undo", [attack.id]);
  expect([await piles(gm, CASKET), await piles(gm, RIVAL)]).toEqual(["26/4/0/0", "28/2/0/0"]);
  await expect.poll(() => crewState(server, 2).icons).toEqual([]);
});

test("a reaction that comes just after the GM has applied the hit stays in hand", async ({ server }) => {
  const [gm, attacker, defender] = await table(server);
  const { id } = await play(attacker, SLASH);
  server.setLatency(50);
  const [, late] = await Promise.all([
    act(gm, "applyAttack", [id]),
    cards(defender, "defend", [RIVAL, { react: idFor(BULWARK) }]),
  ]);
  expect([late.refused, await piles(gm, RIVAL), recorded(server)]).toEqual([
    "noHit",
    "24/2/0/4",
    ["playCard", "damage"],
  ]);
});

test("an ally in range on the map takes a hit over with their own card", async ({ server }) => {
  const [gm, attacker] = await table(server);
  await play(attacker, SLASH);
  await cards(await join(server, "Player3"), "defend", [FRIEND, { react: idFor(PROTOCOL) }]);
  expect([await piles(gm, RIVAL), await piles(gm, FRIEND)]).toEqual(["28/2/0/0", "25/0/1/4"]);
});

test("further targets come from the map, less the hidden, and a kill nearby sets off a passive", async ({
  server,
}) => {
  const [gm, attacker] = await table(server);
  const { id, events } = await play(attacker, CLEAVE, RIVAL, { 6: [1, 1, 3, 3, 3, 3] });
  const struck = events.filter(({ type }) => type === "attack").map(({ target }) => target);
  expect(struck).toEqual([RIVAL, expect.stringContaining(idOf("Near"))]);
  await act(gm, "applyAttack", [id]);
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.counters.soulShards, CASKET)).toBe(2);
});

test("with no GM, a hit waits with its attacker until one is back", async ({ server }) => {
  const attacker = await join(server, "Player1");
  await play(attacker, SLASH);
  expect([await piles(attacker, CASKET), await waiting(attacker, CASKET)]).toEqual(["26/3/1/0", ["heldHit"]]);
  const defender = await join(server, "Player2");
  const answer = () => cards(defender, "defend", [RIVAL, { react: idFor(BULWARK) }]);
  expect(await answer()).toMatchObject({ refused: "gmNeeded" });
  await joinAsReferee(server);
  await answer();
  expect(await piles(defender, RIVAL)).toBe("26/1/1/2");
});

test("the bar still offers a reaction once the attacker's token is gone", async ({ server }) => {
  const [gm, defender] = [await joinAsReferee(server), await server.join("Player2", { canvas: true })];
  await play(gm, SLASH);
  await gm.evaluate(async () => {
    await game.scenes.active.tokens.getName("Casket1").delete();
    await game.actors.getName("Casket1").delete();
  });
  await server.wait(1000);
  expect(await defender.texts(".hand-card.wanted .outlook")).toEqual(["4 → 2"]);
});

test("a deleted attacker's hit can still be answered, and made-up traits are refused", async ({ server }) => {
  const [gm, attacker, defender] = await table(server);
  await play(attacker, CHAINS);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => null),
    CASKET,
  );
  await cards(defender, "defend", [RIVAL]);
  expect(await piles(gm, RIVAL)).toBe("24/2/0/4");
  const refused = await call(gm, "giveEffect", [RIVAL, { traits: [{ modify: "luck", by: 1 }] }]);
  expect(refused).toMatchObject({ refused: "malformed" });
});

test("an exploit with no target asks for one in a whole sentence", async ({ server }) => {
  const gm = await joinAsReferee(server);
  const refusal = await gm.evaluate(async (casket) => {
    await game.settings.set("penance", "taintExploitation", true);
    return game.penance.doDeed(casket, "exploitHeat").catch(({ message }) => message);
  }, CASKET);

  expect(refusal).toContain("Target a token to use this on.");
});
