import type { DocumentName, WORLD_COLLECTIONS, WorldDocumentName } from "./document-kinds";
import type { Data } from "./objects";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

export const CORE_VERSIONS = { 13: "13.351", 14: "14.366" } as const;

export interface PackMetadata {
  name: string;
  label: string;
  type: DocumentName;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
}

/** The parts of system.json and module.json that the sandbox reads. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string }[];
  documentTypes?: Partial<Record<DocumentName, Record<string, { htmlFields?: string[] }>>>;
  packs?: PackMetadata[];
  socket?: boolean;
  initiative?: string;
  grid?: Data;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface PackListing {
  metadata: PackMetadata & { id: string; packageName: string };
  index: Data[];
}

export type WorldData = Record<(typeof WORLD_COLLECTIONS)[WorldDocumentName], Data[]>;

/** All that a tab is told when it joins. */
export interface Welcome extends WorldData {
  generation: Generation;
  userId: string;
  activeUsers: string[];
  system: Manifest;
  modules: Manifest[];
  packs: PackListing[];
  hint: string;
}

/** A write. `data` holds whole documents to create, diffs to apply, or `{_id}` for each one to delete. */
export interface Operation {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  data: Data[];
  options: Data;
}

/** A write as the server made it. */
export interface Outcome extends Operation {
  userId: string;
  /** The unlinked token's new delta, when the write went to its actor. */
  delta?: Data;
}

export type Request =
  | { type: "write"; operation: Operation }
  | { type: "batch"; operations: Operation[] }
  | { type: "time" }
  | { type: "readPack"; pack: string };
export type Reply = { result: unknown } | { error: string };

export type ClientMessage =
  | { type: "request"; id: number; request: Request }
  | { type: "relay"; event: string; args: unknown[] };

export type ServerMessage =
  | { type: "welcome"; welcome: Welcome }
  | { type: "reply"; id: number; reply: Reply }
  | { type: "write"; outcome: Outcome }
  | { type: "presence"; userId: string; active: boolean }
  | { type: "relay"; event: string; args: unknown[] };
