import type { DocumentName } from "../../../common/document-kinds";
import type { Data } from "../../../common/objects";
import { CONFIG } from "../config";
import type { Schema } from "../data/nested-fields";
import type { ActiveEffect } from "./active-effect";
import { ClientDocument } from "./document";
import type { EmbeddedCollection } from "./document-collection";
import { directoryFields, EmbeddedCollectionField, image, typeFields } from "./document-fields";
import type { Actor } from "../implementations";

export class Item extends ClientDocument {
  static override documentName: DocumentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare readonly effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...typeFields("Item"),
      img: image((data: Data) => (CONFIG.Item.documentClass as typeof Item).getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data?: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): object {
    return this.system;
  }
}
