import { test } from "../browser/harness";
import { actOn, button, forceDice, handCard, lastMessage, showTab, snapping } from "../browser/page-helpers";
import { CASKET, openDamage, PILOT, submitDamage } from "../browser/penance/support";
import { closeHud, closeWindow, openActorSheet, setTheme } from "../browser/gestures";
import { beginDuel, CANDLE, importDuel, MEASURE, stack, striking } from "../support/duel";
import { importScenario, stackBehaviour } from "../support/scenarios";

const picture = (name: string) => ({ path: `docs/pictures/${name}`, animations: "disabled" as const });

test("the manual's pictures", async ({ server }) => {
  const gm = await server.join("Gamemaster", {
    theme: "dark",
    context: { viewport: { width: 1400, height: 940 } },
  });
  const player = await server.join("Player1", {
    theme: "dark",
    context: { viewport: { width: 1400, height: 940 } },
  });
  await gm.evaluate(() =>
    game.penance.startMission(
      game.actors.filter(({ type }) => type === "pilot"),
      { name: "The Bell at Gallowmere" },
    ),
  );
  await actOn(gm, "setThread", CASKET, 10, "severed");
  await actOn(gm, "giveWound", PILOT, "crackedRib");
  await actOn(gm, "changeHeat", CASKET, 2);
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));

  const dialog = await openDamage(gm, CASKET);
  await dialog.getByRole("textbox").fill("2d6+3");
  await dialog.screenshot(picture("damage.png"));
  await forceDice(gm, snapping(3));
  await submitDamage(gm, "12");
  await closeHud(gm);

  const casket = await openActorSheet(player, CASKET);
  await lastMessage(player)
    .getByRole("button", { name: /Roll Grit/ })
    .waitFor();
  await player.evaluate(
    (name) => game.actors.getName(name).sheet.setPosition({ left: 110, top: 52, height: 830 }),
    CASKET,
  );
  await player.screenshot({ ...picture("snap.jpg"), quality: 85 });

  await forceDice(player, { 20: [18], 6: [2], 10: [1], 9: [6] });
  await lastMessage(player)
    .getByRole("button", { name: /Roll Grit/ })
    .click();
  await actOn(gm, "setThread", CASKET, 7, "fragile");
  await actOn(gm, "setThread", CASKET, 5, "failing");
  await casket.locator(".look-failing").first().waitFor();
  await setTheme(player, "light");
  await casket.locator(".thread-panel").screenshot(picture("threads.png"));
  await closeWindow(casket);

  await setTheme(player, "dark");
  const pilot = await openActorSheet(player, PILOT);
  await showTab(pilot, "Grit");
  await pilot.screenshot(picture("grit.png"));

  await gm.evaluate(async () => void (await game.penance.open.mission()));
  await gm.locator("#penance-mission").screenshot(picture("mission.png"));
  await gm.evaluate(async () => void (await game.penance.open.crew()));
  await gm.locator(".penance-crew-builder").screenshot(picture("crew-builder.png"));
});

test("the deck builder", async ({ server }) => {
  const player = await server.join("Player1", {
    theme: "dark",
    context: { viewport: { width: 1366, height: 768 } },
  });
  await player.evaluate(
    async (name) => void (await game.penance.open.deck(game.actors.getName(name))),
    CASKET,
  );
  const builder = player.locator(".penance-deck-builder");
  await builder.getByRole("radio", { name: "Weapons" }).check();
  await builder.locator(".builder-preview li").nth(3).waitFor();
  await builder.screenshot({ ...picture("deck-builder.jpg"), quality: 85 });
});

test("the action bar", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const player = await server.join("Player1", {
    theme: "dark",
    context: { viewport: { width: 1366, height: 768 } },
  });
  await gm.evaluate(async (name) => {
    const scene = game.scenes.active;
    const [own, foe] = [name, "Toll Reaver"].map((token) => scene.tokens.getName(token));
    await foe.update({ x: own.x, y: own.y + scene.grid.size });
    const fight = await Combat.create({ active: true });
    const combatants = [own, foe].map(({ id, actorId }, place) => ({
      tokenId: id,
      actorId,
      sceneId: scene.id,
      initiative: 2 - place,
    }));
    await fight.createEmbeddedDocuments("Combatant", combatants);
    await fight.startCombat();
  }, CASKET);
  await actOn(gm, "setThread", "Anvil's Oath", 3, "severed");
  await actOn(gm, "giveWound", PILOT, "crackedRib");
  await actOn(gm, "applyDamage", CASKET, 7, { heat: 1 });

  await player.locator("#penance-bar .target").first().click();
  await forceDice(player, { 6: [4, 4, 4, 3, 1, 5, 3] });
  await player.locator("#penance-bar .attack.ready").first().click();
  await lastMessage(player).locator(".attack-report").waitFor({ state: "attached" });
  await player.locator('#penance-bar .budget[aria-valuenow="3"]').waitFor();
  await player.locator("#penance-bar .attack:not([aria-disabled])").waitFor();
  await player.screenshot({ ...picture("bar.jpg"), quality: 85 });
});

/** With no first view, a scene is drawn whole. */
const clearFirstView = (gm) =>
  gm.evaluate(async () => void (await game.scenes.active.update({ initial: { scale: null } })));

test("the battlefield", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await clearFirstView(gm);
  const player = await server.join("Player1", {
    theme: "dark",
    context: { viewport: { width: 1366, height: 900 } },
  });
  await gm.evaluate(async (name) => {
    const scene = game.scenes.active;
    const { id: tokenId, actorId } = scene.tokens.getName(name);
    const fight = await Combat.create({ active: true });
    await fight.createEmbeddedDocuments("Combatant", [
      { tokenId, actorId, sceneId: scene.id, initiative: 1 },
    ]);
    await fight.startCombat();
  }, CASKET);
  await player.getByText("Your turn", { exact: true }).waitFor();
  await player.locator("[data-highlight] > *").first().waitFor();
  await player.locator("#board .scene").screenshot({
    ...picture("battlefield.jpg"),
    quality: 80,
    style: "#penance-bar, #penance-party { display: none !important }",
  });
});

test("units and scenarios", async ({ startServer }) => {
  const server = await startServer({ world: "empty" });
  const gm = await server.join("Gamemaster", {
    theme: "dark",
    context: { viewport: { width: 1366, height: 900 } },
  });
  await importScenario(gm, "The Reliquary Ruins");
  await clearFirstView(gm);
  await server.reload(gm);
  await gm.getByRole("button", { name: "Begin", exact: true }).waitFor();
  await gm
    .locator("#board .scene")
    .screenshot({ ...picture("scenario.jpg"), quality: 80, style: ".penance-dock { visibility: hidden }" });

  await importScenario(gm, "The Iron Saint");
  await gm.evaluate(async () => {
    await ChatMessage.deleteDocuments([], { deleteAll: true });
    for (const token of game.scenes.active.tokens.filter(({ actor }) => actor.hasPlayerOwner))
      await token.move({ x: token.x, y: token.y - 400, action: "displace" });
  });
  await stackBehaviour(gm, "The Iron Saint", ["Defensive Scripture", "Zealous Strike", "Taint Pulse"]);
  await gm.locator(".scoreboard", { hasText: "Iron Saint" }).getByRole("button").click();
  await gm.locator("#penance-bar .on-turn").waitFor();
  await gm.evaluate(async () => void (await game.combat.update({ turn: 4 })));
  await gm.locator(".plan-step", { hasText: "Taint Pulse" }).waitFor();
  await gm.screenshot({ ...picture("units.jpg"), quality: 80 });
});

test("the hand and the defender's choice", async ({ startServer }) => {
  const server = await startServer({ world: "empty" });
  const gm = await server.join("Gamemaster", { canvas: false });
  await importDuel(gm);
  await stack(gm, CANDLE, "hand", [
    ...["church/blood-offering", "church/divine-judgment", "church/righteous-wrath"],
    ...["longsword/slash", "longsword/parry", "kite-shield/shield-charge", "universal/wardens-pivot"],
  ]);
  await stack(gm, MEASURE, "hand", [
    ...["dwarves/stone-skin", "dwarves/thundering-blow", "dwarves/unbreakable"],
    ...["kite-shield/shield-block", "dwarves/runic-armor", "warhammer/slam"],
  ]);
  await actOn(gm, "setThread", CANDLE, 6, "severed");
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  await beginDuel(gm);
  const context = { viewport: { width: 1366, height: 768 } };
  const [church, guild] = await Promise.all([
    server.join("Player1", { theme: "dark", context }),
    server.join("Player2", { theme: "light", context }),
  ]);

  await church.locator("#penance-bar .target").click();
  await handCard(church, "Blood Offering").click();
  await lastMessage(church).locator(".played-card").waitFor();
  await church.locator(".hand:not([aria-disabled]) .hand-card", { hasText: "Divine Judgment" }).hover();
  await church.screenshot({ ...picture("hand.jpg"), quality: 85 });

  await forceDice(church, striking([3, 3]));
  await handCard(church, "Divine Judgment").click();
  await button(guild.locator(".owed"), "Defend").click();
  const defence = guild.locator(".penance-defence");
  await defence.getByRole("radio", { name: /Stone Skin/ }).check();
  await defence.getByRole("checkbox").last().check();
  await defence.getByText("From hand: 1.").waitFor();
  await defence.screenshot(picture("defend.png"));
});

test("the settlement", async ({ server }) => {
  const gm = await server.join("Gamemaster", { theme: "dark", canvas: false });
  await gm.evaluate(async () => {
    const { settlement } = game.penance;
    const system = { population: 22, scrap: 4 };
    const town = await Actor.create({ name: "Ashfall", type: "settlement", system });
    await settlement.enlist(town, game.actors.filter(({ type }) => type === "pilot").slice(0, 4));
    for (const building of ["forge", "market", "chapel", "mine"])
      await settlement.setBuilding(town, building, true);
  });
  const sheet = await openActorSheet(gm, "Ashfall");
  await showTab(sheet, "Buildings");
  await sheet.screenshot(picture("settlement.png"));
});
