import { SystemModel } from "../../../platform/models";
import { choice, integer, prose } from "../../fields";

export const TRAIT_KINDS = ["scar", "trait", "fleshBargain"] as const;

const schema = () => ({
  kind: choice(TRAIT_KINDS, "scar"),
  /** Added to the pilot's Grit. A Flesh Bargain's own point is given by the rules, once for all of them. */
  grit: integer(),
  description: prose(),
});

export class TraitData extends SystemModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
