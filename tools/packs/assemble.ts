import { failOn, ToolError } from "../support/command";
import { type Manifest, type PackEntry, SYSTEM_ID } from "../support/manifest";
import { type Data, listOf, merge, textOf } from "./data";
import { FINISHERS, type Place } from "./finishers";
import { idOf, slugOf } from "./ids";
import { kindOf } from "./kinds";
import { withReadyDeck } from "./ready-deck";
import { withChart } from "./scenarios";
import type { Drafts } from "./sources";
import { equipActor } from "./subtypes";
import type { SystemModels } from "./system-models";

/** A pack with its documents as Foundry stores them. */
export interface Pack extends PackEntry {
  documents: Data[];
}

/** The fields that name another document of the same Adventure, and the collection that it must be in. */
const NEIGHBOURS = { folder: "folders", journal: "journal" };

/** Turns drafts into whole documents, with ids, stamps and defaults. Fails with every problem that it finds. */
export function assemble(drafts: Drafts, manifest: Manifest, models: SystemModels): Pack[] {
  const problems: string[] = [];
  // A stamp newer than the server stops Foundry from migrating the document, so this is the oldest supported.
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: SYSTEM_ID,
    systemVersion: manifest.version,
  };

  /** `from: <pack>/<slug>` starts a draft as a copy of another. */
  function inherit({ from, ...draft }: Data): Data {
    if (from === undefined) return draft;
    const [pack = "", slug] = textOf(from).split("/");
    const base = drafts[pack]?.find((other) => other.slug === slug && other.from === undefined);
    if (!base) throw new ToolError(`there is no ${textOf(from)} to copy`);
    return merge(base, draft);
  }

  function finish(documentName: string, written: Data, place: Place): Data {
    const { fields, embedded } = kindOf(documentName);
    const inherited = documentName === "Scene" ? withChart(inherit(written)) : inherit(written);
    const { slug, ...draft } =
      documentName === "Actor" ? equipActor(withReadyDeck(inherited), models) : inherited;
    const unknown = Object.keys(draft).find(
      (key) => key !== "name" && !fields.includes(key) && !(key in embedded),
    );
    if (unknown)
      throw new ToolError(`"${unknown}" is not a field that the compiler takes in ${documentName} documents`);
    if (!textOf(draft.name) && documentName !== "Token") throw new ToolError("it has no name");

    const document: Data = { _id: idOf(slugFor({ slug, ...draft })), ...draft };
    for (const [field, collection] of Object.entries(NEIGHBOURS)) {
      if (!fields.includes(field) || draft[field] === undefined) continue;
      document[field] = idOf(textOf(draft[field]));
      const isThere = listOf(place.adventure[collection]).some(({ _id }) => _id === document[field]);
      if (!isThere) throw new ToolError(`its ${field} "${textOf(draft[field])}" is missing`);
    }
    const adventure = documentName === "Adventure" ? document : place.adventure;
    for (const [collection, childName] of Object.entries(embedded)) {
      document[collection] = finishAll(childName, listOf(draft[collection]), place.origin, adventure);
    }
    const finished = FINISHERS[documentName]?.(document, place, models) ?? document;
    // A token is the one kind here that has no stamp of its own.
    return documentName === "Token" ? finished : { ...finished, _stats };
  }

  function finishAll(documentName: string, list: Data[], parentOrigin: string, adventure: Data): Data[] {
    const documents: Data[] = [];
    for (const [index, draft] of list.entries()) {
      const origin = `${parentOrigin}/${slugFor(draft)}`;
      try {
        const document = finish(documentName, draft, { origin, adventure, index, stats: _stats });
        if (documents.some(({ _id }) => _id === document._id)) {
          throw new ToolError(`duplicate id ${textOf(document._id)}; give it another slug`);
        }
        documents.push(document);
      } catch (error) {
        if (!(error instanceof ToolError)) throw error;
        problems.push(`${origin}: ${error.message}`);
      }
    }
    return documents;
  }

  const packs = manifest.packs.map((pack) => ({
    ...pack,
    documents: finishAll(pack.type, drafts[pack.name] ?? [], pack.name, {}),
  }));
  failOn("The packs have documents that Foundry would refuse or change:", problems);
  return packs;
}

/** A file's name is its slug. An embedded document's comes from its name, or from what it is a copy of. */
function slugFor({ slug, name, from, actor }: Data): string {
  return textOf(slug) || slugOf(textOf(name ?? actor) || (textOf(from).split("/")[1] ?? ""));
}
