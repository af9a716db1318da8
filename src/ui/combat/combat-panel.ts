import type { Click } from "../common/clicks";
export function combatPanel(_: Actor.OfType<"casket"> | Actor.OfType<"support">): object {
  return {};
}
export const COMBAT_CLICKS: Record<string, Click> = {};
