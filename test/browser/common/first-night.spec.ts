import { expect, test } from "../harness";
import { messages, forceDice, notice, systemOf } from "../page-helpers";
import { closeWindow, openTab, selectTokens, sidebarEntry, token } from "../gestures";
import { CASKET, PILOT, severed } from "../penance/support";

test("a new world offers the starter mission once, and one click imports it", async ({ startServer }) => {
  const server = await startServer({ generation: 14, world: "empty" });
  const gm = await server.join("Gamemaster");
  const offer = gm.getByRole("button", { name: "Import the starter mission" });
  await expect(offer).toBeVisible();
  await server.reload(gm);

  await offer.click();
  await expect(token(gm, CASKET)).toBeAttached();
  await expect(gm.locator(".application", { hasText: "Gallowmere" }).last()).toBeVisible();
  await offer.click();
  await expect(notice(gm, "already in this world")).toBeVisible();

  await expect(messages(gm)).toHaveCount(1);
  await expect.poll(() => gm.evaluate(() => game.settings.get("penance", "extent"))).toBe("threads");
  await expect
    .poll(() => gm.evaluate((name) => fromUuidSync(game.actors.getName(name).system.casket).name, PILOT))
    .toBe(CASKET);
});

test("a new world that chooses the GRIT SYSTEM reloads with none of Penance on show", async ({
  startServer,
}) => {
  const server = await startServer({ world: "empty" });
  const gm = await server.join("Gamemaster", { canvas: false });
  await gm.getByRole("button", { name: "The GRIT SYSTEM" }).click();
  await Promise.all([gm.waitForEvent("load"), gm.getByRole("button", { name: "Yes" }).click()]);

  const settings = await openTab(gm, "Settings");
  await expect(settings.getByRole("group", { name: "Penance" }).locator("label")).toHaveText([
    "Game",
    "Who rolls checks",
  ]);
  expect(server.dump().actors).toEqual([]);
});

test("a journal's buttons deal damage and call for Grit, and a mistyped one says what is wrong", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const content =
    "<p>[[/damage 1d4+1 critical]] [[/grit capsuleBreach]]{Claws <3} [[/damage lots]] [[/grit boredom]]</p>";
  await gm.evaluate(
    (content) =>
      JournalEntry.create({ name: "Ambush", pages: [{ name: "Page", type: "text", text: { content } }] }),
    content.replace("<3", "&lt;3"),
  );
  await selectTokens(gm, CASKET);
  await (await sidebarEntry(gm, "Journal", "Ambush")).click();
  const journal = gm.locator(".application", { has: gm.locator(".penance-journal-button") });

  await forceDice(gm, { 4: [3], 10: [5] });
  await journal.getByRole("button", { name: "1d4+1 damage (Critical)" }).click();
  await expect.poll(() => systemOf(gm, CASKET, "hp.value")).toBe(40);
  await expect.poll(() => severed(gm, CASKET)).toEqual([5]);

  await journal.getByRole("button", { name: "Claws <3" }).press("Enter");
  await expect.poll(async () => (await systemOf(gm, PILOT, "pending")).at(-1).trigger).toBe("capsuleBreach");

  await journal.getByRole("button", { name: "/damage lots" }).click();
  await expect(notice(gm, "“lots” is not a number or a dice formula")).toBeVisible();
  await journal.getByRole("button", { name: "/grit boredom" }).click();
  await expect(notice(gm, "“boredom” is not a trigger")).toBeVisible();
  await closeWindow(journal);
});
