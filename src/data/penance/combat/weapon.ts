import type { Data } from "../../../platform/documents";
import { SystemModel } from "../../../platform/models";
import type { Weapon } from "../../../rules/penance/state";
import { GRIPS, WEAPON_KINDS } from "../../../rules/penance/combat/attack-tables";
import { choice, count, prose } from "../../fields";
import { readTraits, traitList } from "../cards/marks";

/** One defence die is rolled a point of damage, and the odds weigh every way that they can fall. */
export const MAX_WEAPON_DAMAGE = 50;

const schema = () => ({
  kind: choice(WEAPON_KINDS, "attack"),
  hand: choice(GRIPS, "right"),
  cost: count(2),
  damage: count(4, { max: MAX_WEAPON_DAMAGE }),
  range: count(1, { min: 1 }),
  defense: count(),
  traits: traitList(),
  description: prose(),
});

/** An attack or a shield. */
export class WeaponData extends SystemModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get entry(): Weapon {
    const { kind, hand: grip, cost, damage, range, defense } = this;
    return {
      id: this.parent.id ?? "",
      name: this.parent.name,
      kind,
      grip,
      cost,
      damage,
      range,
      defense,
      traits: readTraits(this.traits),
    };
  }
}

export function weaponItemData({ id, name, grip, ...figures }: Weapon): Data {
  return { _id: id, name, type: "weapon", system: { ...figures, hand: grip } };
}
