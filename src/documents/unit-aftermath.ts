import { attempt } from "../actions/attempt";
import { idForCause } from "../actions/ids";
import { newestRecord, recordOf } from "../actions/records";
import { send } from "../actions/send";
import type { ActionEvent, ActionRecord } from "../data/action-record";
import { viewedSceneId } from "../data/map";
import { actingToken, placeOf } from "../data/penance/board/places";
import { supportPiece } from "../data/penance/pieces";
import { dismiss, summon, summonsUuid } from "../data/penance/units/summons";
import { pastOrders } from "../data/tracker";
import { worldActor } from "../platform/documents";
import { notify, t } from "../platform/text";
import { owesLastAct } from "../rules/penance/units/activation";
import { isPassedOver } from "./combat-director";

/** What follows an action and is beyond a rule: summoned tokens, and the last acts of the units that it destroyed. */
export async function followUp(record: ActionRecord): Promise<void> {
  const { id, events } = record.action;
  for (const event of events) {
    const call = callIn(event);
    const token = call && tokenOnBoard(event.actor);
    if (token && !(await summon(token, call, id)))
      notify("warn", t("Behaviour.notFound", { name: call.name }));
    await playLastAct(event, id);
  }
  for (const { action } of record.undoes.flatMap((undone) => recordOf(undone) ?? [])) await dismiss(action);
}

/** For a GM's tab that has just opened: the last one may have been lost, or have failed to load the units' rules. */
export async function resumeLastActs(): Promise<void> {
  const action = game.users.activeGM?.isSelf && newestRecord()?.action;
  if (action) for (const event of action.events) await playLastAct(event, action.id);
}

async function playLastAct({ type, actor: unit }: ActionEvent, cause: string): Promise<void> {
  const actor = type === "destroyed" && tokenOnBoard(unit) ? worldActor(unit) : null;
  if (!actor?.isType("support") || !owesLastAct(supportPiece(actor))) return;
  const options = { id: idForCause("lastAct", cause, unit), cause, automatic: true };
  await attempt(() => send({ type: "lastAct", unit }, options));
}

function tokenOnBoard(uuid: string): TokenDocument.Implementation | null {
  const actor = worldActor(uuid);
  const token = actor && actingToken(actor, viewedSceneId());
  return token && placeOf(token) ? token : null;
}

/** Whom an event brings onto the map, by a unit's behaviour or by a card. */
function callIn(event: ActionEvent): { unit: string; name: string; hexes: readonly string[] } | null {
  if (event.type === "summoned") return event;
  if (event.type !== "conjured" || !event.hex) return null;
  return { unit: summonsUuid(event.unit), name: t(`Summon.${event.unit}`), hexes: [event.hex] };
}

function undoneActivations({ undoes }: ActionRecord): ActionRecord[] {
  return undoes.flatMap((id) => recordOf(id) ?? []).filter(({ command }) => command === "activate");
}

/** Gives the turn back to a unit whose turn has just been undone, unless a turn that a person played lies between. */
export async function windBack(combat: Combat.Implementation, record: ActionRecord): Promise<void> {
  const command = undoneActivations(record)[0]?.action.played?.command;
  const unit = command && "tracked" in command && command.tracked && "unit" in command ? command.unit : null;
  const earlier = [
    ...(pastOrders(combat).find(({ round }) => round > 0 && round === combat.round - 1)?.listings ?? []).map(
      ({ id }, turn) => ({
        combatant: combat.combatants.get(id),
        place: { round: combat.round - 1, turn },
      }),
    ),
    ...combat.turns.slice(0, combat.turn ?? 0).map((combatant, turn) => ({ combatant, place: { turn } })),
  ];
  const last = earlier.findLast(
    ({ combatant }) => combatant && !combatant.isDefeated && !isPassedOver(combat, combatant),
  );
  if (unit && combat.combatant?.actor?.uuid !== unit && last?.combatant?.actor?.uuid === unit)
    await combat.update(last.place);
}
