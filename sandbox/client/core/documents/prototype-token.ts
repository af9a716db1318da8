import { CONST } from "../../../common/constants";
import { asData } from "../../../common/objects";
import { DataModel } from "../data/model";
import { type Schema, SchemaField } from "../data/nested-fields";
import { NumberField, ObjectField, StringField } from "../data/value-fields";
import { game } from "../game";
import { flag, image, number, text } from "./document-fields";
import type { Actor } from "../implementations";

class AngleField extends NumberField {
  protected override _cast(value: unknown): number {
    const angle = Number(value) % 360;
    return angle < 0 ? angle + 360 : Math.abs(angle);
  }
}

function bar(initial: () => string | undefined): SchemaField {
  return new SchemaField({
    attribute: new StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: () => initial() ?? null,
    }),
  });
}

/** What a placed token shares with an actor's prototype. */
export function tokenFields(): Schema {
  const displayMode = (): NumberField => number(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) });
  return {
    name: text(),
    displayName: displayMode(),
    displayBars: displayMode(),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({
      src: image(CONST.DEFAULT_TOKEN),
      scaleX: number(1),
      scaleY: number(1),
      tint: text("#ffffff"),
    }),
    lockRotation: flag(),
    rotation: new AngleField({ required: true, nullable: false, initial: 0 }),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE, {
      choices: Object.values(CONST.TOKEN_DISPOSITIONS),
    }),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    sight: new ObjectField({ initial: { enabled: false } }),
    flags: new ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare readonly parent: Actor;
  declare name: string;
  declare actorLink: boolean;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return { ...tokenFields(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }

  update(changes: object, options = {}): Promise<unknown> {
    return this.parent.update({ prototypeToken: changes }, options);
  }
}

export class PrototypeTokenField extends SchemaField {
  constructor() {
    super(PrototypeToken.defineSchema());
  }

  override initialize(value: unknown, parent: DataModel | null): PrototypeToken {
    return new PrototypeToken(asData(value), { parent, shared: true });
  }
}
