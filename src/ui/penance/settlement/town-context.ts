import { penanceState } from "../../../data/penance/pieces";
import { settlementPiece, type SettlementActor } from "../../../data/penance/settlement/settlements";
import { worldActor } from "../../../platform/documents";
import type { Catalog } from "../../../rules/penance/settlement/gear";
import type { Settlement } from "../../../rules/penance/settlement/settlement-state";
import { servingPilots } from "../../../rules/penance/settlement/town";
import type { PenanceState, Pilot } from "../../../rules/penance/state";

/** A settlement as it stands, read once for all that is drawn of it. */
export interface TownContext {
  state: PenanceState;
  town: Settlement;
  catalog: Catalog;
}

export interface PilotContext extends TownContext {
  pilot: Pilot;
}

export function townContext(actor: SettlementActor, catalog: Catalog): TownContext {
  return { state: penanceState([actor.uuid]), town: settlementPiece(actor), catalog };
}

/** The living pilots whom this user may give orders to. */
export function ownPilots({ state, town }: TownContext): Pilot[] {
  return servingPilots(state, town).filter(({ id }) => worldActor(id)?.isOwner);
}

/** The two fields that every command of a pilot's has. */
export function errandFields({ town, pilot }: PilotContext): { settlement: string; pilot: string } {
  return { settlement: town.id, pilot: pilot.id };
}

/** Everyone knows the names on the roster, whoever may open their sheets. */
export function nameIn({ town }: TownContext, pilot: string): string {
  return town.likenesses.find(({ id }) => id === pilot)?.name ?? "";
}
