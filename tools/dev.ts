// Rebuilds dist/ on every edit. Each build is a process of its own, because the packs are made from the
// rules and the data models, which one process would load only once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, watch } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { command } from "./support/command";
import { DIST, ROOT, typedPath } from "./support/files";

const CODE = ["src", "styles", "templates", "lang", "assets"];
const CONTENT = ["packs", "cards", "tables", "docs"];
const SETTLE_MS = 100;

async function runBuild(outDir: string, keepPacks: boolean): Promise<boolean> {
  const options = ["--out", outDir, "--source-map", ...(keepPacks ? ["--keep-packs"] : [])];
  const args = ["--import", "tsx", "tools/build.ts", ...options];
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" });
  await once(child, "exit");
  return child.exitCode === 0;
}

await command(import.meta.url, "npm run dev -- [--out DIR]", async () => {
  const { values } = parseArgs({ options: { out: { type: "string" } } });
  const outDir = values.out === undefined ? DIST : typedPath(values.out);
  const edited = new Set(CONTENT);
  const edits = new EventTarget();
  function notice(name: string): void {
    edited.add(name);
    edits.dispatchEvent(new Event("edit"));
  }
  for (const folder of [...CODE, ...CONTENT].filter((name) => existsSync(path.join(ROOT, name)))) {
    watch(path.join(ROOT, folder), { recursive: true }, () => {
      notice(folder);
    });
  }
  watch(ROOT, (_event, file) => {
    if (file === "system.json") notice("packs");
  });

  console.log(
    "Rebuilding on every edit; the packs only when packs/, cards/, tables/, docs/ or system.json changes. Ctrl+C stops it.",
  );
  let arePacksStale = false;
  for (;;) {
    if (edited.size === 0) await once(edits, "edit");
    await delay(SETTLE_MS);
    arePacksStale ||= CONTENT.some((folder) => edited.has(folder));
    edited.clear();
    if (await runBuild(outDir, !arePacksStale)) arePacksStale = false;
  }
});
