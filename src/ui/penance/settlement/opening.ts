import { homeOf, type SettlementActor } from "../../../data/penance/settlement/settlements";
import { openSheet } from "../../../platform/applications";
import { PenanceActorSheet } from "../../common/actor-sheet";

/** Opens a settlement's sheet on its phase. */
export async function openSettlement(town: SettlementActor): Promise<unknown> {
  const sheet: unknown = town.sheet;
  if (sheet instanceof PenanceActorSheet) await sheet.showTab("phase");
  return openSheet(town);
}

export async function openHomeOf(pilot: Actor.Implementation): Promise<unknown> {
  const home = homeOf(pilot);
  return home && (await openSettlement(home));
}
