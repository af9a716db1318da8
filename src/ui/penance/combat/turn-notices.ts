import { explain } from "../../../actions/errors";
import { penanceState } from "../../../data/penance/pieces";
import { isUnit } from "../../../data/world";
import { notify, t } from "../../../platform/text";
import { isHandled, turnHeldBy } from "../../../rules/penance/combat/turn-marks";
import { isFighter } from "../../../rules/penance/fighters";

/** Tells whoever has the turn, and whoever passed it, when it cannot start yet. */
export function registerTurnNotices(): void {
  Hooks.on("updateCombat", (combat, changes, _options, userId) => {
    const actor = combat.combatant?.actor ?? null;
    if (!("round" in changes || "turn" in changes) || !isUnit(actor)) return;
    if (!actor.isOwner && userId !== game.user.id) return;
    const state = penanceState([actor.uuid]);
    const unit = state[actor.uuid];
    if (!isFighter(unit) || !unit.trackerTurn || isHandled(unit, "started", unit.trackerTurn)) return;

    const hold = actor.isOwner && turnHeldBy(state, unit);
    if (!game.users.activeGM) notify("warn", t("Combat.noGm"));
    else if (hold) notify("warn", explain(hold));
  });
}
