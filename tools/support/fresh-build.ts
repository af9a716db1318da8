import { spawnSync } from "node:child_process";
import path from "node:path";
import { build } from "../build";
import { ToolError } from "./command";
import { inScratchFolder, ROOT } from "./files";

const RUNNERS = { playwright: "@playwright/test/cli.js", vitest: "vitest/vitest.mjs" };

/** Runs tests on a fresh build of its own, so that nothing rebuilt meanwhile can disturb a long run. */
export async function runOnFreshBuild(
  runner: keyof typeof RUNNERS,
  args: string[],
  settings: Record<string, string> = {},
): Promise<void> {
  await inScratchFolder(async (folder) => {
    const built = await build({ outDir: path.join(folder, "dist") });
    const cli = path.join(ROOT, "node_modules", RUNNERS[runner]);
    const env = { ...process.env, ...settings, PENANCE_PACKAGE: built };
    const { status } = spawnSync(process.execPath, [cli, ...args], {
      cwd: ROOT,
      stdio: "inherit",
      env,
    });
    if (status !== 0) throw new ToolError("The run failed.");
  });
}
