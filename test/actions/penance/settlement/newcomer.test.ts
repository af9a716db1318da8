import { battlefield, NORTH, placed, SOUTH } from "../../../fixtures/battlefield";
import { crew, playerId } from "../../../fixtures/worlds";
import { TABLES } from "../../../rules/penance/settlement/town";
import { expect, test } from "../../harness";

test.override({
  world: battlefield([...crew(1), ...crew(2, {}, [])], [placed("Casket1", 2, SOUTH)]),
});

test("a macro founds a settlement and plays the worked examples", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const books = await gm.evaluate(async () => {
    const { generatePilot, settlement, startMission, endMission } = game.penance;
    const town = await Actor.create({ name: "Ashfall", type: "settlement" });
    const pilots = [];
    for (const faction of ["church", "elves", "dwarves"]) {
      sandbox.forceDice({ 20: [1, 6] });
      pilots.push(await generatePilot({ faction }));
    }
    const read = () => {
      const { population, morale, scrap, debt } = town.system;
      return [population, morale, scrap, debt, pilots.map(({ system }) => system.credits)];
    };
    await settlement.enlist(town, pilots);
    const founded = read();

    await startMission(pilots);
    await endMission(pilots.map((pilot) => ({ pilot, objectives: ["main"] })));
    sandbox.forceDice({ 6: [3, 4], 20: [20, 20], 12: [4] });
    await settlement.step(town, "return");
    const returned = read();

    await town.update({ "system.population": 40, "system.scrap": 10 });
    await pilots[0].update({ "system.credits": 375 });
    for (const building of ["forge", "market", "machineShop", "infirmary"])
      await settlement.build(pilots[0], building, { force: true });
    await settlement.step(town, "nextMission");
    await settlement.step(town, "return", { success: false });
    await town.update({ "system.scrap": 0 });
    for (const [at, credits] of [100, 60, 5].entries())
      await pilots[at].update({ "system.credits": credits });
    await settlement.step(town, "income");
    return [founded, returned, read()];
  });
  expect(books).toEqual([
    [10, 5, 0, 0, [0, 0, 0]],
    [11, 6, 2, 0, [114, 113, 113]],
    [40, 4, 1, 6, [88, 48, 0]],
  ]);
});

test("a mission's enemies muster away from the party, and the whole roster can set out", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(async () => {
    const { settlement } = game.penance;
    const town = await Actor.create({ name: "Ashfall", type: "settlement" });
    await settlement.enlist(
      town,
      game.actors.filter(({ type }) => type === "pilot"),
    );
    sandbox.forceDice({ 6: [3, 5, 2], 12: [5] });
    await settlement.step(town, "nextMission");
    await settlement.chooseMission(town, town.system.phase.offers[0].id, { scene: game.scenes.active });
    await town.sheet.render({ force: true });
    town.sheet.element.querySelector('[data-action="setOut"]').click();
  });
  // The party is in the upper half of a scene 1,000 high.
  const [, ...enemies] = server.dump().scenes[0].tokens;
  expect(enemies.map(({ y, rotation }) => [y >= 500, rotation])).toEqual(Array(4).fill([true, NORTH]));
  await expect
    .poll(() => gm.texts("#penance-mission .crew-row"))
    .toEqual([expect.stringContaining("Pilot1"), expect.stringContaining("Pilot2")]);
});

test("players know a pilot of their settlement by name, though nobody plays them", async ({ server }) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  await gm.evaluate(async () => {
    const town = await Actor.create({ name: "Ashfall", type: "settlement" });
    await game.penance.settlement.enlist(
      town,
      game.actors.filter(({ type }) => type === "pilot"),
    );
    await game.penance.settlement.step(town, "return", { reward: 20 });
  });
  await expect.poll(() => player.chat()).toContainEqual(expect.stringContaining("Pilot2 +10"));
});

test("a player's new pilot takes the name that was rolled", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const press = async (label: string) => {
    await gm.evaluate(
      (label) =>
        [...document.querySelectorAll("button")].find((one) => one.textContent.includes(label)).click(),
      label,
    );
    await server.wait(2000);
  };
  await press("New crew");
  await gm.evaluate(() => sandbox.forceDice({ 40: [1, 1] }));
  await press("Roll who they are");
  await press("Make the crew");
  const [given, byname] = ["given-names", "bynames"].map((table) => TABLES[table].rows[0].name);
  expect(server.dump().actors.find(({ name }) => name === `${given} ${byname}`)).toMatchObject({
    type: "pilot",
    ownership: { [playerId(2)]: 3 },
  });
});
