import { readTraits } from "../../../data/penance/cards/marks";
import { traitsText } from "../../../data/penance/cards/text";
import { updateDocument } from "../../../platform/documents";
import type { Step, Trait } from "../../../rules/penance/cards/vocabulary";
import type { Weapon } from "../../../rules/penance/state";
import { inTurn } from "../../common/in-turn";

const onHit = (step: Step): Trait => ({ on: "hit", steps: [{ ...step, to: "target" }] });

/** The traits that can be added on a weapon's sheet. A macro or a compendium can give it any other. */
const OFFERED: Record<Weapon["kind"], Trait[]> = {
  attack: [
    { grant: "armourPiercing" },
    { modify: "ignoreDefense", by: 1 },
    { modify: "targetNumber", by: -1 },
    { modify: "advantage", by: 1 },
    { modify: "rerolls", by: 1 },
    { modify: "componentDamage", by: 1 },
    { grant: "ignoreCover" },
    { grant: "noReaction" },
    onHit({ do: "gain", what: "bleed", amount: 1 }),
    onHit({ do: "gain", what: "heat", amount: 1 }),
    onHit({ do: "effect", condition: "burning", until: "endOfNextTurn" }),
    onHit({ do: "effect", condition: "staggered", until: "endOfNextTurn" }),
    onHit({ do: "effect", condition: "rooted", until: "endOfNextTurn" }),
  ],
  shield: [
    { modify: "reduction", by: 1 },
    { modify: "evasion", by: 1 },
    { modify: "componentGuard", by: 1 },
    { on: "attacked", if: [{ is: "melee" }], steps: [{ do: "damage", to: "attacker", amount: 1 }] },
  ],
};

type WeaponItem = Item.OfType<"weapon">;

/** A trait is known by what it says, which is all that tells two apart. */
export interface WeaponTraits {
  held: string[];
  offered: string[];
}

const textOf = (trait: Trait): string => traitsText([trait]);

export function weaponTraits({ system }: WeaponItem): WeaponTraits {
  const held = readTraits(system.traits).map(textOf);
  return { held, offered: OFFERED[system.kind].map(textOf).filter((text) => !held.includes(text)) };
}

export function addTrait(weapon: WeaponItem, text: string): Promise<void> {
  const added = OFFERED[weapon.system.kind].filter((trait) => textOf(trait) === text);
  return replaceTrait(weapon, text, added);
}

export function removeTrait(weapon: WeaponItem, text: string): Promise<void> {
  return replaceTrait(weapon, text, []);
}

function replaceTrait(weapon: WeaponItem, text: string, added: Trait[]): Promise<void> {
  return inTurn(weapon, () => {
    const kept = readTraits(weapon.system.traits).filter((trait) => textOf(trait) !== text);
    return updateDocument(weapon, { system: { traits: [...kept, ...added] } });
  });
}
