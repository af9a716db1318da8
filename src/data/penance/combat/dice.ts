import { t } from "../../../platform/text";
import { onFace, type DieKind } from "../../../rules/core/dice";
import { ATTACK_FACES, DEFENCE_FACES } from "../../../rules/penance/combat/attack-tables";

// Both are d6 whose results stay 1–6, so that physical dice and modules read them like any other.

class AttackDie extends foundry.dice.terms.Die {
  static override DENOMINATION = "a";

  constructor(termData: Partial<foundry.dice.terms.Die.TermData>) {
    super({ ...termData, faces: 6 });
  }

  override getResultLabel({ result }: foundry.dice.terms.DiceTerm.Result): string {
    return String(onFace(ATTACK_FACES, result));
  }
}

class DefenceDie extends foundry.dice.terms.Die {
  static override DENOMINATION = "b";

  constructor(termData: Partial<foundry.dice.terms.Die.TermData>) {
    super({ ...termData, faces: 6 });
  }

  override getResultLabel({ result }: foundry.dice.terms.DiceTerm.Result): string {
    return t(`Defence.${onFace(DEFENCE_FACES, result)}`);
  }
}

export const DICE = { attack: AttackDie, defence: DefenceDie } satisfies Record<DieKind, unknown>;

export function registerDice(): void {
  for (const die of Object.values(DICE)) Object.assign(CONFIG.Dice.terms, { [die.DENOMINATION]: die });
}
