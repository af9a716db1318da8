import { expect, test } from "../../harness";
import { actOn, messages, forceDice, lastMessage, notice, snapping, systemOf } from "../../page-helpers";
import { writesOf } from "../../../support/actions";
import { closeWindow, dragEntry, openActorSheet, openTab, openTokenSheet } from "../../gestures";
import { CASKET, PILOT } from "../support";

/** Drops a document on a sheet as a compendium's window would. */
const dropData = (sheet, data) =>
  sheet.locator(".sheet-frame").evaluate((frame, data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(data));
    frame.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, data);

const threadCount = (page, name) =>
  page.evaluate((name) => game.actors.getName(name).itemTypes.thread.length, name);

test("a new casket is ready to fight, and a drop either way round links it", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const made = await gm.evaluate(async () => {
    await Actor.create({ name: "Novice", type: "pilot" });
    const casket = await Actor.create({ name: "Fresh", type: "casket", system: { class: "colossus" } });
    await game.scenes.active.createEmbeddedDocuments("Token", [
      (await casket.getTokenDocument({ x: 300, y: 100 })).toObject(),
    ]);
    const { bar1, bar2, actorLink } = casket.prototypeToken;
    const threads = casket.items.map(({ system }) => `${system.number} ${system.state}`);
    return {
      hp: casket.system.hp,
      bars: [bar1.attribute, bar2.attribute],
      actorLink,
      threads,
      uuid: casket.uuid,
    };
  });
  expect(made).toMatchObject({ hp: { value: 60, max: 60 }, bars: ["hp", "heat"], actorLink: false });
  expect(made.threads).toEqual(Array.from({ length: 10 }, (_, index) => `${index + 1} intact`));

  const casketSheet = await openActorSheet(gm, "Fresh");
  await expect(casketSheet).toContainText("No pilot. Drop one here");
  await casketSheet.getByRole("combobox", { name: "Class" }).selectOption("Scout");
  await expect(casketSheet.getByRole("spinbutton", { name: "HP" })).toHaveValue("36");
  await dragEntry(gm, "Actors", "Novice", casketSheet.locator(".heading"));
  await gm.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
  await expect(casketSheet.locator(".partner")).toContainText("Novice");
  await expect.poll(() => gm.evaluate(() => game.scenes.active.tokens.getName("Fresh").actorLink)).toBe(true);
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Fresh").prototypeToken.actorLink))
    .toBe(true);
  await closeWindow(casketSheet);

  const pilotSheet = await openActorSheet(gm, PILOT);
  await dragEntry(gm, "Actors", "Fresh", pilotSheet.locator(".heading"));
  await expect(pilotSheet.locator(".partner")).toContainText("Fresh");
  await expect
    .poll(async () => [await systemOf(gm, PILOT, "casket"), await systemOf(gm, "Novice", "casket")])
    .toEqual([made.uuid, ""]);
});

test("a pilot dropped on an unlinked token's sheet is linked to its casket in the sidebar", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await dragEntry(gm, "Actors", PILOT, (await openTokenSheet(gm, "Toll Reaver")).locator(".heading"));
  await gm.getByRole("dialog").getByRole("button", { name: "No" }).click();
  await expect
    .poll(() => systemOf(gm, PILOT, "casket"))
    .toBe(await gm.evaluate(() => game.actors.getName("Toll Reaver").uuid));
});

test("a player, who cannot drag actors, unlinks and links their own by keyboard", async ({ server }) => {
  await server.join("Gamemaster", { canvas: false });
  const player = await server.join("Player1", { canvas: false });
  const sheet = await openActorSheet(player, PILOT);
  await sheet.getByRole("button", { name: "Unlink" }).press("Enter");
  await sheet.getByRole("button", { name: "Choose a casket" }).press("Space");

  const window = player.locator(".penance-window");
  await expect(window.getByRole("option")).toHaveText([CASKET]);
  await window.getByRole("button", { name: "Link" }).press("Enter");
  await expect(sheet.locator(".partner")).toContainText(CASKET);

  await sheet.getByRole("tabpanel", { name: "Grit" }).press("Tab");
  await expect(sheet.getByRole("button", { name: "Roll Grit" })).toBeFocused();
});

test("a waiting check stays with the pilot who was hit, and its message explains itself when they are gone", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await forceDice(gm, snapping(3, 4));
  await actOn(gm, "applyDamage", CASKET, 12);
  const sheet = await openActorSheet(gm, CASKET);

  await dragEntry(gm, "Actors", "Brannoch Coalhand", sheet.locator(".heading"));
  await expect(sheet.locator(".partner")).toContainText("Brannoch Coalhand");
  await expect(sheet.getByText("Waiting to be rolled")).toHaveCount(0);
  await expect.poll(() => systemOf(gm, PILOT, "pending")).toHaveLength(2);
  await openTab(gm, "Chat");
  await expect(
    messages(gm)
      .first()
      .getByRole("button", { name: /Roll Grit/ }),
  ).toContainText(PILOT);

  await gm.evaluate(
    (names) => Actor.deleteDocuments(names.map((name) => game.actors.getName(name).id)),
    [PILOT, "Brannoch Coalhand"],
  );
  await expect(sheet).toContainText("No pilot. Drop one here");
  await expect(messages(gm).first()).toContainText(`${PILOT} is no longer in this world`);
  await actOn(gm, "applyDamage", CASKET, 12);
  await expect(lastMessage(gm)).toContainText("Right Ring snaps");
});

test("what does not belong on a casket is refused, and it always keeps ten threads", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const sheet = await openActorSheet(gm, CASKET);
  const heading = sheet.locator(".heading");

  await dragEntry(gm, "Actors", "Winter Briar", heading);
  await expect(notice(gm, "Winter Briar does not belong on this sheet")).toBeVisible();

  const uuids = await gm.evaluate(async () => ({
    journal: game.journal.contents[0].uuid,
    thread: (await Item.create({ name: "Eleventh", type: "thread" })).uuid,
    packedCasket: (await game.packs.get("penance.units").getDocuments()).find(({ type }) => type === "casket")
      .uuid,
    weapon: (await game.packs.get("penance.weapons").getDocuments()).find(
      ({ name }) => name === "Mercy Knife",
    ).uuid,
  }));
  const writes = await writesOf(server, async () => {
    await dropData(sheet, { type: "JournalEntry", uuid: uuids.journal });
    await dropData(sheet, { type: "Item", uuid: uuids.thread });
    await expect(notice(gm, "A casket has exactly ten threads")).toBeVisible();
  });
  expect(writes).toEqual([]);
  await dropData(sheet, { type: "Item", uuid: uuids.weapon });
  await expect
    .poll(() => gm.evaluate((name) => game.actors.getName(name).items.getName("Mercy Knife")?.type, CASKET))
    .toBe("weapon");

  await gm.evaluate(async (name) => {
    const casket = game.actors.getName(name);
    await casket.itemTypes.thread[0].delete();
    await casket.createEmbeddedDocuments("Item", [{ name: "Spare", type: "thread" }]);
  }, CASKET);
  await expect.poll(() => threadCount(gm, CASKET)).toBe(10);
  await closeWindow(sheet);

  const pilotSheet = await openActorSheet(gm, PILOT);
  await dropData(pilotSheet, { type: "Actor", uuid: uuids.packedCasket });
  await expect(notice(gm, "Import it into the world first")).toBeVisible();
  await expect(pilotSheet.locator(".partner")).toContainText(CASKET);
});
