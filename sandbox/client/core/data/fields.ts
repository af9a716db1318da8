/** `foundry.data.fields`. */
export { DataField } from "./field";
export { ArrayField, SchemaField, SetField, TypedObjectField } from "./nested-fields";
export {
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  ObjectField,
  StringField,
} from "./value-fields";
