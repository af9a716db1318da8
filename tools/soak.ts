import { parseArgs } from "node:util";
import { command, ToolError } from "./support/command";
import { runOnFreshBuild } from "./support/fresh-build";

function atLeast(least: number, option: string, typed: string): string {
  if (/^\d{1,9}$/.test(typed) && Number(typed) >= least) return typed;
  throw new ToolError(`--${option} takes a whole number from ${least}, not "${typed}".`);
}

await command(import.meta.url, "npm run soak -- [--seed N] [--commands N]", async () => {
  const { values } = parseArgs({
    options: { seed: { type: "string", default: "1" }, commands: { type: "string", default: "2000" } },
  });
  await runOnFreshBuild("vitest", ["run", "test/soak", "--disable-console-intercept"], {
    SOAK_SEED: atLeast(0, "seed", values.seed),
    SOAK_COMMANDS: atLeast(50, "commands", values.commands),
  });
});
