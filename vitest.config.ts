import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/actions/harness/reset.ts",
    maxWorkers: "100%",
    // Tests share nothing but compiled code, as each tab has a context of its own.
    isolate: false,
    // Tabs make much short-lived garbage.
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: 60_000,
  },
});
