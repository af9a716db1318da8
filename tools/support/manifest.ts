import { readFileSync } from "node:fs";
import path from "node:path";

export const SYSTEM_ID = "penance";

/** Where Foundry serves the package's files. */
export const SYSTEM_PATH = `systems/${SYSTEM_ID}/`;

export interface PackEntry {
  name: string;
  label: string;
  type: string;
  path: string;
}

/** The part of system.json that the tools read. */
export interface Manifest {
  id: string;
  version: string;
  license: string;
  compatibility: { minimum: string };
  esmodules: string[];
  styles: string[];
  languages: { path: string }[];
  documentTypes: Record<string, Record<string, unknown>>;
  packs: PackEntry[];
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(path.join(folder, "system.json"), "utf8")) as Manifest;
}
