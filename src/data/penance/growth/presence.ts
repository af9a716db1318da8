import type { Neighbour, TraitSource } from "../../../rules/penance/cards/card-state";
import type { Quality } from "../../../rules/penance/growth/growth-state";
import { ActorIndex } from "../../actor-index";
import { casketOfPilot, type CasketActor } from "../pilot/links";
import { qualitiesOn } from "./growth";

// The few pilots whose qualities reach beyond their own casket.

function hearsOfOthers({ traits }: Quality): boolean {
  return traits.some(
    (trait) => "on" in trait && ["allyLethal", "allyDestroyed", "enemyDestroyed"].includes(trait.on),
  );
}

const outreaching = new ActorIndex(
  (actor) => actor.isType("pilot") && qualitiesOn(actor).some((one) => one.aura ?? hearsOfOthers(one)),
);

function crews(): { casket: CasketActor; qualities: Quality[] }[] {
  return outreaching.actors.flatMap((pilot) => {
    const casket = pilot.isType("pilot") && casketOfPilot(pilot);
    return casket ? { casket, qualities: qualitiesOn(pilot) } : [];
  });
}

/** The caskets whose pilots have a part in another unit's fall. */
export function watchfulCaskets(): CasketActor[] {
  return crews().flatMap(({ casket, qualities }) => (qualities.some(hearsOfOthers) ? casket : []));
}

export interface Aura extends TraitSource {
  giver: string;
  within: number;
}

export function auras(): Aura[] {
  return crews().flatMap(({ casket, qualities }) =>
    qualities.flatMap(({ id, key, kind, name, aura }) =>
      aura ? { id: `aura ${key || id}`, source: kind, name, giver: casket.uuid, ...aura } : [],
    ),
  );
}

/** Those that reach a unit with these neighbours. Two of one kind do not stack. */
export function aurasOn(neighbours: readonly Neighbour[], all: readonly Aura[]): TraitSource[] {
  const near = all.filter(({ giver, within }) =>
    neighbours.some(({ id, ally, hexes }) => id === giver && ally && hexes <= within),
  );
  return [...new Map(near.map((aura) => [aura.id, aura])).values()];
}
