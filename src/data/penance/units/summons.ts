import { ownFlag } from "../../../platform/combat";
import { documentAt } from "../../../platform/documents";
import { HexGrid } from "../../../platform/hexes";
import { floorOf } from "../../../platform/levels";
import { enlist, placeTokens, worldCopyOf } from "../../../platform/placing";
import { SYSTEM_ID } from "../../../platform/system";
import { poseOf } from "../../../platform/tokens";
import { hexOf, type HexKey } from "../../../rules/core/hex";
import type { PastAction } from "../../../rules/core/history";
import { SUMMONS, type Summon } from "../../../rules/penance/board/card-words";
import { fixedInitiative } from "../../../rules/penance/units/turn-order";
import { isWithPlayers } from "../../map";
import { behaviourOf } from "./behaviour";

// No rule makes a piece, so a summoned unit's token is made after its action, and removed if that is undone.

type Token = TokenDocument.Implementation;

/** The UUID of the unit that summoned this one, or "". */
export function summonerOf({ token }: Actor.Implementation): string {
  const uuid = token && ownFlag(token, "summoner");
  return typeof uuid === "string" ? uuid : "";
}

/** Puts units on the summoner's side of its map and its fight. Says whether their actor could be found. */
export async function summon(
  summoner: Token,
  { unit, hexes }: { unit: string; hexes: readonly HexKey[] },
  action: string,
): Promise<boolean> {
  const scene = summoner.parent;
  const grid = HexGrid.of(summoner.parent);
  const actor = await worldCopyOf(unit);
  if (!scene || !grid || !actor) return false;
  const flags = { [SYSTEM_ID]: { summoner: summoner.actor?.uuid, summonedIn: action } };
  const like = {
    disposition: isWithPlayers(summoner) ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : summoner.disposition,
    rotation: poseOf(summoner).rotation,
    ...floorOf(summoner),
    actorLink: false,
    flags,
  };
  const poses = hexes
    .map((key) => grid.corner(hexOf(key)))
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y), ...like }));
  const tokens = await placeTokens(scene, actor, poses);
  const fight = game.combats.find(({ combatants }) => combatants.some(({ token }) => token === summoner));
  if (fight) await enlist(fight, tokens, fixedInitiative(behaviourOf(actor)));
  return true;
}

export function summonsUuid(unit: Summon): string {
  return `Compendium.${SYSTEM_ID}.support-units.Actor.${SUMMONS[unit]}`;
}

export function summonedIn({ id, played }: PastAction): Token[] {
  const scene = documentAt(played?.pieces.find((uuid) => /^Scene\.\w+$/.test(uuid)) ?? "");
  return scene instanceof Scene ? scene.tokens.filter((token) => ownFlag(token, "summonedIn") === id) : [];
}

export async function dismiss(action: PastAction): Promise<void> {
  for (const token of summonedIn(action)) {
    const listed = game.combats.contents.flatMap(({ combatants }) =>
      combatants.filter((combatant) => combatant.token === token),
    );
    for (const combatant of listed) await combatant.delete();
    await token.delete();
  }
}
