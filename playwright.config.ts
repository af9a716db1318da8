import { defineConfig } from "@playwright/test";
import { DESKTOP } from "./test/browser/harness/page-pool";
import { findBrowser } from "./tools/browser";

export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  outputDir: process.env.PENANCE_RESULTS ?? "test-results",
  globalSetup: "./test/support/global-setup.ts",
  fullyParallel: true,
  // One more than CI has cores, as a test spends part of its time waiting.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // These limits only end a test that is stuck. They are wide so that a busy machine fails nothing.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: DESKTOP,
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--disable-gpu",
        // A test's page is gone before optimising its scripts would pay.
        "--js-flags=--no-maglev --no-turbofan --no-allocation-site-pretenuring --min-semi-space-size=32 --no-flush-bytecode --single-threaded-gc",
      ],
    },
  },
});
