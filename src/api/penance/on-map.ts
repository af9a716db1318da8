import { refuse } from "../../actions/errors";
import { tokensOf } from "../../data/map";
import { resolve, type Target } from "../targets";

/** An actor that was dragged onto the map is not its unlinked token, but can mean nothing else if it has just one. */
export function onMap(given: Target): Target {
  const { actor, token } = resolve(given);
  if (token || tokensOf(actor).length > 0) return given;
  const copies = game.scenes.current?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
  if (copies.length > 1) refuse("whichToken", {}, actor.uuid);
  return copies[0] ?? given;
}
