import { isByAction, updateSource, type Data } from "../../platform/documents";
import { clamp } from "../../rules/core/modifiers";
import { desperationOf, MAX_AWARD, maxGuts, STARTING_RESOURCES } from "../../rules/heroes/creation";
import { ATTRIBUTES, HERO_CONDITIONS, MAX_BOOSTED_RATING, MAX_RATING, ROLES } from "../../rules/heroes/state";
import { choice, count, each, flag, group, list, override, text } from "../fields";
import { ActorModel, actorSchema, followMaximum } from "../actor-model";

const schema = () => ({
  ...actorSchema(),
  role: choice(ROLES, "hero"),
  concept: text(),
  attributes: group(each(ATTRIBUTES, () => count(1, { min: 1, max: MAX_RATING }))),
  resources: count(STARTING_RESOURCES, { max: MAX_RATING }),
  award: count(0, { max: MAX_AWARD }),
  guts: group({ value: override({ min: 0 }) }),
  condition: choice(HERO_CONDITIONS, "up"),
  points: count(),
  raised: group({ attributes: count(), abilities: count() }),
  pending: list(
    group({
      id: text(),
      kind: choice(["oppose", "guts"], "guts"),
      cause: text(),
      against: count(),
      opponent: text(),
      dice: count(),
      attack: flag(),
    }),
  ),
});

/** A hero, villain or extra of the GRIT SYSTEM. Its notes are its background. */
export class HeroData extends ActorModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  declare guts: { value: number; max: number };
  declare desperation: number;

  override prepareBaseData(): void {
    this.guts.value = this._source.guts.value ?? maxGuts(this);
  }

  override keepInBounds(): void {
    super.keepInBounds();
    this.guts.max = maxGuts(this);
    this.guts.value = Math.min(this.guts.value, this.guts.max);
    this.desperation = desperationOf(this);
    for (const demand of this.pending) demand.dice = Math.min(demand.dice, MAX_BOOSTED_RATING + MAX_RATING);
  }

  protected override ceiling(max?: number): number | undefined {
    return max === MAX_RATING ? MAX_BOOSTED_RATING : max;
  }

  protected override beforeCreate(data: Data): boolean {
    updateSource(this.parent, { system: { guts: { value: this._source.guts.value ?? maxGuts(this) } } });
    this.presetToken(data, {
      actorLink: this.role !== "extra",
      bar1: { attribute: "guts" },
      bar2: { attribute: null },
    });
    return super.beforeCreate(data);
  }

  protected override beforeUpdate(changes: Data, options: object): boolean {
    const attributes = each(ATTRIBUTES, (name) => {
      const typed = Number(foundry.utils.getProperty(changes, `system.attributes.${name}`) ?? NaN);
      return Number.isNaN(typed) ? this.attributes[name] : clamp(typed, 1, MAX_RATING);
    });
    if (!isByAction(options)) followMaximum(changes, "system.guts.value", this.guts, maxGuts({ attributes }));
    return super.beforeUpdate(changes, options);
  }
}
