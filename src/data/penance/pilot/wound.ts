import type { Data } from "../../../platform/documents";
import { SystemModel } from "../../../platform/models";
import { t } from "../../../platform/text";
import type { Wound } from "../../../rules/penance/state";
import { THREAD_NUMBERS } from "../../../rules/penance/threads/thread-tables";
import { WOUND_CARDS, WOUND_STATES } from "../../../rules/penance/pilot/wound-tables";
import { WOUND_ART } from "../../art";
import { choice, count, list, prose } from "../../fields";

const schema = () => ({
  card: choice(WOUND_CARDS, "concussion"),
  state: choice(WOUND_STATES, "open"),
  fingers: list(count(1, { min: 1, max: THREAD_NUMBERS.length })),
  description: prose(),
});

/** A Wound card that is face up, or the lasting injury that one has left. */
export class WoundData extends SystemModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get entry(): Wound {
    return { id: this.parent.id ?? "", card: this.card, state: this.state, fingers: [...this.fingers] };
  }
}

export function woundItemData({ id, card, state, fingers }: Wound): Data {
  return {
    _id: id,
    type: "wound",
    name: t(`Wound.${card}.name`),
    img: WOUND_ART[card],
    system: { card, state, fingers },
  };
}
