import type { Combat } from "../implementations";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** Tells a combat of each turn and round that ended and began, those passed over included. Rewinding tells it nothing. */
export async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const turns = combat.turns;
  const last = to.turn ?? 0;
  let [round, turn] = [from.round, from.turn ?? -1];
  const advanced = to.round > round || (to.round === round && last > turn);
  const replaced = to.round === round && last === turn;
  if (!to.round || !(advanced || replaced)) return;

  const prior = combat.combatants.get(from.combatantId);
  if (prior && round > 0) await combat._onEndTurn(prior, { round, turn, skipped: false });
  if (replaced) turn--;
  while (round < to.round || turn < last) {
    turn++;
    if (round < to.round && (round === 0 || turn >= turns.length)) {
      if (round > 0) await combat._onEndRound({ round, skipped: round !== from.round });
      [round, turn] = [round + 1, 0];
      await combat._onStartRound({ round, skipped: round !== to.round });
    }
    const combatant = turns[turn];
    const skipped = round !== to.round || turn !== last;
    if (combatant) await combat._onStartTurn(combatant, { round, turn, skipped });
    if (combatant && skipped) await combat._onEndTurn(combatant, { round, turn, skipped });
  }
}
