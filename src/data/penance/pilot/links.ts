import { worldActor } from "../../../platform/documents";

export type PilotActor = Actor.OfType<"pilot">;
export type CasketActor = Actor.OfType<"casket">;

/** The ids of the pilots who have named each casket. A hit must find its pilot without searching the world. */
let claims: Map<string, Set<string>> | null = null;

/** Keeps the index current. Stale entries are harmless, as each is checked on use. */
export function watchLinks(): void {
  Hooks.on("createActor", noteClaim);
  Hooks.on("updateActor", noteClaim);
}

function noteClaim(actor: Actor.Implementation): void {
  if (!claims || !actor.isType("pilot") || !actor.system.casket || !actor.id) return;
  claims.set(actor.system.casket, (claims.get(actor.system.casket) ?? new Set<string>()).add(actor.id));
}

export function everyPilot(): PilotActor[] {
  return game.actors.contents.flatMap((actor: Actor.Implementation) =>
    actor.isType("pilot") ? [actor] : [],
  );
}

export function pilotOf(casket: Actor.Implementation): PilotActor | null {
  if (!claims) {
    claims = new Map();
    for (const actor of game.actors) noteClaim(actor);
  }
  const claimants = [...(claims.get(casket.uuid) ?? [])]
    .flatMap((id) => game.actors.get(id) ?? [])
    .filter((actor) => actor.isType("pilot"))
    .filter((pilot) => pilot.system.casket === casket.uuid);
  // Data imported over a pilot may name a casket that is taken. The one who was here first keeps it.
  return claimants.sort((a, b) => bornAt(a) - bornAt(b) || a.uuid.localeCompare(b.uuid, "en"))[0] ?? null;
}

export function casketOfPilot(pilot: PilotActor): CasketActor | null {
  const casket = worldActor(pilot.system.casket);
  return casket?.isType("casket") && pilotOf(casket) === pilot ? casket : null;
}

/** A pilot's casket, or a casket's pilot. */
export function partnerOf(actor: Actor.Implementation): PilotActor | CasketActor | null {
  if (actor.isType("pilot")) return casketOfPilot(actor);
  return actor.isType("casket") ? pilotOf(actor) : null;
}

function bornAt(actor: Actor.Implementation): number {
  return actor._stats.createdTime ?? 0;
}
