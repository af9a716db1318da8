import { isByAction, updateSource, type Data } from "../../../platform/documents";
import { STARTING_MORALE } from "../../../rules/penance/pilot/pilot-tables";
import type { WaitingHit } from "../../../rules/penance/state";
import { ActorModel, followMaximum } from "../../actor-model";
import { count, integer, text } from "../../fields";
import { behaviourSchema } from "../units/behaviour";
import { ownHits, unitSchema } from "./unit";

const DEFAULT_HP = 10;

const schema = () => ({
  ...unitSchema(),
  /** Hexes a turn. */
  move: count(3),
  morale: integer(STARTING_MORALE),
  /** The UUID of the pilot who commands it. */
  commander: text(),
  ...behaviourSchema(),
});

/** A support unit, or any enemy that is not a casket. */
export class SupportData extends ActorModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  declare hp: { value: number; max: number };

  override prepareBaseData(): void {
    this.hp.max = this._source.hp.max ?? DEFAULT_HP;
    this.hp.value = this._source.hp.value ?? this.hp.max;
  }

  override keepInBounds(): void {
    super.keepInBounds();
    this.hp.value = Math.min(this.hp.value, this.hp.max);
  }

  get waiting(): WaitingHit[] {
    return ownHits(this.pending, this.parent);
  }

  protected override beforeCreate(data: Data): boolean {
    const max = this._source.hp.max ?? DEFAULT_HP;
    updateSource(this.parent, { system: { hp: { value: this._source.hp.value ?? max, max } } });
    this.presetToken(data, { bar1: { attribute: "hp" }, bar2: { attribute: null } });
    return super.beforeCreate(data);
  }

  protected override beforeUpdate(changes: Data, options: object): boolean {
    const max = Number(foundry.utils.getProperty(changes, "system.hp.max") ?? this.hp.max);
    if (!isByAction(options) && max >= 1) followMaximum(changes, "system.hp.value", this.hp, max);
    return super.beforeUpdate(changes, options);
  }
}
