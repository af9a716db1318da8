import { ownFlag } from "../../../platform/combat";
import { documentAt } from "../../../platform/documents";
import { HexGrid } from "../../../platform/hexes";
import { enlist, placeTokens, worldCopyOf } from "../../../platform/placing";
import { SYSTEM_ID } from "../../../platform/system";
import { poseOf } from "../../../platform/tokens";
import { hexOf, type HexKey } from "../../../rules/core/hex";
import { fixedInitiative } from "../../../rules/penance/units/turn-order";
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
  const [scene, grid, actor] = [summoner.parent, HexGrid.of(summoner.parent), await worldCopyOf(unit)];
  if (!scene || !grid || !actor) return false;
  const flags = { [SYSTEM_ID]: { summoner: summoner.actor?.uuid, summonedIn: action } };
  const like = {
    disposition: summoner.disposition,
    rotation: poseOf(summoner).rotation,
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

/** Removes what these actions summoned on a scene. */
export async function dismiss(sceneUuid: string, actions: readonly string[]): Promise<void> {
  const scene = documentAt(sceneUuid);
  if (!(scene instanceof Scene)) return;
  const tokens = scene.tokens.filter((token) => actions.some((id) => id === ownFlag(token, "summonedIn")));
  const listed = game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter(({ token }) => tokens.some((one) => one === token)),
  );
  for (const combatant of listed) await combatant.delete();
  if (tokens.length > 0)
    await scene.deleteEmbeddedDocuments(
      "Token",
      tokens.flatMap(({ id }) => id ?? []),
    );
}
