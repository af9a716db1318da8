// What a tab loads of the system's script, for the tests and the benchmark.

import { statSync } from "node:fs";
import path from "node:path";
import { expect, type Server } from "../harness";
import { openTokenSheet, selectTokens } from "../gestures";
import { forceDice, lastMessage, snapping } from "../page-helpers";
import { CASKET, openDamage, submitDamage } from "./support";

/** Captures a script's path within the package. */
export const SYSTEM_SCRIPT = /\/systems\/penance\/(.+\.mjs)$/;

/** Does the main job in the starter world, and gives the scripts that either tab then holds, with their size. */
export async function scriptsOfMainJob(server: Server, packageDir: string) {
  // The browser stops listing what a page loads at 250.
  const initScript = () => performance.setResourceTimingBufferSize(10_000);
  const gm = await server.join("Gamemaster", { initScript });
  const player = await server.join("Player1", { initScript });
  const sheet = await openTokenSheet(player, CASKET);
  await selectTokens(gm, CASKET);
  for (const page of [gm, player]) await expect(page.locator("#penance-bar .console")).toBeVisible();

  await forceDice(gm, snapping(3));
  await openDamage(gm, CASKET);
  await submitDamage(gm, "12");
  await forceDice(player, { 20: [13], 6: [2], 10: [1] });
  await sheet.getByRole("status").getByRole("button", { name: "Roll Grit" }).click();
  for (const page of [gm, player]) await expect(lastMessage(page)).toContainText("Full Wound");

  const addresses = await Promise.all(
    [gm, player].map((page) =>
      page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)),
    ),
  );
  const files = [...new Set(addresses.flat())].flatMap((address) => SYSTEM_SCRIPT.exec(address)?.[1] ?? []);
  return { files, bytes: bytesOf(packageDir, files) };
}

export function bytesOf(packageDir: string, files: string[]) {
  return files.reduce((sum, file) => sum + statSync(path.join(packageDir, file)).size, 0);
}
