import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "../build";
import { ToolError } from "./command";
import { inScratchFolder, ROOT } from "./files";

/** Runs Playwright on a fresh build of its own, so that nothing rebuilt meanwhile can disturb a long run. */
export async function runOnFreshBuild(args: string[], settings: Record<string, string> = {}): Promise<void> {
  await inScratchFolder(async (folder) => {
    const built = await build({ outDir: path.join(folder, "dist") });
    const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
    const env = { ...process.env, ...settings, PENANCE_PACKAGE: built };
    const { status } = spawnSync(process.execPath, [cli, "test", ...args], {
      cwd: ROOT,
      stdio: "inherit",
      env,
    });
    if (status !== 0) throw new ToolError("The run failed.");
  });
}
