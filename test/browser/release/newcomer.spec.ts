import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "../harness";
import { lastMessage } from "../page-helpers";
import { CASKET, damageDialog, openDamage, submitDamage } from "../penance/support";

test("a newcomer who follows the printed address and the page's hint sees a thread snap", async ({
  page,
  packageDir,
}) => {
  const start = spawn(process.execPath, [
    "--import",
    "tsx",
    "tools/start.ts",
    "--port",
    "0",
    "--package",
    packageDir,
  ]);
  const stopped = once(start, "exit");
  let printed = "";
  start.stdout.on("data", (text) => (printed += text));
  try {
    // A busy machine is slow to start a process.
    await expect
      .poll(() => printed, { timeout: 60_000 })
      .toMatch(/Player +http:\/\/127\.0\.0\.1:\d+\/game\?user=Player1/);
    await page.goto(printed.match(/GM +(\S+)/)[1]);
    await expect(page.getByText("Type 12, tick Critical and apply it")).toBeVisible();

    await openDamage(page, CASKET);
    await damageDialog(page).getByLabel("Critical").check();
    await submitDamage(page, "12");
    await expect(lastMessage(page).locator(".major")).toContainText("snaps");
  } finally {
    start.kill();
    await stopped;
  }
});
