import type { Data } from "./documents";
import { SYSTEM_ID } from "./system";

export function ownFlag({ flags }: { flags: object }, key: string): unknown {
  return foundry.utils.getProperty(flags, `${SYSTEM_ID}.${key}`);
}

/** The part of an update that sets the system's flags. */
export function flagged(flags: Data): Data {
  return { flags: { [SYSTEM_ID]: flags } };
}

/** Updates a combat without Foundry ending or starting a turn for it. A combat that has been ended is left alone. */
export async function updateQuietly(combat: Combat.Implementation, changes: Data): Promise<void> {
  const options: object = { turnEvents: false };
  if (game.combats.has(combat.id ?? "")) await combat.update(changes, options);
}

/** The turn that opens a round which runs in this order. */
export function openingTurn(
  combat: Combat.Implementation,
  order: readonly Combatant.Implementation[],
): number {
  const first = combat.settings.skipDefeated ? order.findIndex(({ isDefeated }) => !isDefeated) : 0;
  return Math.max(0, first);
}
