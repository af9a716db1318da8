import { ADVENTURE_CONTENTS, COLLECTIONS, type DocumentName } from "../../../common/document-kinds";
import { asList, asText, type Data } from "../../../common/objects";
import { CONFIG } from "../config";
import { ArrayField, type Schema } from "../data/nested-fields";
import { HTMLField, ObjectField } from "../data/value-fields";
import { game } from "../game";
import { Hooks } from "../hooks";
import { ClientDocument } from "./document";
import { directoryFields, image } from "./document-fields";

export class Adventure extends ClientDocument {
  static override documentName: DocumentName = "Adventure";

  declare caption: string;
  declare description: string;

  static override defineSchema(): Schema {
    const contents = ADVENTURE_CONTENTS.map(
      (name) => [COLLECTIONS[name], new ArrayField(new ObjectField())] as const,
    );
    return {
      ...directoryFields(),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(contents),
    };
  }

  /** Documents keep their ids, so importing again overwrites them. */
  async import(options: Data = {}): Promise<Record<"created" | "updated", Record<string, ClientDocument[]>>> {
    const [toCreate, toUpdate]: [Record<string, Data[]>, Record<string, Data[]>] = [{}, {}];
    for (const name of ADVENTURE_CONTENTS) {
      for (const source of asList(this.toObject()[COLLECTIONS[name]])) {
        const exists = game.collections.get(name)?.has(asText(source._id));
        ((exists ? toUpdate : toCreate)[name] ??= []).push(new CONFIG[name].documentClass(source).toObject());
      }
    }
    const [created, updated]: [Record<string, ClientDocument[]>, Record<string, ClientDocument[]>] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    for (const name of ADVENTURE_CONTENTS) {
      const { documentClass } = CONFIG[name];
      if (toCreate[name])
        created[name] = await documentClass.createDocuments(toCreate[name], { keepId: true });
      if (toUpdate[name])
        updated[name] = await documentClass.updateDocuments(toUpdate[name], {
          diff: false,
          recursive: false,
          noHook: true,
        });
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
