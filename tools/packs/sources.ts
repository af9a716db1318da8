import { readFileSync } from "node:fs";
import path from "node:path";
import { load, YAMLException } from "js-yaml";
import { failOn, ToolError } from "../support/command";
import { listFiles } from "../support/files";
import type { PackEntry } from "../support/manifest";
import { type Data, isData, listOf } from "./data";
import { kindOf } from "./kinds";

/** Documents as they are written, by the name of their pack. Each has a `slug`, which gives it its id. */
export type Drafts = Record<string, Data[]>;

const EXTENSION = ".yaml";

export function readDraft(file: string): Data {
  try {
    const draft = load(readFileSync(file, "utf8"), { filename: file });
    if (!isData(draft)) throw new ToolError(`${file} must hold one document.`);
    return { ...draft, slug: path.basename(file, EXTENSION) };
  } catch (error) {
    throw error instanceof YAMLException ? new ToolError(error.message) : error;
  }
}

/**
 * Reads `<pack>/<slug>.yaml` for each pack. An Adventure's documents are in that file, or beside it in
 * `<pack>/<slug>/<collection>/`. A YAML or JSON file that no pack would take is an error, never skipped.
 */
export function readSources(folder: string, packs: readonly PackEntry[]): Drafts {
  const unread = new Set(listFiles(folder).filter((file) => /\.(ya?ml|json)$/.test(file)));

  function take(parent: string): Data[] {
    const files = [...unread].filter(
      (file) => path.posix.dirname(file) === parent && file.endsWith(EXTENSION),
    );
    for (const file of files) unread.delete(file);
    return files.map((file) => readDraft(path.join(folder, file)));
  }

  const drafts: Drafts = {};
  for (const { name, type } of packs) {
    drafts[name] = take(name);
    for (const adventure of type === "Adventure" ? drafts[name] : []) {
      for (const collection of Object.keys(kindOf(type).embedded)) {
        const beside = take(`${name}/${String(adventure.slug)}/${collection}`);
        adventure[collection] = [...listOf(adventure[collection]), ...beside];
      }
    }
  }
  failOn(`These are not ${EXTENSION} files in the folder of a pack that system.json lists:`, [...unread]);
  return drafts;
}
