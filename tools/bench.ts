import { parseArgs } from "node:util";
import { command } from "./support/command";
import { runOnFreshBuild } from "./support/playwright";

await command(import.meta.url, "npm run bench", async () => {
  parseArgs({});
  await runOnFreshBuild(["--config", "test/bench/playwright.config.ts"]);
});
