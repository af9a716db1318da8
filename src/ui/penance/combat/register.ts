import { registerMacros } from "../macros";
import { registerAttackDialog } from "./attack-dialog";
import { registerDiceFaces } from "./dice-faces";
import { registerFacing } from "./facing";
import { registerMovement } from "./movement";
import { registerTokenHud } from "./token-hud";
import { registerTurnNotices } from "./turn-notices";

export function registerCombat(): void {
  registerAttackDialog();
  registerDiceFaces();
  registerFacing();
  registerMovement();
  registerTurnNotices();
  registerMacros();
  registerTokenHud();
}
