import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { ToolError } from "../support/command";
import { listFiles, writeFile } from "../support/files";
import { SYSTEM_ID } from "../support/manifest";

/** A build removes whatever else is in its folder, so it only takes an empty one or an earlier build's. */
export function checkDestination(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new ToolError(`${folder} is a file. Build into a folder.`);
  const entries = readdirSync(folder);
  const isBuild = entries.includes(`${SYSTEM_ID}.mjs`) && entries.includes("system.json");
  if (entries.length > 0 && !isBuild) {
    throw new ToolError(`${folder} holds something other than a build. Choose an empty folder.`);
  }
}

/**
 * Makes `destination` the same as `source`, apart from the files that `keep` picks. Unchanged files are not
 * written, so that Foundry's hot reload sees only real changes.
 */
export function deliver(source: string, destination: string, keep: (file: string) => boolean): void {
  const files = listFiles(source);
  for (const file of listFiles(destination)) {
    if (!keep(file) && !files.includes(file)) rmSync(path.join(destination, file));
  }
  for (const file of files) {
    if (keep(file)) continue;
    const content = readFileSync(path.join(source, file));
    const target = path.join(destination, file);
    if (!existsSync(target) || !content.equals(readFileSync(target))) writeFile(target, content);
  }
}
