import { CONST, type OwnershipLevel, type Role } from "../../common/constants";
import { asText, type Data, getProperty, setProperty } from "../../common/objects";
import type { PackListing } from "../../common/protocol";
import { Collection } from "./collection";
import { request } from "./connection";
import { DocumentCollection } from "./documents/document-collection";
import { game } from "./game";
import type { ClientDocument } from "./implementations";

/** A pack: read-only, with an index from the start and documents on demand. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackListing["metadata"];
  readonly index: Collection<Data>;
  readonly locked = true;

  constructor({ metadata, index }: PackListing) {
    super(metadata.type);
    this.metadata = metadata;
    this.index = new Collection(
      index.map((entry) => [asText(entry._id), { ...entry, uuid: this.getUuid(asText(entry._id)) }]),
    );
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  /** The most that the manifest gives to the user's role or a lower one. */
  getUserLevel(user: { hasRole(role: Role): boolean } = game.user): number {
    const { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } } = this.metadata;
    const levels = Object.entries(ownership).filter(([role]) => user.hasRole(role as Role));
    return Math.max(
      0,
      ...levels.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level as OwnershipLevel]),
    );
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of await this.#read()) {
      const entry = this.index.get(asText(source._id)) ?? {};
      for (const path of fields) setProperty(entry, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** `query` holds values that the stored fields must equal. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([path, value]) => getProperty(source, path) === value);
    return (await this.#read())
      .filter(matches)
      .flatMap(
        (source) => this.get(asText(source._id)) ?? this.load(source, { pack: this.collection }) ?? [],
      );
  }

  #read(): Promise<Data[]> {
    return request({ type: "readPack", pack: this.collection }, (sources) => sources as Data[]);
  }
}
