import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

const { launchOptions } = base.use;
// Scripts run as they do for a user.
const args = launchOptions.args.filter((flag) => !flag.startsWith("--js-flags"));

export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: process.env.PENANCE_RESULTS ?? "../../test-results",
  globalSetup: "../support/global-setup.ts",
  // Each figure is taken in a page that has loaded nothing before.
  use: { ...base.use, reusePages: false, launchOptions: { ...launchOptions, args } },
  workers: 1,
  timeout: 600_000,
  reporter: [["./table-reporter.ts"], ["list"]],
});
