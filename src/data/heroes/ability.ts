import { SystemModel } from "../../platform/models";
import { MAX_RATING, type Ability } from "../../rules/heroes/state";
import { count, flag, prose } from "../fields";

const schema = () => ({
  rank: count(0, { max: MAX_RATING }),
  /** A Skill that the player has named, and not one of the listed abilities. */
  skill: flag(),
  description: prose(),
});

export class AbilityData extends SystemModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get entry(): Ability {
    return { id: this.parent.id ?? "", name: this.parent.name, rank: this.rank };
  }
}
