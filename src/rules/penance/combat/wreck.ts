import { agendaOf, announce } from "../cards/agenda";
import type { TraitSource } from "../cards/card-state";
import { rewardKill } from "../cards/kill-rewards";
import { hexesApart, neighbourOf, type Circumstances } from "../cards/occasion";
import { passivesOf } from "../cards/passives";
import { hasDeck, sizeOf } from "../cards/piles";
import { crewOf } from "../crew";
import { fighterIn } from "../fighters";
import { hurtThrough } from "../pilot/pilot-damage";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { noteKill } from "../growth/exploits";
import { riseAgain } from "../units/behaviour-deck";

declare module "../events" {
  interface PenanceEvents {
    destroyed: object;
  }
}

export function isWreck(unit: Fighter): boolean {
  return unit.hp <= 0;
}

export function maxHp(unit: Fighter): number {
  if (unit.kind === "support") return unit.maxHp;
  return hasDeck(unit) ? sizeOf(unit.deck) : unit.frame.hp;
}

/** Whose doing a hit is. `riders` are those of its attack. */
export interface Blame {
  by: Fighter;
  circumstances: Circumstances;
  riders?: readonly TraitSource[];
}

/** For a unit that stood until its latest hit or loss. What acts at 0 HP does so first, and may save it. */
export function fallIfSpent(play: PenancePlay, unit: Fighter, blame?: Blame): void {
  if (!isWreck(unit)) return;
  // At 0 HP every passive is in the graveyard, so those count that it had as the command began.
  const before = play.before[unit.id];
  const passives = before?.kind === "casket" ? passivesOf(crewOf(play.before, before)) : [];
  const fallUnlessSaved = (): void => {
    if (unit.kind === "support") riseAgain(play, unit);
    if (isWreck(unit)) fall(play, unit, passives, blame);
  };
  const callForHelp = (): void => {
    if (isWreck(unit) && tellAllies(play, unit)) agendaOf(play).push(fallUnlessSaved);
    else fallUnlessSaved();
  };
  if (announce(play, unit, "lethal", { other: blame?.by }, passives)) agendaOf(play).push(callForHelp);
  else callForHelp();
}

/** Says whether an ally has something that acts. Only the first does, so the others keep theirs. */
function tellAllies(play: PenancePlay, unit: Fighter): boolean {
  return Object.keys(play.state).some((id) => {
    const ally = fighterIn(play.state, id);
    if (!ally?.writable || isWreck(ally) || !neighbourOf(ally, unit)?.ally) return false;
    return announce(play, ally, "allyLethal", { other: unit });
  });
}

function fall(play: PenancePlay, unit: Fighter, passives: readonly TraitSource[], blame?: Blame): void {
  play.emit({ type: "destroyed", actor: unit.id });
  if (unit.kind === "casket") hurtThrough(play, unit, "casketDestruction");
  announce(play, unit, "destroyed", { other: blame?.by }, passives);
  if (blame?.by.writable) {
    const { by, circumstances, riders = [] } = blame;
    by.ledger.mission.kills++;
    noteKill(play, by, unit);
    announce(play, by, "kill", { ...circumstances, other: unit }, riders);
    rewardKill(play, by, unit, riders);
  }
  for (const id of Object.keys(play.state)) {
    const witness = fighterIn(play.state, id);
    if (!witness?.writable || isWreck(witness)) continue;
    // With no map, its killer is the only one known to have seen it.
    const isAlly = neighbourOf(witness, unit)?.ally ?? (witness === blame?.by ? false : null);
    const range = hexesApart(witness, unit) ?? blame?.circumstances.range;
    if (isAlly !== null)
      announce(play, witness, isAlly ? "allyDestroyed" : "enemyDestroyed", { other: unit, range });
  }
}
