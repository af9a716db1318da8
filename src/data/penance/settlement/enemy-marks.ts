import * as v from "valibot";
import { ownFlag } from "../../../platform/combat";
import { parsedOrNull } from "../../../rules/core/schemas";
import { TIERS } from "../../../rules/penance/settlement/settlement-tables";

type Token = TokenDocument.Implementation;

/** What a placed enemy's token is flagged with. `choice` is the action that chose its mission. */
const MARK = v.object({
  choice: v.string(),
  at: v.number(),
  tier: v.picklist(TIERS),
  round: v.number(),
  leads: v.boolean(),
});
type Mark = v.InferOutput<typeof MARK>;

export function markOn(token: Token): Mark | null {
  return parsedOrNull(MARK, ownFlag(token, "enemy"));
}

export function tokensPlacedBy(choice: string): Token[] {
  const scenes = choice ? game.scenes.contents : [];
  return scenes.flatMap(({ tokens }) => tokens.filter((token) => markOn(token)?.choice === choice));
}
