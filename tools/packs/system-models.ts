import path from "node:path";
import { pathToFileURL } from "node:url";
import * as fields from "../../sandbox/client/core/data/fields";
import type { Schema } from "../../sandbox/client/core/data/nested-fields";
import type { Thread } from "../../src/rules/penance/state";
import { ToolError } from "../support/command";
import { ROOT } from "../support/files";
import { type Data, dataOf, isData } from "./data";
import type { Words } from "./words";

type Models = Record<string, { defineSchema(): Schema } | undefined>;

/** The system's own data models, as far as the packs need them. */
export interface SystemModels {
  /** The data as the model would store it. Fails if the model refuses it, or would change any of it. */
  clean: (documentName: string, type: string, system: Data) => Data;
  threadItem: (thread: Thread) => Data;
}

/** By a path that tsc does not follow: these modules are typed against Foundry, and the tools are not. */
async function importFromSystem<Exports>(file: string): Promise<Exports> {
  return (await import(pathToFileURL(path.join(ROOT, "src", file)).href)) as Exports;
}

/** Says what became of each written value that did not survive cleaning. */
function changes(written: unknown, cleaned: unknown, at: string): string[] {
  if (cleaned === undefined) return [`${at} is not in the model, and would be dropped`];
  if (isData(written) || Array.isArray(written)) {
    const inside: Data = { ...(cleaned as object) };
    return Object.entries(written).flatMap(([key, value]) => changes(value, inside[key], `${at}.${key}`));
  }
  return written === cleaned
    ? []
    : [`${at} would change from ${JSON.stringify(written)} to ${JSON.stringify(cleaned)}`];
}

/** Runs the schemas of src/data in Node, on the sandbox's field classes. */
export async function loadSystemModels(words: Words): Promise<SystemModels> {
  Object.assign(globalThis, {
    // Only schemas are read. No model is ever constructed, so any base class will do.
    foundry: { abstract: { TypeDataModel: Object }, data: { fields } },
    game: { i18n: { localize: words } },
  });
  const models = await importFromSystem<Record<"ACTOR_MODELS" | "ITEM_MODELS", Models>>("data/models.ts");
  const threads = await importFromSystem<{ threadItemData: SystemModels["threadItem"] }>(
    "data/penance/threads/thread.ts",
  );

  function clean(documentName: string, type: string, system: Data): Data {
    const model = (documentName === "Actor" ? models.ACTOR_MODELS : models.ITEM_MODELS)[type];
    if (!model) throw new ToolError(`there is no ${documentName} type "${type}"`);
    const schema = new fields.SchemaField(model.defineSchema());
    const cleaned = schema.clean(structuredClone(system));
    const problem = schema.validate(cleaned) ?? changes(system, cleaned, "system").join("; ");
    if (problem) throw new ToolError(problem);
    return dataOf(cleaned);
  }

  return { clean, threadItem: threads.threadItemData };
}
