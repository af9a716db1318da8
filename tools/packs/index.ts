import path from "node:path";
import { readLibrary } from "../builder/cards";
import { readManifest } from "../support/manifest";
import { assemble, type Pack } from "./assemble";
import { cardDrafts } from "./card-items";
import { derivedDrafts } from "./derived";
import { resolveLinks } from "./links";
import { longTableDrafts } from "./long-tables";
import { manualDrafts } from "./manual";
import { type Drafts, readSources } from "./sources";
import { loadSystemModels } from "./system-models";
import { readWords } from "./words";

/**
 * The packs' documents, whole and checked. They come from the YAML in `root`'s packs/, from the rule tables, the card library
 * and from the manual in its docs/. `packageDir` has the manifest and the language file.
 */
export async function preparePacks(
  root: string,
  packageDir: string,
  library = readLibrary(path.join(root, "cards")),
): Promise<Pack[]> {
  const manifest = readManifest(packageDir);
  const words = readWords(path.join(packageDir, "lang/en.json"));
  const origins = [
    readSources(path.join(root, "packs"), manifest.packs),
    derivedDrafts(words),
    longTableDrafts(),
    cardDrafts(library),
    manualDrafts(path.join(root, "docs")),
  ];
  const drafts: Drafts = Object.fromEntries(
    manifest.packs.map(({ name }) => [name, origins.flatMap((origin) => origin[name] ?? [])]),
  );
  return resolveLinks(assemble(drafts, manifest, await loadSystemModels(words)));
}
