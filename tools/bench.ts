import { parseArgs } from "node:util";
import { command } from "./support/command";
import { runOnFreshBuild } from "./support/fresh-build";

await command(import.meta.url, "npm run bench", async () => {
  parseArgs({});
  await runOnFreshBuild("playwright", ["test", "--config", "test/bench/playwright.config.ts"]);
});
