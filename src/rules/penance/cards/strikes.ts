import { onFace } from "../../core/dice";
import { circumstancesOf, weaponSource, type Attack } from "../combat/attack-traits";
import { DEFENCE_FACES } from "../combat/attack-tables";
import type { Fighter, PenancePiece } from "../state";
import type { Effect, Strike, TraitSource } from "./card-state";
import { occasionFor } from "./occasion";
import { hasDeck } from "./piles";
import { sourceFor, sourcesOf, topicOf, type Topic, type Traits } from "./traits";

/** Whether any card or trait has a part in an attack. One that has none leaves nothing on either unit. */
export function involvesCards({ state, attacker, weapon, target }: Attack): boolean {
  const hasTraits = (unit: Fighter | null): boolean =>
    unit !== null &&
    (sourcesOf(occasionFor(state, unit)).length > 0 || unit.weapons.some(({ traits }) => traits.length > 0));
  return (
    weapon.traits.length > 0 ||
    hasTraits(attacker) ||
    hasTraits(target) ||
    Object.values<PenancePiece>(state).some(hasDeck)
  );
}

/** What an attack's hit must remember, once the attack has used up its maker's and its target's traits. */
export function strikeOf(
  attack: Attack,
  { own, theirs, shields }: { own: Traits; theirs: Traits | null; shields: readonly TraitSource[] },
  { defence, isExecution }: { defence: readonly number[]; isExecution: boolean },
): Strike {
  const faces = defence.map((face) => onFace(DEFENCE_FACES, face));
  return {
    ...circumstancesOf(attack),
    side: attack.situation.side,
    closed: isExecution || faces.includes("pierce") || own.grants("noReaction"),
    blocks: faces.filter((face) => face === "block").length,
    componentDamageIfPaid: own.sum("componentDamageIfPaid"),
    riders: about(
      ["hit", "kill"],
      [weaponSource(attack.weapon), ...own.ended, ...fleeting(attack.attacker.effects)],
    ),
    wards: about(["attacked", "unharmed", "reduction", "damageCap"], [...shields, ...(theirs?.ended ?? [])]),
  };
}

/** These may have run out by the time that a waiting hit is dealt. */
function fleeting(effects: readonly Effect[]): TraitSource[] {
  return effects.filter(({ once, until }) => !once && until !== "mission").map(sourceFor);
}

function about(topics: readonly Topic[], sources: readonly TraitSource[]): TraitSource[] {
  return structuredClone(
    sources.filter(({ traits }) => traits.some((trait) => topics.includes(topicOf(trait)))),
  );
}
