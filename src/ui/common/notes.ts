import { enrich, type Editor } from "../../platform/applications";
import { exists, nested, storedSystem, updateDocument } from "../../platform/documents";
import { notify, t } from "../../platform/text";

export type Annotated = Actor.Implementation | Item.Implementation;

/** For the `prose` partial. */
export interface Notes {
  name: string;
  value: string;
  html: string;
}

export async function notesOf(document: Annotated, field: string): Promise<Notes> {
  const value = String(storedSystem(document)[field]);
  return { name: `system.${field}`, value, html: await enrich(value, document) };
}

/** What each editor last saved. Foundry may report the same text again as a sheet closes. */
const lastSaved = new WeakMap<Editor, string>();

/** Saves an editor's text. What someone else has written since it was drawn is kept too, and the user is told. */
export async function saveNotes(document: Annotated, editor: Editor): Promise<void> {
  const mine = editor.value;
  const start = lastSaved.get(editor) ?? editor.dataset.saved ?? "";
  if (mine === start || !exists(document)) return;
  lastSaved.set(editor, mine);

  const stored = String(foundry.utils.getProperty(document._source, editor.name));
  const known = new Set([...blocksOf(start), ...blocksOf(mine)]);
  const theirs = blocksOf(stored).filter((block) => !known.has(block));
  if (theirs.length > 0) notify("warn", t("Sheet.bothKept", { name: document.name }));
  await updateDocument(document, nested(editor.name, mine + theirs.join("")));
}

/** The paragraphs, headings and lists of some HTML. */
function blocksOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return [...body.childNodes].flatMap((node) => {
    if (node instanceof Element) return node.outerHTML;
    const text = node instanceof Text ? node.data.trim() : "";
    return text ? `<p>${foundry.utils.escapeHTML(text)}</p>` : [];
  });
}
