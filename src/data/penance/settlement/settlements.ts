import { worldActor } from "../../../platform/documents";
import type { Catalog } from "../../../rules/penance/settlement/gear";
import type { Settlement } from "../../../rules/penance/settlement/settlement-state";
import { loadLibrary } from "../cards/library";
import type { PilotActor } from "../pilot/links";
import { loadTables } from "../tables/tables";
import { settlementIndex } from "./settlement-index";

export type SettlementActor = Actor.OfType<"settlement">;

/** Oldest first. */
export function settlements(): SettlementActor[] {
  return settlementIndex.actors
    .filter((actor) => actor.isType("settlement"))
    .sort(
      (a, b) =>
        (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0) || a.uuid.localeCompare(b.uuid, "en"),
    );
}

/** An import can put a pilot on two rosters. The older settlement is then their home. */
export function homesOf({ uuid }: Actor.Implementation): SettlementActor[] {
  return settlements().filter(({ system }) => system.roster.some(({ id }) => id === uuid));
}

export function homeOf(pilot: Actor.Implementation): SettlementActor | null {
  return homesOf(pilot)[0] ?? null;
}

export function rosterOf({ system }: SettlementActor): PilotActor[] {
  return system.roster.flatMap(({ id }) => worldActor(id) ?? []).filter((actor) => actor.isType("pilot"));
}

/** An actor, with the pilots who must come into a state with it. */
export function withRoster(actor: Actor.Implementation): Actor.Implementation[] {
  return actor.isType("settlement") ? [actor, ...rosterOf(actor)] : [actor];
}

export function settlementPiece(actor: SettlementActor): Settlement {
  const { population, morale, scrap, debt, salvage } = actor.system;
  const { roster, buildings, stores, memorial, openings, inoperable, phase } = actor.system;
  return {
    kind: "settlement",
    id: actor.uuid,
    population,
    morale,
    scrap,
    debt,
    salvage,
    ...structuredClone({ roster, buildings, stores, memorial, openings, inoperable, phase }),
    likenesses: rosterOf(actor).map(({ uuid, name, img }) => ({ id: uuid, name, img: img ?? "" })),
  };
}

export async function loadCatalog(): Promise<Catalog> {
  const [tables, library] = await Promise.all([loadTables(), loadLibrary()]);
  return { tables, library };
}
