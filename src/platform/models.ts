import type { Data } from "./documents";

/**
 * A TypeDataModel whose veto points are plain methods, with Foundry's own work already done.
 * They run on the requesting client alone, and returning false cancels the write.
 */
export abstract class SystemModel<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  protected beforeCreate(_data: Data): boolean {
    return true;
  }

  protected beforeUpdate(_changes: Data, _options: object): boolean {
    return true;
  }

  protected beforeDelete(): boolean {
    return true;
  }

  protected override async _preCreate(
    data: unknown,
    options: unknown,
    user: User.Implementation,
  ): Promise<boolean> {
    return (
      (await super._preCreate(data as never, options as never, user)) !== false &&
      this.beforeCreate(data as Data)
    );
  }

  protected override async _preUpdate(
    changes: unknown,
    options: unknown,
    user: User.Implementation,
  ): Promise<boolean> {
    const allowed = await super._preUpdate(changes as never, options as never, user);
    return allowed !== false && this.beforeUpdate(changes as Data, options as object);
  }

  protected override async _preDelete(options: unknown, user: User.Implementation): Promise<boolean> {
    return (await super._preDelete(options as never, user)) !== false && this.beforeDelete();
  }
}

/** A number of a model's schema, by its dotted path. */
export interface NumberRule {
  path: string;
  min?: number;
  max?: number;
  integer: boolean;
}

/** Every number that a schema holds, outside its lists. */
export function numbersIn(field: foundry.data.fields.DataField.Any, path: string[] = []): NumberRule[] {
  const { NumberField, SchemaField } = foundry.data.fields;
  if (field instanceof NumberField) {
    const { min, max, integer } = field as Omit<NumberRule, "path">;
    return [{ path: path.join("."), min, max, integer }];
  }
  const parts = field instanceof SchemaField ? (field.fields as foundry.data.fields.DataSchema) : {};
  return Object.entries(parts).flatMap(([key, part]) => numbersIn(part, [...path, key]));
}
