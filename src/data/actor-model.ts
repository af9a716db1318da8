import { isByAction, updateSource, type Data } from "../platform/documents";
import { numbersIn, SystemModel, type NumberRule } from "../platform/models";
import { clamp } from "../rules/core/modifiers";
import { prose, text } from "./fields";

export const actorSchema = () => ({
  notes: prose(),
  /** Names the last action that wrote to this actor. See stores/stamps.ts. */
  stamp: text(),
});

/** The most that an Active Effect can make a number that has no limit of its own. */
const MAX_FIGURE = 1_000_000_000;

const numberRules = new WeakMap<object, NumberRule[]>();

export abstract class ActorModel<Schema extends foundry.data.fields.DataSchema> extends SystemModel<
  Schema,
  Actor.Implementation
> {
  override prepareDerivedData(): void {
    this.keepInBounds();
  }

  /** An Active Effect can make anything of a number. This rounds each as its field would, and holds it to its range. */
  keepInBounds(): void {
    if (this.parent.allApplicableEffects().next().done) return;
    const rules = numberRules.get(this.constructor) ?? numbersIn(this.schema);
    numberRules.set(this.constructor, rules);
    for (const { path, min = -MAX_FIGURE, max, integer } of rules) {
      const value: unknown = foundry.utils.getProperty(this, path);
      const stored: unknown = foundry.utils.getProperty(this._source, path);
      if (value === stored) continue;
      const number = Number.isNaN(Number(value)) ? Number(stored) : Number(value);
      const held = clamp(integer ? Math.round(number) : number, min, this.ceiling(max) ?? MAX_FIGURE);
      foundry.utils.setProperty(this, path, held);
    }
  }

  /** How far an Active Effect may raise a number whose field has this maximum. */
  protected ceiling(max?: number): number | undefined {
    return max;
  }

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
