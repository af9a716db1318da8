import type { Data } from "../../../platform/documents";
import { SystemModel } from "../../../platform/models";
import { t } from "../../../platform/text";
import type { Wound } from "../../../rules/penance/state";
import { THREAD_NUMBERS } from "../../../rules/penance/threads/thread-tables";
import { WOUND_CARDS, WOUND_STATES, type WoundCard } from "../../../rules/penance/pilot/wound-tables";
import { ITEM_ART, WOUND_ART } from "../../art";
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
    const { card, state, custom } = this;
    return { id: this.parent.id ?? "", card, state, fingers: [...this.fingers], ...(custom && { custom }) };
  }

  /** What the GM has made their own. Another card's name or picture is only left over from a change of card. */
  private get custom(): Wound["custom"] {
    const { card, description, parent } = this;
    const names = [game.i18n.localize("TYPES.Item.wound"), ...WOUND_CARDS.map(stockName)];
    const pictures = [ITEM_ART.wound, ...Object.values(WOUND_ART)];
    const name = names.includes(parent.name) ? null : parent.name;
    const img = pictures.includes(parent.img ?? "") ? null : parent.img;
    if (!name && !img && !description) return undefined;
    return { name: name ?? stockName(card), img: img ?? WOUND_ART[card], description };
  }
}

function stockName(card: WoundCard): string {
  return t(`Wound.${card}.name`);
}

export function woundItemData({ id, card, state, fingers, custom }: Wound): Data {
  return {
    _id: id,
    type: "wound",
    name: custom?.name ?? stockName(card),
    img: custom?.img ?? WOUND_ART[card],
    system: { card, state, fingers, ...(custom && { description: custom.description }) },
  };
}
