import type { DocumentName } from "../../../common/document-kinds";
import { type Schema, SchemaField } from "../data/nested-fields";
import { ClientDocument } from "./document";
import { commonFields, image, name, text } from "./document-fields";

/** v14: one floor of a scene, which holds its picture. The sandbox draws only the first. */
export class Level extends ClientDocument {
  static override documentName: DocumentName = "Level";

  declare background: { src: string | null; color: string };

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: name(),
      background: new SchemaField({ src: image(), color: text("#999999") }),
    };
  }
}
