import { existsSync, lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { command, ToolError } from "./support/command";
import { DIST, typedPath } from "./support/files";
import { SYSTEM_ID } from "./support/manifest";

const USAGE = "npm run link -- [Foundry's user data folder]";

/** Where Foundry keeps its user data unless it is told otherwise. */
export function usualDataFolder(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string): string {
  if (platform === "win32")
    return path.join(env.LOCALAPPDATA ?? path.join(home, "AppData/Local"), "FoundryVTT");
  if (platform === "darwin") return path.join(home, "Library/Application Support/FoundryVTT");
  return path.join(env.XDG_DATA_HOME ?? path.join(home, ".local/share"), "FoundryVTT");
}

/** Where the system belongs, given Foundry's user data folder or the `Data` or `Data/systems` inside it. */
export function systemFolder(given: string): string {
  const data = [path.join(given, "Data"), given, path.dirname(given)].find(
    (folder) => path.basename(folder) === "Data" && existsSync(folder) && existsSync(given),
  );
  if (!data)
    throw new ToolError(
      `${given} is not Foundry's user data folder: it has no Data folder.\nUsage: ${USAGE}`,
    );
  return path.join(data, "systems", SYSTEM_ID);
}

/** Points `link` at the built package. It replaces an older link, and never a real folder. */
export function linkPackage(packageDir: string, link: string): void {
  const existing = lstatSync(link, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink()) {
    throw new ToolError(`${link} is already there and is not a link. Uninstall or move it, then try again.`);
  }
  if (existing) unlinkSync(link);
  mkdirSync(path.dirname(link), { recursive: true });
  // On Windows a junction needs no administrator. Elsewhere the kind is ignored.
  symlinkSync(packageDir, link, "junction");
}

await command(import.meta.url, USAGE, async () => {
  const [typed, ...rest] = parseArgs({ allowPositionals: true }).positionals;
  if (rest.length > 0) throw new ToolError("Give one folder. Put quotes round a path that has spaces.");
  const link = systemFolder(
    typed ? typedPath(typed) : usualDataFolder(process.platform, process.env, homedir()),
  );
  const { build } = await import("./build");
  linkPackage(await build(), link);
  console.log(`Linked ${link} to ${DIST}. Restart Foundry to see the system.`);
});
