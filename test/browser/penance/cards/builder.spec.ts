import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { crew, world } from "../../../fixtures/worlds";
import { openActorSheet } from "../../gestures";
import { expect, test } from "../../harness";
import { button, showTab } from "../../page-helpers";

test.use({ world: world(crew(1, { faction: "church" })) });

async function importText(page: Page, text: string) {
  const chooser = page.waitForEvent("filechooser");
  await button(page.locator(".penance-deck-builder"), "Import").click();
  await (
    await chooser
  ).setFiles({ name: "Żar.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("a player builds a legal deck from nothing, prints it, and brings it back from a file", async ({
  server,
}) => {
  const player = await server.join("Player1");
  const sheet = await openActorSheet(player, "Casket1");
  await showTab(sheet, "Deck");
  await button(sheet, "Build a deck").click();
  const builder = player.locator(".penance-deck-builder");
  const [summary, submit] = [builder.locator(".builder-summary"), builder.locator('[type="submit"]')];
  const rows = builder.locator(".builder-list li");
  const tick = (name: string) => builder.getByRole("checkbox", { name, exact: true }).check();
  await expect(summary).toContainText(/30 HP\s+Legal/);

  await button(builder, "Clear").click();
  await expect(summary).toContainText("A deck takes 6 core cards, and this has 0.");
  await expect(submit).toBeDisabled();
  // The seventh and eighth become tactics.
  for (let row = 0; row < 8; row++) await rows.nth(row).getByRole("checkbox").check();
  await builder.getByRole("radio", { name: "Weapons" }).check();
  await tick("Greatsword");
  await builder.getByRole("searchbox").fill("damage");
  await expect(rows).toHaveCount(40);
  await builder.getByRole("searchbox").fill("kite shield");
  await builder.getByRole("searchbox").press("Enter");
  await expect(rows).toHaveCount(1);
  await expect(builder.locator(".builder-preview")).toContainText("Shield Charge");
  await tick("Kite Shield");
  await expect(summary).toContainText("Greatsword takes both hands");
  await builder.getByRole("checkbox", { name: "Kite Shield" }).uncheck();
  await expect(summary).toContainText(/26 HP\s+Legal.*Right Thumb 8 cards.*Left Thumb 8 cards/s);

  await player.evaluate(() => {
    const listen = ({ target }) =>
      target.contentWindow?.addEventListener("beforeprint", () => (window.printed = true));
    document.addEventListener("load", listen, { capture: true });
  });
  await button(builder, "Print").click();
  await player.waitForFunction(() => window.printed);
  await expect(player.frameLocator(".penance-print-frame").locator(".card-face")).toHaveCount(26);
  const download = player.waitForEvent("download");
  await button(builder, "Export").click();
  const file = await readFile(await (await download).path(), "utf8");

  await importText(player, "<html>");
  await expect(player.locator("#notifications")).toContainText("cannot be read as JSON");
  await expect(summary).toContainText("26 HP");
  await importText(player, '{"deck": {"blood-offering": 2, "<b>moon</b>": 1}}');
  await expect(summary).toContainText(/Unknown, and left out: “<b>moon<\/b>”.*2 HP\s+Not legal/s);
  await importText(player, file);
  await expect(summary).toContainText(/Read from Żar.json.*26 HP\s+Legal/s);
  await expect(sheet.getByRole("spinbutton", { name: "HP", exact: true })).toHaveValue("44");

  await submit.dblclick();
  await expect(builder).toHaveCount(0);
  await expect(sheet.getByRole("spinbutton", { name: "HP", exact: true })).toHaveValue("26");
  await expect(player.locator("#sidebar .chat-message", { hasText: "Has a new deck" })).toHaveCount(1);
  await button(sheet, "Remove").click();
  await expect(sheet.getByRole("spinbutton", { name: "HP", exact: true })).toHaveValue("44");
});
