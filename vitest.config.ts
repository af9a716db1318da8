import { defineConfig } from "vitest/config";

const IN_TABS = ["test/{actions,contract,sandbox,soak}/**/*.test.ts"];

/** Tests make much short-lived garbage, and memory is cheaper than collecting it. */
const ROOMY_HEAP = ["--min-semi-space-size=64", "--max-semi-space-size=64", "--initial-old-space-size=1024"];

/** Every core has a worker, so helper threads would only take turns with it. */
const NO_SPARE_CORE = ["--single-threaded-gc"];

/** V8 optimises for one context at a time, and a tab is gone before that would pay. Its bytecode serves the next. */
const SHORT_LIVED_CODE = ["--no-allocation-site-pretenuring", "--no-flush-bytecode", "--no-turbo-inlining"];
const IS_LONG_SOAK = "SOAK_COMMANDS" in process.env;

/** Optimises only what has run for so long, such as the DOM that all tabs share. Node 22 has no such flag. */
const optimiseAfter = (bytes: number) =>
  process.versions.node.startsWith("20.") ? [`--interrupt-budget=${bytes}`] : [];

const COMMON = {
  // Tests share nothing but compiled code, as each tab has a context of its own.
  isolate: false,
  // This only ends a test that is stuck. It is wide so that a busy machine fails nothing.
  testTimeout: 180_000,
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...COMMON,
          name: "tabs",
          include: IN_TABS,
          globalSetup: "test/support/global-setup.ts",
          setupFiles: "test/actions/harness/reset.ts",
          execArgv: IS_LONG_SOAK
            ? ROOMY_HEAP
            : [...ROOMY_HEAP, ...NO_SPARE_CORE, ...SHORT_LIVED_CODE, ...optimiseAfter(3_000_000)],
        },
      },
      {
        test: {
          ...COMMON,
          name: "plain",
          include: ["test/**/*.test.ts"],
          exclude: IN_TABS,
          execArgv: [...ROOMY_HEAP, ...NO_SPARE_CORE, ...optimiseAfter(1_000_000)],
        },
      },
    ],
  },
});
