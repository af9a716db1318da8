import type { DocumentName, WorldDocumentName } from "../../../common/document-kinds";
import { asData, asList, asText, type Data, randomID } from "../../../common/objects";
import { CONFIG } from "../config";
import { DataField, type FieldOptions } from "../data/field";
import type { DataModel, TypeDataModel } from "../data/model";
import { type Schema, SchemaField } from "../data/nested-fields";
import {
  BooleanField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  plain,
  StringField,
} from "../data/value-fields";
import { game } from "../game";
import { EmbeddedCollection } from "./document-collection";
import type { ClientDocument } from "../implementations";

export const systemModel = (documentName: DocumentName, type: unknown): typeof TypeDataModel | undefined =>
  CONFIG[documentName].dataModels[asText(type)];

/** `system`, shaped by the model registered for the document's type. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  override initialize(value: unknown, parent: DataModel | null): unknown {
    const Model = systemModel(this.documentName, parent?._source.type);
    return Model ? new Model(asData(value), { parent, shared: true }) : super.initialize(value, parent);
  }

  protected override _cast(value: unknown, source: Data): Data {
    const Model = systemModel(this.documentName, source.type);
    return Model ? Model.cleanData(asData(plain(value))) : super._cast(value, source);
  }

  protected override _check(value: unknown, source: Data): string | undefined {
    const Model = systemModel(this.documentName, source.type);
    const problem = Model?.schema.validate(value);
    if (!problem) Model?.validateJoint(asData(value));
    return problem;
  }
}

/** Each child is validated as it is built, so that one bad item does not take its actor with it. */
export class EmbeddedCollectionField extends DataField {
  static override defaults: FieldOptions = { required: true, initial: [] };

  constructor(readonly documentName: DocumentName) {
    super();
  }

  override initialize(value: unknown, parent: DataModel | null): EmbeddedCollection {
    const present = (parent as unknown as Partial<Record<string, EmbeddedCollection>>)[this.name];
    const collection = present ?? new EmbeddedCollection(this.documentName);
    collection.sync(asList(value), parent as ClientDocument);
    return collection;
  }

  cleanChild(child: unknown): Data {
    const { documentClass } = CONFIG[this.documentName];
    const source = documentClass.cleanData(documentClass.migrateDataSafe(asData(plain(child))));
    return { ...source, _id: source._id ?? randomID() };
  }

  protected override _cast(value: unknown): Data[] {
    return asList(value).map((child) => this.cleanChild(child));
  }
}

/** Stores an id, and reads as the world's document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: WorldDocumentName,
    options: FieldOptions = {},
  ) {
    super(options);
  }

  override initialize(id: unknown): () => ClientDocument | null {
    return () => game.collections.get(this.documentName)?.get(asText(id)) ?? null;
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const name = (): StringField => new StringField({ required: true, blank: false });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const number = (initial: number | null, options: FieldOptions = {}): NumberField =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const image = (initial: unknown = null): FilePathField =>
  new FilePathField({ categories: ["IMAGE", "VIDEO"], initial });
export const author = (): ForeignDocumentField =>
  new ForeignDocumentField("User", { initial: () => game.userId });

/** The fields of every document. */
export function commonFields(): Schema {
  const optional = (): StringField => new StringField({ required: true, nullable: true, blank: false });
  return {
    _id: new DocumentIdField(),
    flags: new ObjectField(),
    _stats: new SchemaField({
      coreVersion: optional(),
      systemId: optional(),
      systemVersion: optional(),
      createdTime: number(null),
      modifiedTime: number(null),
      lastModifiedBy: optional(),
      compendiumSource: optional(),
      duplicateSource: optional(),
      exportSource: new ObjectField({ nullable: true, initial: null }),
    }),
  };
}

/** The fields of a document that a sidebar directory lists. */
export function directoryFields(): Schema {
  return {
    ...commonFields(),
    name: name(),
    folder: new ForeignDocumentField("Folder"),
    sort: number(0, { integer: true }),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

/** `type` and `system`. Only the subtypes that core or a manifest declares are valid. */
export function typeFields(documentName: DocumentName, initial?: string): Schema {
  return {
    type: new StringField({ required: true, initial, choices: () => game.documentTypes[documentName] ?? [] }),
    system: new TypeDataField(documentName),
  };
}
