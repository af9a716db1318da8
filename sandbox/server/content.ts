import sanitizeHtml from "sanitize-html";
import { parseKey } from "../common/diffs";
import { CORE_TYPES, type DocumentName, embeddedAt } from "../common/document-kinds";
import { asData, asList, asText, type Data } from "../common/objects";
import type { Manifest } from "../common/protocol";

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ...["button", "del", "details", "fieldset", "form", "img", "input", "ins", "label", "legend", "meter"],
    ...["optgroup", "option", "output", "progress", "select", "summary", "textarea"],
  ],
  allowedAttributes: {
    "*": [
      "class",
      "data-*",
      "id",
      "title",
      "style",
      "draggable",
      "aria-*",
      "tabindex",
      "dir",
      "hidden",
      "inert",
      "role",
      "lang",
    ],
    a: ["href", "name", "target", "rel"],
    button: ["disabled", "name", "type", "value"],
    details: ["open"],
    img: ["src", "alt", "width", "height", "loading"],
    input: ["checked", "disabled", "name", "value", "placeholder", "type", "min", "max", "step"],
    label: ["for"],
    meter: ["value", "min", "max", "low", "high", "optimum"],
    ol: ["start", "reversed", "type"],
    option: ["disabled", "selected", "label", "value"],
    progress: ["value", "max"],
    select: ["name", "disabled", "multiple"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope", "abbr"],
    time: ["datetime"],
  },
  allowedSchemesByTag: { img: ["http", "https", "data"] },
  parseStyleAttributes: false,
};

const CORE_HTML_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

export function checkType(name: DocumentName, type: unknown, system: Manifest): void {
  const core = CORE_TYPES[name];
  if (
    !core ||
    [...core, ...Object.keys(system.documentTypes?.[name] ?? {})].includes(asText(type ?? core[0]))
  )
    return;
  throw new Error(`"${asText(type)}" is not a valid type for the ${name} document class`);
}

function sanitiseAt(holder: unknown, [step, ...rest]: string[]): void {
  if (typeof holder !== "object" || holder === null) return;
  for (const [key, value] of Object.entries(holder)) {
    if (step !== "*" && step !== parseKey(key).name) continue;
    if (rest.length) sanitiseAt(value, rest);
    else if (typeof value === "string") (holder as Data)[key] = sanitizeHtml(value, ALLOWED);
  }
}

/**
 * Refuses undeclared types and sanitises declared HTML, in a new document or in a diff against `stored`, and in
 * any children. The server runs none of the system's models, so it checks nothing else.
 */
export function vetContent(name: DocumentName, data: Data, stored: Data, system: Manifest): void {
  const type = data.type ?? data["==type"] ?? stored.type;
  checkType(name, type, system);
  const declared = system.documentTypes?.[name]?.[asText(type)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[name] ?? []), ...declared.map((field) => `system.${field}`)]) {
    sanitiseAt(data, path.split("."));
  }
  for (const [key, children] of Object.entries(data)) {
    const collection = parseKey(key).name;
    const childName = embeddedAt(name, collection);
    if (!childName) continue;
    for (const child of asList(children)) {
      vetContent(
        childName,
        child,
        asData(asList(stored[collection]).find(({ _id }) => _id === child._id)),
        system,
      );
    }
  }
}
