import type { Data } from "../../../platform/documents";
import { SystemModel } from "../../../platform/models";
import { parsedOrNull } from "../../../rules/core/schemas";
import { AURA, POWER, type Quality } from "../../../rules/penance/growth/growth-state";
import { QUALITY_KINDS } from "../../../rules/penance/growth/growth-tables";
import type { QualityDraft } from "../../../rules/penance/growth/qualities";
import { QUALITY_ART } from "../../art";
import { choice, integer, prose, text } from "../../fields";
import { readTraits, traitList } from "../cards/marks";

const objectOrNull = () =>
  new foundry.data.fields.ObjectField({ required: true, nullable: true, initial: null });

const schema = () => ({
  kind: choice(QUALITY_KINDS, "scar"),
  /** Added to the pilot's Grit. A Flesh Bargain's own point is given by the rules, once for all of them. */
  grit: integer(),
  key: text(),
  text: text(),
  traits: traitList(),
  power: objectOrNull(),
  aura: objectOrNull(),
  description: prose(),
});

/** A scar, a trait, a skill or a Flesh Bargain. */
export class TraitData extends SystemModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** What it does, less anything that a macro or a file has made up. Checked once, as each action reads it. */
  declare private workings: Pick<Quality, "traits" | "power" | "aura">;

  override prepareDerivedData(): void {
    this.workings = {
      traits: readTraits(this.traits),
      power: this.power && parsedOrNull(POWER, this.power),
      aura: this.aura && parsedOrNull(AURA, this.aura),
    };
  }

  get entry(): Quality {
    const { kind, key, grit, parent } = this;
    return { id: parent.id ?? "", kind, key, name: parent.name, text: this.text, grit, ...this.workings };
  }
}

export function qualityItemData({ id, name, ...system }: QualityDraft & { id?: string }): Data {
  return { ...(id && { _id: id }), type: "trait", name, img: QUALITY_ART[system.kind], system };
}
