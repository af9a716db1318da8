import { registerAttackCard } from "./attack-card";
import { registerAttackDialog } from "./attack-dialog";
import { registerDiceFaces } from "./dice-faces";
import { registerFacing } from "./facing";
import { registerMacros } from "./macros";
import { registerMovement } from "./movement";

export function registerCombat(): void {
  registerAttackDialog();
  registerAttackCard();
  registerDiceFaces();
  registerFacing();
  registerMovement();
  registerMacros();
}
