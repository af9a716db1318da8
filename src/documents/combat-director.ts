import { attempt } from "../actions/attempt";
import { holdsClaim } from "../actions/referee/claim";
import { send } from "../actions/send";
import { dealWaitingHit } from "../api/penance/combat";
import { activation, activationId } from "../api/penance/units";
import { fighterPiece } from "../data/penance/pieces";
import { scenarioOf } from "../data/penance/scenarios/scenarios";
import { playsItself, waitsOnPlayers } from "../data/penance/units/self-play";
import { behaviourOf } from "../data/penance/units/behaviour";
import { setting } from "../data/settings";
import { handledPlace, isCaughtUp } from "../data/tracker";
import { isUnit, type Unit } from "../data/world";
import { hasActed } from "../rules/penance/units/activation";

// Moves a fight on through the turns of units that play themselves. Only the referee's tab does it.

type Fight = Combat.Implementation;

/** The turns that this tab has played, and passed on. It does neither twice, so the GM can undo or wind back. */
const done = new WeakMap<Fight, { played: Set<string>; passed: Set<string> }>();
const dealt = new Set<string>();

export async function direct(combat: Fight): Promise<void> {
  const { combatant, round } = combat;
  const hasStarted = isCaughtUp(combat) && !handledPlace(combat)?.held;
  if (!holdsClaim() || !combatant || !hasStarted || !game.combats.has(combat.id ?? "")) return;
  const isAlone = setting("unitsAct") === "alone";
  if (isAlone && (await dealNextHit(combat))) return;

  const { actor, token } = combatant;
  if (!isUnit(actor) || !playsItself(actor, token) || isOver(combat) || waitsOnPlayers(combat)) return;
  const turns = done.get(combat) ?? { played: new Set(), passed: new Set() };
  done.set(combat, turns);
  const turn = `${round} ${combatant.id}`;

  if (isSpent(combat, actor)) {
    if (turns.passed.has(turn)) return;
    turns.played.add(turn);
    turns.passed.add(turn);
    await combat.nextTurn();
    return;
  }
  // Its turn has been undone, so those that were passed after it are to be passed again.
  const passed = [...turns.passed];
  if (turns.passed.has(turn)) turns.passed = new Set(passed.slice(0, passed.indexOf(turn)));
  if (!isAlone || turns.played.has(turn)) return;
  turns.played.add(turn);
  const options = { id: activationId(actor), automatic: true, tokens: token ? [token.uuid] : [] };
  await attempt(({ force }) => send(activation(actor), { ...options, force }));
}

/** Whether the tracker has nothing to wait for at this unit, and moves on by itself. */
export function isPassedOver(combat: Fight, { actor, token }: Combatant.Implementation): boolean {
  return isUnit(actor) && playsItself(actor, token) && isSpent(combat, actor);
}

function isSpent(combat: Fight, actor: Unit): boolean {
  const unit = fighterPiece(actor);
  const { inert, rank } = behaviourOf(actor);
  // A plain unit's wreck keeps its turn, as it always has, unless the world has asked for no clicks.
  const isSkipped = Boolean(rank) || setting("unitsAct") === "alone" || scenarioOf(combat) !== null;
  return unit.hp === 0 ? isSkipped : inert === true || hasActed(unit);
}

/** With nobody standing whom a person plays, the turns would go round for ever. */
function isOver(combat: Fight): boolean {
  const isPlayed = ({ actor, token, isDefeated }: Combatant.Implementation): boolean =>
    !isDefeated && actor !== null && !(isUnit(actor) && playsItself(actor, token));
  return Boolean(scenarioOf(combat)?.ending) || !combat.turns.some(isPlayed);
}

/** Deals one hit that waits on a unit that plays itself, if the GM has not taken that hit back before. */
async function dealNextHit(combat: Fight): Promise<boolean> {
  for (const { actor, token } of combat.turns) {
    if (!isUnit(actor) || actor.hasPlayerOwner || !playsItself(actor, token)) continue;
    const hit = actor.system.waiting.find(({ kind, id }) => kind === "hit" && !dealt.has(id));
    if (!hit) continue;
    dealt.add(hit.id);
    return (await attempt(() => dealWaitingHit(actor, hit))) !== null;
  }
  return false;
}
