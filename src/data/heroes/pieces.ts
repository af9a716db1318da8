import { worldActor } from "../../platform/documents";
import { stateFrom, type State } from "../../rules/core/play";
import type { Hero } from "../../rules/heroes/state";
import { rollsAtOnce } from "../settings";

export function heroPiece(actor: Actor.OfType<"hero">): Hero {
  const { award, attributes, resources, guts, condition, points, raised, pending } = actor.system;
  return {
    kind: "hero",
    id: actor.uuid,
    ...structuredClone({ award, attributes, resources, condition, points, raised, pending }),
    rollsAtOnce: rollsAtOnce(actor),
    guts: guts.value,
    abilities: actor.items.contents
      .filter((item) => item.isType("ability"))
      .map((ability) => ability.system.entry),
  };
}

export function heroState(uuids: readonly string[]): State<Hero> {
  return stateFrom(uuids.map(worldActor).flatMap((actor) => (actor?.isType("hero") ? heroPiece(actor) : [])));
}
