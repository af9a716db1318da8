import { ToolError } from "../support/command";
import { type Data, listOf } from "./data";

interface Kind {
  /** The fields that a source may set besides `name`. Any other is taken for a slip. */
  fields: string[];
  /** The kind of document in each embedded collection. */
  embedded?: Record<string, string>;
}

const KINDS: Record<string, Kind> = {
  Actor: {
    fields: ["type", "img", "system", "prototypeToken", "folder", "sort"],
    embedded: { items: "Item" },
  },
  Adventure: {
    fields: ["img", "caption", "description"],
    // A scene's tokens are made from the actors, so those come first.
    embedded: { folders: "Folder", actors: "Actor", journal: "JournalEntry", scenes: "Scene" },
  },
  Folder: { fields: ["type", "color", "sorting", "sort", "flags"] },
  Item: { fields: ["type", "img", "system", "sort"] },
  JournalEntry: { fields: ["folder", "ownership"], embedded: { pages: "JournalEntryPage" } },
  JournalEntryPage: { fields: ["text"] },
  Macro: { fields: ["img", "command"] },
  RollTable: { fields: ["img", "description", "formula"], embedded: { results: "TableResult" } },
  Scene: {
    fields: [
      "width",
      "height",
      "background",
      "backgroundColor",
      "thumb",
      "grid",
      "initial",
      "flags",
      "journal",
      "terrain",
    ],
    embedded: { tokens: "Token" },
  },
  TableResult: { fields: ["img", "description", "range", "documentUuid"] },
  Token: { fields: ["actor", "hex", "rotation", "hidden"] },
};

export function kindOf(documentName: string): Required<Kind> {
  const kind = KINDS[documentName];
  if (!kind) throw new ToolError(`The pack compiler does not know ${documentName} documents.`);
  return { embedded: {}, ...kind };
}

/** The documents embedded in one, each with its collection and kind. */
export function childrenOf(
  documentName: string,
  document: Data,
): { collection: string; documentName: string; document: Data }[] {
  return Object.entries(kindOf(documentName).embedded).flatMap(([collection, childName]) =>
    listOf(document[collection]).map((child) => ({ collection, documentName: childName, document: child })),
  );
}
