import { penancePiece, penanceState } from "../data/penance/pieces";
import { behaviourOf } from "../data/penance/units/behaviour";
import { isWrecked } from "../data/world";
import { flagged } from "../platform/combat";
import { total } from "../rules/core/modifiers";
import { initiativeModifiers } from "../rules/penance/combat/initiative";
import { fixedInitiative } from "../rules/penance/units/turn-order";

export class PenanceCombatant<
  SubType extends Combatant.SubType = Combatant.SubType,
> extends Combatant<SubType> {
  override get isDefeated(): boolean {
    const { actor } = this;
    return super.isDefeated || isWrecked(actor);
  }

  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Combatant["_preUpdate"]>
  ): Promise<boolean> {
    const { actor } = this;
    if ("initiative" in changed && actor?.isType("hero"))
      foundry.utils.mergeObject(changed, flagged({ agility: actor.system.attributes.agility }));
    return (await super._preUpdate(changed, options, user)) !== false;
  }

  /** A casket rolls by its class. A hero's initiative is their Agility, with no roll. */
  protected override _getInitiativeFormula(): string {
    const { actor } = this;
    if (actor?.isType("hero")) return String(actor.system.attributes.agility);
    const fixed = fixedInitiative(behaviourOf(actor));
    if (fixed !== null) return String(fixed);
    const piece = actor && penancePiece(actor);
    const bonus = piece ? total(initiativeModifiers(penanceState([piece.id]), piece)) : 0;
    return bonus === 0 ? "1d6" : `1d6 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  }
}
