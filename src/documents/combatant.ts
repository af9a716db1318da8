import { penancePiece } from "../data/penance/pieces";
import { total } from "../rules/core/modifiers";
import { initiativeModifiers } from "../rules/penance/combat/turn";

export class PenanceCombatant<
  SubType extends Combatant.SubType = Combatant.SubType,
> extends Combatant<SubType> {
  /** A casket rolls by its class. A hero's initiative is their Agility, with no roll. */
  protected override _getInitiativeFormula(): string {
    const { actor } = this;
    if (actor?.isType("hero")) return String(actor.system.attributes.agility);
    const piece = actor && penancePiece(actor);
    const bonus = piece ? total(initiativeModifiers(piece)) : 0;
    return bonus === 0 ? "1d6" : `1d6 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  }
}
