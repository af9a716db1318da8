import { armedCrew, battlefield, encounter, placed, SOUTH } from "../../../fixtures/battlefield";
import { actor, worldSetting } from "../../../fixtures/worlds";
import { expect, test } from "../../harness";
import { actOn, eventsOf, forceDice, stepCombat, systemOf, turnNow } from "../../support";

const inLine = (...names: string[]) => names.map((name, row) => placed(name, row, SOUTH));
const order = (tab) => tab.evaluate(() => game.combat.turns.map((one) => `${one.name} ${one.initiative}`));

test("initiative goes by class and is rolled again each round, once, with the GM in two tabs", async ({
  startServer,
}) => {
  const server = await startServer({
    generation: 14,
    latency: 20,
    world: battlefield(
      [
        ...armedCrew(1, { class: "scout", hp: { value: 36 } }),
        ...armedCrew(2, { class: "colossus", sp: { value: 0 } }),
        actor("hero", "Hero", [], { attributes: { agility: 3 } }),
      ],
      inLine("Casket1", "Casket2", "Hero"),
      encounter({ Casket1: null, Casket2: null, Hero: null }),
    ),
  });
  const tabs = [await server.join("Gamemaster"), await server.join("Gamemaster")];
  const [gm] = tabs;
  const force = (faces: number[]) => Promise.all(tabs.map((tab) => forceDice(tab, { 6: faces })));

  await force([1, 1]);
  await stepCombat(gm, "rollAll");
  expect(await order(gm)).toEqual(["Casket1 4", "Hero 3", "Casket2 -1"]);
  await stepCombat(gm, "startCombat");
  await expect.poll(() => eventsOf(gm, "turnStarted")).toEqual(["Casket1"]);
  expect(await eventsOf(gm, "initiative")).toEqual([]);

  // The GM skips to round 2, where a slow roll and a fast one turn the order round.
  await gm.evaluate(() => game.actors.getName("Casket2").update({ "system.overrides.initiative": 2 }));
  await force([1, 6]);
  await stepCombat(gm, "nextRound");
  await expect.poll(() => eventsOf(gm, "turnStarted")).toEqual(["Casket1", "Casket2", "Casket2"]);
  expect(await order(gm)).toEqual(["Casket2 8", "Casket1 4", "Hero 3"]);
  expect(await turnNow(gm)).toBe("2 Casket2");

  // Back into round 1 and on again: the order stands, and nobody starts a second time.
  await force([6, 1]);
  await stepCombat(gm, "previousTurn");
  await stepCombat(gm, "nextTurn");
  await stepCombat(tabs[1], "nextTurn");
  await expect.poll(() => eventsOf(gm, "turnStarted")).toEqual(["Casket1", "Casket2", "Casket2", "Casket1"]);
  expect(await order(gm)).toEqual(["Casket2 8", "Casket1 4", "Hero 3"]);
  expect(await eventsOf(gm, "initiative")).toEqual(["Casket1", "Casket2"]);
});

test("a lost turn and an extraction clock count once, however the tracker is wound", async ({
  startServer,
}) => {
  const server = await startServer({
    world: battlefield(
      [1, 2, 3].flatMap((number) => armedCrew(number)),
      inLine("Casket1", "Casket2", "Casket3"),
      {
        ...encounter({ Casket1: 6, Casket2: 4, Casket3: 2 }),
        settings: [worldSetting("dataVersion", 1), worldSetting("rerollInitiative", false)],
      },
    ),
  });
  const gm = await server.join("Gamemaster");
  const clock = () => systemOf(gm, "Casket3", "extraction.turns");
  const reaches = (turn: string) => expect.poll(() => turnNow(gm)).toBe(turn);
  const shock = async (number: number, thread: number) => {
    await actOn(gm, "snapThread", `Casket${number}`, thread);
    await forceDice(gm, { 20: [1], 6: [6] });
    await actOn(gm, "rollPending", `Pilot${number}`);
  };
  await forceDice(gm, { 6: [1, 5] });
  await actOn(gm, "applyDamage", "Casket3", 44);
  await stepCombat(gm, "startCombat");
  await expect.poll(() => eventsOf(gm, "turnStarted")).toEqual(["Casket1"]);

  // A snap in the pilot's own turn costs the next one, and not the rest of this.
  await shock(1, 5);
  expect(await systemOf(gm, "Casket1", "sp.value")).toBe(5);
  await stepCombat(gm, "nextTurn");
  await stepCombat(gm, "previousTurn");
  await stepCombat(gm, "nextTurn");
  await stepCombat(gm, "nextTurn");
  await reaches("1 Casket3");
  expect(await systemOf(gm, "Pilot1", "lostTurn")).toBe(true);

  await stepCombat(gm, "nextTurn");
  await reaches("2 Casket2");
  await stepCombat(gm, "previousTurn");
  await stepCombat(gm, "previousTurn");
  await stepCombat(gm, "nextTurn");
  await reaches("2 Casket2");
  expect(await eventsOf(gm, "turnLost")).toEqual(["Pilot1"]);
  expect(await clock()).toBe(4);

  // The wreck is skipped, and its clock ticks all the same.
  await stepCombat(gm, "nextRound");
  await expect.poll(() => eventsOf(gm, "turnStarted")).toEqual(["Casket1", "Casket2", "Casket2", "Casket1"]);
  expect(await clock()).toBe(3);
  expect(await order(gm)).toEqual(["Casket1 6", "Casket2 4", "Casket3 2"]);

  await shock(2, 5);
  expect(await systemOf(gm, "Pilot2", "lostTurn")).toBe(true);
  await stepCombat(gm, "delete");
  await expect.poll(() => systemOf(gm, "Pilot2", "lostTurn")).toBe(false);
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Casket2").statuses.has("nerveShock")))
    .toBe(false);
});

test("a player's Next Turn starts one turn, with two GMs and five players online", async ({
  startServer,
}) => {
  const server = await startServer({
    world: battlefield(
      [...armedCrew(1), ...armedCrew(2, { sp: { value: 0 }, heat: { value: 5 } })],
      inLine("Casket1", "Casket2"),
      encounter({ Casket1: 6, Casket2: 4 }),
    ),
  });
  const users = ["Gamemaster", "Assistant", ...[1, 2, 3, 4, 5].map((number) => `Player${number}`)];
  const tabs = await Promise.all(users.map((user) => server.join(user)));
  const [gm, , player] = tabs;
  await stepCombat(gm, "startCombat");

  // Strain of 1 + 5 Heat costs 1 SP and 1 HP.
  await forceDice(gm, { 6: [1] });
  await stepCombat(player, "nextTurn");
  for (const tab of tabs) {
    await expect.poll(() => systemOf(tab, "Casket2", "sp.value")).toBe(4);
    expect(await systemOf(tab, "Casket2", "hp.value")).toBe(43);
    expect(await eventsOf(tab, "turnStarted")).toEqual(["Casket1", "Casket2"]);
    expect(await tab.texts(".notification.error, .notification.warning")).toEqual([]);
  }
});
