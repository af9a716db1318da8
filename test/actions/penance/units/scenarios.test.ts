import { importScenario, stackBehaviour } from "../../../support/scenarios";
import { expect, GENERATIONS, test, type Tab } from "../../harness";
import { act, call, eventsOf, stepCombat, turnNow } from "../../support";

const SAINT = "The Iron Saint";

const scoreboard = async (tab: Tab) => (await tab.texts(".scoreboard")).join().replace(/\s+/g, " ");
const unitOf = (tab: Tab, name: string) =>
  tab.evaluate((name) => game.scenes.active.tokens.getName(name).actor.uuid, name);
const fighters = (tab: Tab) => tab.evaluate(() => game.combat.turns.map(({ name }) => name));

async function begin(server, name: string) {
  const gm = await server.join("Gamemaster");
  await importScenario(gm, name);
  await expect.poll(() => scoreboard(gm)).toContain("Begin");
  await gm.evaluate(() => document.querySelector('.scoreboard [data-action="begin"]').click());
  await expect.poll(() => scoreboard(gm)).toContain("Round 1");
  await server.wait(2000);
  return gm;
}

for (const generation of GENERATIONS) {
  test(`the Saint's minion joins the fight, and leaves if her turn is undone, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation, world: "empty" });
    const gm = await begin(server, SAINT);
    const saint = await unitOf(gm, SAINT);
    expect((await fighters(gm)).slice(3)).toEqual(["Penitent Squad", SAINT]);
    await act(gm, "applyDamage", [saint, 16]);
    await expect.poll(() => scoreboard(gm)).toMatch(/Phase 2.*24\/40|24\/40.*Phase 2/);

    await stackBehaviour(gm, SAINT, ["Invoke the Engine", "Divine Wrath", "Righteous Advance"]);
    await gm.evaluate(async () => void (await game.combat.update({ turn: 4 })));
    await server.wait(5000);
    const turn = await act(gm, "activate", [saint]);
    await expect.poll(() => turnNow(gm)).toBe("1 Corrupted Penitent");
    await server.wait(2000);

    await act(gm, "undo", [turn]);
    await expect.poll(() => turnNow(gm)).toBe(`1 ${SAINT}`);
    expect(await fighters(gm)).toHaveLength(5);
    expect(server.dump().scenes[0].tokens).toHaveLength(5);
  });
}

test("a player sees the score and the result, which an undo takes back", async ({ startServer }) => {
  const server = await startServer({ world: "empty" });
  const gm = await begin(server, "The Training Yard");
  const player = await server.join("Player1");
  await expect.poll(() => scoreboard(player)).toMatch(/Destroy every enemy.*0\/2.*Round 1/);
  const dummies = await gm.evaluate(() =>
    game.scenes.active.tokens.filter(({ actorLink }) => !actorLink).map(({ uuid }) => uuid),
  );
  const blow = await act(gm, "applyDamage", [dummies, 99]);
  await expect.poll(() => scoreboard(player)).toMatch(/Victory.*2\/2/);
  await act(gm, "undo", [blow]);
  await expect.poll(() => scoreboard(player)).toMatch(/Destroy every enemy.*0\/2/);
});

test("the tracker moves the caravan once a round, and an enemy casket plays itself", async ({
  startServer,
}) => {
  const server = await startServer({ world: "empty" });
  const gm = await begin(server, "Escort Duty");
  await gm.evaluate(async () => void (await game.settings.set("penance", "unitsAct", "alone")));
  const toGo = async () => Number((await scoreboard(gm)).match(/Hexes to go (\d+)/)[1]);
  const start = await toGo();
  for (let passed = 0; passed < 2; passed++) {
    await server.wait(5000);
    await stepCombat(gm, "nextTurn");
  }
  await expect.poll(() => scoreboard(gm)).toContain("Round 2 of 12");
  expect(await toGo()).toBe(start - 2);
  expect(await eventsOf(gm, "intended")).toContain("Highwayman");
  expect(await call(gm, "plant", [await unitOf(gm, "Road Warden")])).toMatchObject({ refused: "noScenario" });
});

test("a sentry that the GM has taken over scans a hex behind a wall", async ({ startServer }) => {
  const server = await startServer({ world: "empty" });
  const gm = await begin(server, "Sabotage");
  const player = await server.join("Player1");
  if ((await turnNow(gm)) !== "1 Night Shift") await stepCombat(gm, "nextTurn");
  await expect.poll(() => gm.texts(".plan-step")).toHaveLength(1);
  const click = (selector: string) => gm.evaluate((one) => document.querySelector(one).click(), selector);
  await click('[data-action="toggleByHand"]');
  await click('[data-control="scan"]');
  await expect.poll(() => gm.texts(".penance-hex-picker")).toHaveLength(1);
  // In the south-west reactor's room, five hexes from the saboteur.
  await click('.penance-hex-picker input[value="3,8"]');
  await server.wait(2000);
  await click('.penance-hex-picker [type="submit"]');
  await expect.poll(() => scoreboard(player)).toContain("Revealed");
});

test("the GM is told what the map lacks, and a second import starts the scenario afresh", async ({
  startServer,
}) => {
  const server = await startServer({ world: "empty" });
  const gm = await begin(server, "Escort Duty");
  expect(new Set(await fighters(gm)).size).toBe(5);
  await gm.evaluate(async () => {
    await game.scenes.active.regions.find(({ behaviors }) => behaviors.contents[0].system.site).delete();
  });
  await expect.poll(() => scoreboard(gm)).toContain("This map lacks the site “gate”.");
  expect(await scoreboard(gm)).not.toContain("Hexes to go");

  await importScenario(gm, "The Training Yard");
  expect(server.dump().combats).toHaveLength(1);
  await importScenario(gm, "Escort Duty");
  await expect.poll(() => scoreboard(gm)).toMatch(/Hexes to go 13 Begin\s*$/);
  expect(server.dump().combats).toEqual([]);
});

test("the GM is warned of a second support unit as the fight begins", async ({ startServer }) => {
  const server = await startServer({ world: "empty" });
  const gm = await server.join("Gamemaster");
  await importScenario(gm, SAINT);
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    const squad = scene.tokens.getName("Penitent Squad").toObject();
    await scene.createEmbeddedDocuments("Token", [{ ...squad, y: squad.y - 400 }]);
  });
  await expect.poll(() => scoreboard(gm)).toContain("Begin");
  await gm.evaluate(() => document.querySelector('.scoreboard [data-action="begin"]').click());
  await expect
    .poll(() => gm.notifications())
    .toEqual(
      expect.arrayContaining([
        "Final Amen has 2 support units in this fight. The rules allow 1.",
        "Penitent Squad (2) starts 5 hexes from Final Amen. The rules place it within 3.",
      ]),
    );
});
