import type { DocumentName } from "../../../common/document-kinds";
import { type Schema, SchemaField } from "../data/nested-fields";
import { ClientDocument } from "./document";
import { commonFields, image, name, number, text } from "./document-fields";

/** v14: one floor of a scene, which holds its picture. The sandbox draws only the first. */
export class Level extends ClientDocument {
  static override documentName: DocumentName = "Level";

  declare background: { src: string | null; color: string };
  declare elevation: { bottom: number; base: number };

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: name(),
      background: new SchemaField({ src: image(), color: text("#999999") }),
      elevation: new SchemaField({ bottom: number(0) }),
    };
  }

  override prepareBaseData(): void {
    this.elevation.base = this.elevation.bottom;
  }
}
