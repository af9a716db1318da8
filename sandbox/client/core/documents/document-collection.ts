import type { DocumentName } from "../../../common/document-kinds";
import { asText, type Data, errorMessage } from "../../../common/objects";
import { Collection } from "../collection";
import { CONFIG } from "../config";
import type { ClientDocument, DocumentClass } from "../implementations";
import type { DocumentContext } from "./operation";

/** Documents of one kind. Those that fail validation are kept apart. */
export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly #invalid = new Map<string, () => ClientDocument>();

  constructor(readonly documentName: DocumentName) {
    super();
  }

  get documentClass(): DocumentClass {
    return CONFIG[this.documentName].documentClass;
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const make = this.#invalid.get(id);
    if (!make && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return make?.() as T | undefined;
  }

  /** Builds a document from stored data and adds it. */
  load(source: Data, context: DocumentContext = {}): T | undefined {
    const id = asText(source._id);
    try {
      const document = new this.documentClass(source, context) as T;
      if (context.shared) document.validate();
      this.#invalid.delete(id);
      this.set(id, document);
      return document;
    } catch (error) {
      this.#invalid.set(id, () => new this.documentClass(source, { ...context, strict: false }));
      console.error(`Failed to initialize ${this.documentName} [${id}]: ${errorMessage(error)}`);
      return undefined;
    }
  }

  override delete(id: string): boolean {
    return this.#invalid.delete(id) || super.delete(id);
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }
}

export class EmbeddedCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  /** Matches the parent's source. A document that stays keeps its instance, and shares its source with the parent. */
  sync(sources: Data[], parent: ClientDocument): void {
    if (!sources.length && !this.size) return;
    const previous = new Map(this.entries());
    const invalid = this.invalidDocumentIds;
    this.clear();
    for (const [index, source] of sources.entries()) {
      const id = asText(source._id);
      const kept = previous.get(id);
      if (kept) {
        kept._replaceSource(source);
        sources[index] = kept._source;
        this.set(id, kept);
      } else if (!invalid.has(id)) this.load(source, { parent, shared: true });
    }
  }
}
