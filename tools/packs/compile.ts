import path from "node:path";
// @ts-expect-error The package ships no types; `Compile` below states the one function that is used.
import { compilePack as untypedCompile } from "@foundryvtt/foundryvtt-cli";
import { inScratchFolder, writeFile } from "../support/files";
import type { Pack } from "./assemble";
import { type Data, listOf, textOf } from "./data";
import { kindOf } from "./kinds";

type Compile = (source: string, destination: string) => Promise<void>;
const compilePack = untypedCompile as Compile;

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
};

/** Gives a document, and those embedded in it, their LevelDB keys. An Adventure is stored in one piece. */
function withKeys(documentName: string, document: Data, sublevel: string, parentIds: string[]): Data {
  const ids = [...parentIds, textOf(document._id)];
  const keyed: Data = { ...document, _key: `!${sublevel}!${ids.join(".")}` };
  if (documentName === "Adventure") return keyed;
  for (const [collection, childName] of Object.entries(kindOf(documentName).embedded)) {
    keyed[collection] = listOf(document[collection]).map((child) =>
      withKeys(childName, child, `${sublevel}.${collection}`, ids),
    );
  }
  return keyed;
}

/** Writes each pack as a LevelDB folder, where the manifest says, below `packageDir`. */
export async function compilePacks(packs: readonly Pack[], packageDir: string): Promise<void> {
  for (const pack of packs) {
    await inScratchFolder(async (folder) => {
      for (const document of pack.documents) {
        const keyed = withKeys(pack.type, document, COLLECTIONS[pack.type] ?? pack.type, []);
        writeFile(path.join(folder, `${textOf(document._id)}.json`), JSON.stringify(keyed));
      }
      await compilePack(folder, path.join(packageDir, pack.path));
    });
  }
}
