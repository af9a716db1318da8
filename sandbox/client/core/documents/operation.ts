import type { Data } from "../../../common/objects";
import type { DataModel, ModelContext } from "../data/model";
import type { ClientDocument } from "../implementations";

export interface DocumentContext extends ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
}

export interface WriteOptions extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  render?: boolean;
  renderSheet?: boolean;
  noHook?: boolean;
}

/** One document's share of a write. */
export interface Pending {
  document: ClientDocument;
  data: Data;
}
