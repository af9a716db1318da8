import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: process.env.PENANCE_RESULTS ?? "../../test-results",
  globalSetup: "../support/global-setup.ts",
  workers: 1,
  timeout: 600_000,
  reporter: [["./table-reporter.ts"], ["list"]],
});
