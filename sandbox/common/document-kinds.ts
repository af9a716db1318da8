/** The documents that a world holds directly, and the name of each one's collection. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Setting: "settings",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
} as const;

export const COLLECTIONS = {
  ...WORLD_COLLECTIONS,
  ActiveEffect: "effects",
  Adventure: "adventures",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  Level: "levels",
  Region: "regions",
  RegionBehavior: "behaviors",
  TableResult: "results",
  Token: "tokens",
  Wall: "walls",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;
export type WorldDocumentName = keyof typeof WORLD_COLLECTIONS;

export const WORLD_DOCUMENTS = Object.keys(WORLD_COLLECTIONS) as WorldDocumentName[];

/** What an Adventure can hold, in the order of import. */
export const ADVENTURE_CONTENTS = [
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
] as const;

const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Level", "Region", "Token", "Wall"],
  Region: ["RegionBehavior"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
};

/** The id of the level that v14 gives a scene that has none. */
export const DEFAULT_LEVEL = "defaultLevel0000";

export const embeddedIn = (name: DocumentName): DocumentName[] => EMBEDDED[name] ?? [];

/** The kind of document that a parent keeps under this key, if any. */
export const embeddedAt = (name: DocumentName, key: string): DocumentName | undefined =>
  embeddedIn(name).find((child) => COLLECTIONS[child] === key);

export const isDocumentName = (name: string): name is DocumentName => Object.hasOwn(COLLECTIONS, name);
export const isWorldDocument = (name: string): name is WorldDocumentName =>
  Object.hasOwn(WORLD_COLLECTIONS, name);

/** The subtypes that need no declaration, for each document that a package may add subtypes to. */
export const CORE_TYPES: Partial<Record<DocumentName, string[]>> = {
  Actor: [],
  Item: [],
  ActiveEffect: ["base"],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
  RegionBehavior: [],
  JournalEntryPage: ["text", "image", "pdf", "video"],
};
