// Sees that the browser tests have a browser, and fails if they can't: they are never skipped.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "@playwright/test";
import { findBrowser } from "./browser";
import { command, ToolError } from "./support/command";

function run(program: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { stdio: "inherit", env }).status === 0;
}

/** Ubuntu is left out: its package only points to a snap. */
function installDebianPackage(): boolean {
  const isDebian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (!isDebian || process.getuid?.() !== 0) return false;
  console.log("No browser found. Installing Debian's Chromium.");
  const install = (name: string): boolean =>
    run("apt-get", "install", "-y", "--no-install-recommends", name, "fonts-liberation");
  return run("apt-get", "update") && ["chromium-headless-shell", "chromium"].some(install);
}

function downloadWithPlaywright(): boolean {
  console.log("No browser found. Downloading Playwright's Chromium.");
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  return run(process.execPath, cli, "install", "chromium");
}

await command(import.meta.url, "tsx tools/ensure-browser.ts", () => {
  const installed = findBrowser();
  if (installed && !existsSync(installed))
    throw new ToolError(`CHROME_PATH is ${installed}, which is missing.`);
  if (installed ?? existsSync(chromium.executablePath())) return;
  if (installDebianPackage() || downloadWithPlaywright()) return;
  throw new ToolError("The browser tests need Chromium or Chrome. Install one, or name it in CHROME_PATH.");
});
