import { attempt } from "../../../actions/attempt";
import { order } from "../../../api/order";
import { rosterOf, type SettlementActor } from "../../../data/penance/settlement/settlements";

/** What pilots carry is in their settlement's stores, so its effects end when that is deleted. */
export function watchForLostStores(): void {
  Hooks.on("deleteActor", (actor, _options, userId) => {
    if (userId === game.user.id && actor.isType("settlement") && !actor.pack) void dropCarried(actor);
  });
}

async function dropCarried(town: SettlementActor): Promise<void> {
  for (const { uuid: pilot, system } of rosterOf(town)) {
    const carried = town.system.stores.filter(
      ({ id, holder }) => holder === pilot && system.boons.some((boon) => boon.id === id),
    );
    for (const { id: boon } of carried)
      await attempt(() => order(() => ({ type: "dropBoon", pilot, boon }), { automatic: true }));
  }
}
