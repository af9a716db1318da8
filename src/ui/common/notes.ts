import { enrich } from "../../platform/applications";
import { storedSystem } from "../../platform/documents";

/** For the `prose` partial. */
export interface Notes {
  name: string;
  value: string;
  html: string;
}

export async function notesOf(
  document: Actor.Implementation | Item.Implementation,
  field: string,
): Promise<Notes> {
  const value = String(storedSystem(document)[field]);
  return { name: `system.${field}`, value, html: await enrich(value, document) };
}
