import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  use: { reusePages: false },
  testMatch: "pictures.ts",
  outputDir: "../../test-results",
  globalSetup: "../support/global-setup.ts",
});
