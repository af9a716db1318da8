import { writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const MANIFEST = {
  id: "penance-contract",
  title: "Penance: Foundry contract",
  description:
    "Checks what the Penance system assumes of Foundry. It creates and deletes documents, so use a scratch world.",
  version: "1.0.0",
  compatibility: { minimum: "13" },
  relationships: { systems: [{ id: "penance", type: "system" }] },
  esmodules: ["contract.mjs"],
};

/** Builds the checks as a module. For a real Foundry, `outDir` is `Data/modules/penance-contract`. */
export async function buildContractModule(outDir: string) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      outDir: path.resolve(outDir),
      emptyOutDir: false,
      minify: false,
      lib: {
        entry: fileURLToPath(new URL("module.ts", import.meta.url)),
        formats: ["es"],
        fileName: () => "contract.mjs",
      },
    },
  });
  await writeFile(path.join(outDir, "module.json"), JSON.stringify(MANIFEST, null, 2));
  return outDir;
}
