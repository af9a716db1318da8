import { cp, mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { ADVENTURE_CONTENTS, COLLECTIONS, type DocumentName, embeddedIn } from "../common/document-kinds";
import { asData, asList, asText, type Data, errorMessage, isNewerVersion } from "../common/objects";
import type { Manifest, PackListing } from "../common/protocol";
import { checkType } from "./content";

export interface Package {
  folder: string;
  manifest: Manifest;
}

export interface Pack {
  listing: PackListing;
  documents: Data[];
}

export async function readPackage(folder: string, filename: string): Promise<Package> {
  const file = path.resolve(folder, filename);
  try {
    return { folder: path.dirname(file), manifest: JSON.parse(await readFile(file, "utf8")) as Manifest };
  } catch (error) {
    throw new Error(`Cannot read ${file}. Has the package been built? ${errorMessage(error)}`, {
      cause: error,
    });
  }
}

/** Reads a copy, as LevelDB locks and rewrites whatever it opens. */
async function readCopy(folder: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(path.join(tmpdir(), "sandbox-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = await database.iterator().all();
    await database.close();
    return new Map(entries);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

const read = new Map<string, Promise<Map<string, Data>>>();

async function readEntries(folder: string): Promise<Map<string, Data>> {
  const version = `${folder} ${(await stat(folder)).mtimeMs}`;
  const entries = read.get(version) ?? readCopy(folder);
  read.set(version, entries);
  return entries;
}

/** A pack keeps each embedded document under a key of its own, and only its id in the parent. */
function assemble(entries: Map<string, Data>, name: DocumentName, sublevel: string, ids: string): Data {
  const stored = entries.get(`!${sublevel}!${ids}`);
  if (!stored) throw new Error(`The pack has no entry !${sublevel}!${ids}.`);
  const source = { ...stored };
  for (const child of embeddedIn(name)) {
    const key = COLLECTIONS[child];
    const childIds = (stored[key] ?? []) as string[];
    source[key] = childIds.map((id) => assemble(entries, child, `${sublevel}.${key}`, `${ids}.${id}`));
  }
  if (typeof source.delta === "string")
    source.delta = entries.get(`!${sublevel}.delta!${ids}.${source.delta}`);
  return source;
}

function checkPacked(name: DocumentName, source: Data, system: Manifest, coreVersion: string): void {
  const stamp = asText(asData(source._stats).coreVersion);
  const label = `The packed ${name} "${asText(source.name)}"`;
  if (!stamp && !["Token", "Region", "Wall"].includes(name))
    throw new Error(`${label} has no _stats.coreVersion, so it would count as older than v10.`);
  if (isNewerVersion(stamp, coreVersion))
    throw new Error(`${label} is stamped ${stamp}, which is newer than ${coreVersion}.`);
  checkType(name, source.type, system);
  for (const child of name === "Adventure" ? ADVENTURE_CONTENTS : embeddedIn(name)) {
    for (const inner of asList(source[COLLECTIONS[child]])) checkPacked(child, inner, system, coreVersion);
  }
}

export function readPacks(
  { folder, manifest }: Package,
  system: Manifest,
  coreVersion: string,
): Promise<Pack[]> {
  const packs = (manifest.packs ?? []).map(async (metadata): Promise<Pack> => {
    const entries = await readEntries(path.join(folder, metadata.path ?? `packs/${metadata.name}`));
    const all = (name: DocumentName): Data[] => {
      const prefix = `!${COLLECTIONS[name]}!`;
      const keys = [...entries.keys()].filter((key) => key.startsWith(prefix));
      return keys.map((key) => assemble(entries, name, COLLECTIONS[name], key.slice(prefix.length)));
    };
    const documents = all(metadata.type);
    for (const source of documents) checkPacked(metadata.type, source, system, coreVersion);
    const index = documents.map(({ _id, name, img, type, folder, sort }) => ({
      _id,
      name,
      img,
      type,
      folder,
      sort,
    }));
    const id = `${manifest.id}.${metadata.name}`;
    return {
      documents,
      listing: { metadata: { ...metadata, id, packageName: manifest.id }, index },
    };
  });
  return Promise.all(packs);
}
