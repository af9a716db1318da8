import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { bundleCards } from "./builder/cards";
import { checkDestination, deliver } from "./builder/deliver";
import { resolveReferences } from "./builder/references";
import { bundleScripts } from "./builder/scripts";
import { bundleTables } from "./builder/tables";
import { bundleTemplates } from "./builder/templates";
import { CREW_TOKENS } from "./builder/tokens";
import { preparePacks } from "./packs";
import { compilePacks } from "./packs/compile";
import { command } from "./support/command";
import { DIST, inScratchFolder, ROOT, typedPath } from "./support/files";

export interface BuildOptions {
  outDir?: string;
  sourceMap?: boolean;
  /** Leave the compiled packs as they are: a running Foundry holds them open. */
  keepPacks?: boolean;
}

const COPIED = ["system.json", "LICENSE", "templates", "lang", "assets"];
/** Of what the package bundles: where each goes, and where it is among the modules. */
const LICENCES = {
  "fonts/LICENSE-cinzel": "@fontsource/cinzel/LICENSE",
  "fonts/LICENSE-anton": "@fontsource/anton/LICENSE",
  "licenses/klona": "klona/license",
  "licenses/valibot": "valibot/LICENSE.md",
};

/** Builds the package that Foundry loads, and returns its folder. A failed build leaves the last one whole. */
export async function build({ outDir = DIST, sourceMap, keepPacks }: BuildOptions = {}): Promise<string> {
  checkDestination(outDir);
  await inScratchFolder(async (stage) => {
    await bundleScripts(stage, sourceMap);
    for (const name of COPIED.filter((name) => existsSync(path.join(ROOT, name)))) {
      cpSync(path.join(ROOT, name), path.join(stage, name), { recursive: true });
    }
    bundleTemplates(stage);
    const library = bundleCards(stage);
    bundleTables(stage);
    for (const [to, from] of Object.entries(LICENCES))
      cpSync(path.join(ROOT, "node_modules", from), path.join(stage, to));
    const packs = await preparePacks(ROOT, stage, library);
    const packTexts = packs.map(({ path: origin, documents }) => ({
      origin,
      text: JSON.stringify(documents),
    }));
    resolveReferences(stage, [...packTexts, { origin: "crews", text: CREW_TOKENS.join(" ") }]);
    await compilePacks(packs, stage);
    deliver(stage, outDir, (file) => keepPacks === true && file.startsWith("packs/"));
  });
  return outDir;
}

await command(import.meta.url, "npm run build -- [--out DIR] [--source-map] [--keep-packs]", async () => {
  const { values } = parseArgs({
    options: {
      out: { type: "string" },
      "source-map": { type: "boolean" },
      "keep-packs": { type: "boolean" },
    },
  });
  const folder = await build({
    outDir: values.out === undefined ? DIST : typedPath(values.out),
    sourceMap: values["source-map"],
    keepPacks: values["keep-packs"],
  });
  console.log(`Built ${folder}`);
});
