import {
  armedCrew,
  battlefield,
  encounter,
  NORTH,
  placed,
  SOUTH,
  weapon,
} from "../../../fixtures/battlefield";
import {
  actor,
  casket,
  idOf,
  tenThreads,
  tokenActorUuid,
  uuidOf,
  worldSetting,
} from "../../../fixtures/worlds";
import { expect, test, type Tab } from "../../harness";
import { act, CASKET, join, joinAsReferee, recorded } from "../../support";

const ACTORS = [
  ...[1, 2, 3].flatMap((number) => armedCrew(number)),
  casket("Lurker", [], {}, [...tenThreads(), weapon("Flail")]),
  actor("support", "Levy", [], { hp: { value: 10, max: 10 } }),
];
const TOKENS = [
  placed("Casket2", 2, SOUTH),
  placed("Casket1", 3, SOUTH),
  placed("Lurker", 4, NORTH, { hidden: true }),
  placed("Levy", 6, NORTH, { actorLink: false }),
];
test.override({ world: battlefield(ACTORS, TOKENS, encounter({ Lurker: 9, Casket1: 5 })) });

const texts = async (tab: Tab, selector: string) =>
  (await tab.texts(selector)).map((text) => text.replace(/\s+/g, " ").trim());
const party = (tab: Tab) => texts(tab, "#penance-party .crew-name");
const click = (tab: Tab, selector: string) =>
  tab.evaluate((selector) => document.querySelector(selector).click(), selector);
const ambush = (gm: Tab) =>
  act(gm, "attack", [uuidOf("Lurker"), idOf("Flail"), { target: CASKET, component: "chassis" }], {
    6: [3, 3, 3, 3, 3, 3],
  });

test("the strip shows the deployed crews, and what an ally's repair needs", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  await expect.poll(() => party(player)).toEqual(["Casket1", "Casket2"]);

  await act(gm, "snapThread", [uuidOf("Casket2"), 3]);
  await act(gm, "giveWound", [uuidOf("Pilot2"), "concussion"]);
  await expect
    .poll(async () => (await texts(player, "#penance-party .tip"))[1])
    .toMatch(
      /9 of 10 threads working Right Middle: Severed A patch takes .* Concussion \(Minor\) Waiting to be rolled: Nerve shock/,
    );
  expect(await texts(player, "#penance-bar .owed")).toEqual([]);
  expect(await texts(player, "#penance-bar-repair .warning")).toEqual([
    "Pilot1 needs Repair 1 or more to mend an ally's casket.",
  ]);

  await act(gm, "startMission", [[uuidOf("Pilot3")]]);
  await gm.evaluate(
    async () => void (await game.scenes.active.tokens.getName("Casket2").update({ hidden: true })),
  );
  await expect.poll(() => party(player)).toEqual(["Casket1", "Casket3"]);
  await expect.poll(() => party(gm)).toEqual(["Casket1", "Casket2", "Casket3"]);

  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Casket1").delete()));
  await expect.poll(() => party(player)).toEqual(["Casket3"]);
  expect(await texts(player, "#penance-bar .unit-name")).toEqual(["Casket1"]);
  await gm.evaluate(
    async (token) => void (await game.scenes.active.createEmbeddedDocuments("Token", [token])),
    TOKENS[1],
  );
  await expect.poll(() => party(player)).toEqual(["Casket1", "Casket3"]);
});

test("the bar tells of a wreck's clock, and offers no wreck as a target", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await server.join("Player1", { canvas: true })];
  const levy = tokenActorUuid("Levy", "Levy");
  const targets = () => texts(player, "#penance-bar .target-name");
  await expect.poll(targets).toEqual(["Levy"]);
  await act(gm, "applyDamage", [levy, 10]);
  await expect.poll(targets).toEqual([]);
  await act(gm, "heal", [levy, 1]);
  await expect.poll(targets).toEqual(["Levy"]);

  // The threads hold, and the clock starts at 4.
  await act(gm, "applyDamage", [CASKET, 44], { 6: [1, 4] });
  await expect
    .poll(() => texts(player, "#penance-bar .badge"))
    .toEqual(["Wrecked", "4 turns left to get the pilot out"]);
  expect(await texts(player, "#penance-bar .attack small")).toEqual(["2 SP Unusable"]);
});

test("the token of a deleted actor is no longer offered as a target", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await server.join("Player1", { canvas: true })];
  await gm.evaluate(
    async () => void (await game.scenes.active.tokens.getName("Levy").update({ actorLink: true })),
  );
  const targets = () => texts(player, "#penance-bar .target-name");
  await server.wait(1000);
  expect(await targets()).toEqual(["Levy"]);
  await gm.evaluate(async () => void (await game.actors.getName("Levy").delete()));
  await expect.poll(targets).toEqual([]);
});

test("a hidden enemy is not named to a player, on its turn or for its hit", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await server.join("Player1", { canvas: true })];
  await gm.evaluate(async () => void (await game.combat.startCombat()));
  await ambush(gm);

  await expect
    .poll(() => texts(player, "#penance-bar .owed .what"))
    .toEqual(["Casket1 · A hit from Something unseen 4 damage"]);
  expect(await texts(player, "#penance-bar :is(.turn, .target-name)")).toEqual([
    "Now: Something unseen",
    "Levy",
  ]);
  expect(await player.evaluate(() => document.querySelector("#ui-middle").innerHTML)).not.toContain("Lurker");
});

test("the GM is told what still waits before a mission ends", async ({ server }) => {
  const gm = await joinAsReferee(server);
  const onMission = () => gm.evaluate(() => game.actors.getName("Pilot1").system.mission.id !== "");
  await act(gm, "startMission", [[uuidOf("Pilot1")]]);
  await ambush(gm);
  await gm.evaluate(async () => void (await game.penance.open.mission()));

  for (const [answer, stillOut] of [
    ["no", true],
    ["yes", false],
  ]) {
    await click(gm, '#penance-mission [type="submit"]');
    await expect.poll(() => texts(gm, ".dialog li")).toEqual(["Casket1. A hit from Lurker: 4 damage."]);
    await click(gm, `.dialog [data-action="${answer}"]`);
    await server.wait(1000);
    expect(await onMission()).toBe(stillOut);
  }
});

test("the GM is told what still waits before a fight ends", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await gm.evaluate(async () => void (await game.combat.startCombat()));
  await ambush(gm);

  for (const [answer, fights] of [
    ["no", 1],
    ["yes", 0],
  ]) {
    await gm.evaluate(() => void game.combat.endCombat());
    await expect.poll(() => texts(gm, ".dialog li")).toEqual(["Casket1. A hit from Lurker: 4 damage."]);
    await click(gm, `.dialog [data-action="${answer}"]`);
    await server.wait(1000);
    expect(server.dump().combats).toHaveLength(fights);
  }
  expect(await texts(gm, "#penance-bar .count")).toEqual(["1"]);
});

test("the panels are not redrawn for an enemy's hurts, and only once for many writes of their own", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  await server.wait(1000);
  await gm.evaluate(() => {
    globalThis.drawn = [];
    Hooks.on("renderApplicationV2", ({ id }) => id.startsWith("penance-") && drawn.push(id));
  });
  const drawnBy = async (targets: string[]) => {
    await act(gm, "applyDamage", [targets, 1]);
    await server.wait(1000);
    return gm.evaluate(() => drawn.splice(0));
  };

  expect(await drawnBy([uuidOf("Lurker")])).toEqual([]);
  expect(await drawnBy([CASKET, uuidOf("Casket2")])).toEqual(["penance-party"]);
});

test("a world that does not play Penance has no panels", async ({ startServer }) => {
  const settings = [worldSetting("dataVersion", 2), worldSetting("games", "heroes")];
  const server = await startServer({ world: battlefield(ACTORS, TOKENS, { settings }) });
  const player = await server.join("Player1");
  await server.wait(1000);
  expect(await player.texts(".penance-dock")).toEqual([]);
});

test("a turn to the left that is put right at once, on a slow line, leaves the facing as it was", async ({
  server,
}) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  await gm.evaluate(async () => void (await (await game.combat.startCombat()).nextTurn()));
  await expect.poll(() => texts(player, '#penance-bar [data-action="turnAbout"]')).toHaveLength(2);
  server.setLatency(200);

  for (const sides of [-1, 1]) await click(player, `[data-action="turnAbout"][data-key="${sides}"]`);
  await server.wait(3000);

  expect(await gm.evaluate(() => game.scenes.active.tokens.getName("Casket1").rotation)).toBe(SOUTH);
  expect(recorded(server).filter((command) => command === "pivot")).toHaveLength(2);
});

test("a hit whose answer is undone is offered again, and nothing says that it is settled", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const prompts = () => texts(gm, ".penance-message .prompt, .penance-message .standing");
  await ambush(gm);
  await expect.poll(prompts).toContainEqual(expect.stringContaining("Apply the hit"));
  const offered = await prompts();
  await click(gm, ".penance-message button.prompt");
  await expect.poll(prompts).not.toEqual(offered);

  await act(gm, "undo", [server.dump().messages.at(-1)._id]);
  await server.wait(1000);

  expect(await prompts()).toEqual(offered);
});
