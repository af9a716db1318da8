import { isByAction, updateSource, type Data } from "../platform/documents";
import { SystemModel } from "../platform/models";
import { prose, text } from "./fields";

export const actorSchema = () => ({
  notes: prose(),
  /** Names the last action that wrote to this actor. See stores/stamps.ts. */
  stamp: text(),
});

export abstract class ActorModel<Schema extends foundry.data.fields.DataSchema> extends SystemModel<
  Schema,
  Actor.Implementation
> {
  /** Made afresh, rather than copied from another actor or a compendium. */
  protected get isBrandNew(): boolean {
    const { duplicateSource, compendiumSource } = this.parent._stats;
    return !duplicateSource && !compendiumSource;
  }

  /** Sets up a new actor's token, unless whoever made the actor has. */
  protected presetToken(given: Data, token: Data): void {
    if (this.isBrandNew && !foundry.utils.hasProperty(given, "prototypeToken.displayBars")) {
      const modes = CONST.TOKEN_DISPLAY_MODES;
      updateSource(this.parent, {
        prototypeToken: { displayBars: modes.OWNER, displayName: modes.HOVER, ...token },
      });
    }
  }

  // An import brings an old stamp with it, which would make a finished action look unfinished.

  protected override beforeCreate(_data: Data): boolean {
    updateSource(this.parent, { system: { stamp: foundry.utils.randomID() } });
    return true;
  }

  protected override beforeUpdate(changes: Data, options: object): boolean {
    if (!isByAction(options) && foundry.utils.hasProperty(changes, "system.stamp")) {
      foundry.utils.setProperty(changes, "system.stamp", foundry.utils.getProperty(this, "stamp"));
    }
    return true;
  }
}

/**
 * Keeps a stored level in step with a maximum that an edit moves: a full one stays full, and none exceeds it.
 * A level that the same edit sets is left as set, and one that it clears is left as it was.
 */
export function followMaximum(
  changes: Data,
  path: string,
  level: { value: number; max: number },
  newMax: number,
): void {
  const typed: unknown = foundry.utils.getProperty(changes, path);
  const follows = level.value === level.max ? newMax : level.value;
  const value = Math.min(newMax, typeof typed === "number" ? typed : follows);
  if (typed !== undefined || value !== level.value) foundry.utils.setProperty(changes, path, value);
}
