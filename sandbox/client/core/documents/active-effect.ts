import { CONST } from "../../../common/constants";
import type { DocumentName } from "../../../common/document-kinds";
import {
  asData,
  asList,
  asText,
  type Data,
  getProperty,
  mapValues,
  setProperty,
} from "../../../common/objects";
import { CONFIG } from "../config";
import { DataModel } from "../data/model";
import { ArrayField, type Schema, SchemaField, SetField } from "../data/nested-fields";
import { HTMLField, StringField } from "../data/value-fields";
import { game } from "../game";
import { profile } from "../profile";
import { ClientDocument } from "./document";
import { commonFields, flag, image, name, number, text, typeFields } from "./document-fields";
import type { Actor } from "../implementations";

export interface EffectChange {
  key: string;
  /** add, subtract, multiply, downgrade, upgrade, override or custom. */
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

/** v13's modes, by number, as v14 names them. */
const CHANGE_TYPES = Object.keys(CONST.ACTIVE_EFFECT_MODES).map((mode) => mode.toLowerCase());

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, delta) => delta,
};

function changed(current: unknown, { type, value }: EffectChange): unknown {
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(value) || 0);
  if (typeof current === "boolean") return String(value) === "true" || (type === "add" && current);
  if (type === "add" && typeof current === "string") return current + String(value);
  return type === "add" || type === "override" ? value : undefined;
}

const toV14Change = ({ mode, ...change }: Data): Data => ({
  type: CHANGE_TYPES[Number(mode ?? 2)],
  phase: "initial",
  ...change,
});

export class ActiveEffect extends ClientDocument {
  static override documentName: DocumentName = "ActiveEffect";

  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare description: string;
  declare duration: Data;

  static override defineSchema(): Schema {
    const v13 = profile.generation === 13;
    const counts = v13
      ? { rounds: 0, turns: 0, seconds: 0, startRound: 0, startTurn: 0, startTime: 0 }
      : { value: 0 };
    const change = { key: text(), value: text(), mode: number(2, { integer: true }), priority: number(null) };
    return {
      ...commonFields(),
      ...typeFields("ActiveEffect", "base"),
      name: name(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      tint: text("#ffffff"),
      sort: number(0),
      statuses: new SetField(name()),
      duration: new SchemaField({
        ...mapValues(counts as Data, () => number(null)),
        ...(v13 ? {} : { units: text("seconds"), expiry: text() }),
      }),
      ...(v13 ? { changes: new ArrayField(new SchemaField(change)) } : { showIcon: number(1) }),
    };
  }

  /** v14 reads v13's `changes`, as packs built for both hold them. */
  static override migrateData(source: Data): Data {
    if (profile.generation === 14 && source.changes) {
      source.system = { ...asData(source.system), changes: asList(source.changes).map(toV14Change) };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static fromStatusEffect(statusId: string, options: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`Invalid status ID "${statusId}"`));
    const { id, hud, ...data } = status;
    const statuses = [...new Set([id, ...((status.statuses as string[] | undefined) ?? [])])];
    return Promise.resolve(
      new (this.implementation as typeof ActiveEffect)(
        { ...data, name: game.i18n.localize(status.name), statuses },
        options,
      ),
    );
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { rounds, turns, seconds, value } = this.duration;
    return this.statuses.size > 0 || [rounds, turns, seconds, value].some(Boolean);
  }

  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** The changes of either generation, in one shape. */
  get _changes(): EffectChange[] {
    const stored =
      profile.generation === 13
        ? asList(this._source.changes).map(toV14Change)
        : asList(getProperty(this._source, "system.changes"));
    return stored.map(({ key, type = "add", value, phase = "initial", priority }) => ({
      key: asText(key),
      type: asText(type),
      value,
      phase: asText(phase),
      priority: Number(priority ?? CHANGE_TYPES.indexOf(asText(type)) * 10),
    }));
  }
}

/** Applies one change to prepared data. Only v14 holds the result to its field's limits. */
export function applyChange(actor: Actor, change: EffectChange): void {
  const [root, ...path] = change.key.split(".");
  const field =
    root === "system" && actor.system instanceof DataModel ? actor.system.schema.getField(path) : undefined;
  const result = changed(getProperty(actor, change.key), change);
  if (!change.key || result === undefined) return;
  const value = field && profile.generation === 14 ? field.clean(result) : result;
  for (const target of [actor, actor.overrides]) setProperty(target, change.key, value);
}
