import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { build } from "./build";
import { manifestAddresses, originOf, releaseTag, repositoryUrl, ZIP_NAME } from "./builder/addresses";
import { command } from "./support/command";
import { inScratchFolder, listFiles, ROOT, writeFile } from "./support/files";
import { readManifest } from "./support/manifest";

/** LevelDB makes these anew whenever it opens a pack. */
const LEVELDB_LITTER = /^packs\/.+\/(LOCK|LOG|LOG\.old)$/;

/** Writes the zip of a built package, and the manifest that Foundry installs. Returns the addresses it gave. */
export function makeRelease(built: string, outDir: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const source = readManifest(ROOT);
  const addresses = manifestAddresses(repositoryUrl(env, originOf(ROOT)), releaseTag(env, source.version));
  const manifest = `${JSON.stringify({ ...source, ...addresses }, null, 2)}\n`;
  const files = listFiles(built)
    .filter((file) => !LEVELDB_LITTER.test(file))
    .map((file) => [file, readFileSync(path.join(built, file))] as const);
  const entries = { ...Object.fromEntries(files), "system.json": Buffer.from(manifest) };
  writeFile(path.join(outDir, ZIP_NAME), zipSync(entries, { level: 9 }));
  writeFile(path.join(outDir, "system.json"), manifest);
  return addresses;
}

await command(import.meta.url, "npm run package", async () => {
  parseArgs({});
  const outDir = path.join(ROOT, "release");
  const { manifest } = await inScratchFolder(async (folder) =>
    makeRelease(await build({ outDir: folder }), outDir, process.env),
  );
  console.log(`Wrote ${ZIP_NAME} and system.json in ${outDir}`);
  console.log(
    manifest
      ? `Once they are published, Foundry installs from ${manifest}`
      : "There is no GitHub repository to name, so the manifest has no addresses: unpack the zip into Data/systems/penance.",
  );
});
