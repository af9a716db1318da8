import { HexGrid } from "../../../platform/hexes";
import { isWithPlayers } from "../../map";
import { waiters } from "../../waiting";
import { isWrecked, type Unit } from "../../world";
import { fightOf } from "../combat/fights";
import { pilotOf } from "../pilot/links";

type Token = TokenDocument.Implementation | null;

/** Support units and all enemies can, on a map with hexes. The crew's caskets are for people to play. */
export function canPlayItself(actor: Unit, token: Token): boolean {
  return (
    token !== null && HexGrid.of(token.parent) !== null && (actor.isType("support") || !isWithPlayers(token))
  );
}

export function playsItself(actor: Unit, token: Token): boolean {
  return !actor.system.byHand && canPlayItself(actor, token);
}

/** The standing support units on a casket's map that its pilot commands. */
export function followersOf(
  casket: Unit,
  own: Token,
): { actor: Actor.OfType<"support">; token: TokenDocument.Implementation }[] {
  const pilot = casket.isType("casket") ? pilotOf(casket) : null;
  if (!pilot || !own?.parent) return [];
  return own.parent.tokens.contents.flatMap((token) => {
    const { actor } = token;
    const follows = actor?.isType("support") && actor.system.commander === pilot.uuid && !isWrecked(actor);
    return follows ? { actor, token } : [];
  });
}

/** Those in a fight whose players have something to decide or to roll. */
export function awaitedIn(combat: Combat.Implementation): Actor.Implementation[] {
  return waiters.actors.filter((actor) => actor.hasPlayerOwner && fightOf(actor) === combat);
}

export function waitsOnPlayers(combat: Combat.Implementation): boolean {
  return awaitedIn(combat).length > 0;
}
