import { registerAttackMessage } from "./attack-message";
import { registerAttackDialog } from "./attack-dialog";
import { registerDiceFaces } from "./dice-faces";
import { registerFacing } from "./facing";
import { registerMacros } from "../macros";
import { registerMovement } from "./movement";

export function registerCombat(): void {
  registerAttackDialog();
  registerAttackMessage();
  registerDiceFaces();
  registerFacing();
  registerMovement();
  registerMacros();
}
