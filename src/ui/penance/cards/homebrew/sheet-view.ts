import { cardsOn, mountingOn, type CardItem } from "../../../../data/penance/cards/card-item";
import { byName, t } from "../../../../platform/text";
import { flawsOf, type CardSet, type Library } from "../../../../rules/penance/cards/card";
import { setHolding } from "../../../../rules/penance/cards/deck-plan";
import { MOUNTING, OWN_CARD } from "../../../../rules/penance/cards/homebrew";
import { itemHeading, type ItemHeading } from "../../../common/item-heading";
import { notesOf, type Notes } from "../../../common/notes";
import { cardFace, spoiledFace, type CardFace } from "../card-face";
import { formOf, type FormPart } from "./form";

export interface CardSheetContext extends ItemHeading {
  editable: boolean;
  /** An item's cards, one of which is open. Null for a single card. */
  cards: { index: number; face: CardFace; copies: number; open: boolean; flawed: boolean }[] | null;
  removable: boolean;
  face: CardFace;
  flaws: string[];
  mounting: FormPart | null;
  form: FormPart | null;
  hint: string;
  notes: Notes;
}

/** `shown` is the place of the card that is open. */
export async function cardSheetContext(
  item: CardItem,
  library: Library,
  { editable, shown }: { editable: boolean; shown: number },
): Promise<CardSheetContext> {
  const cards = cardsOn(item);
  const mounting = mountingOn(item);
  const card = cards[shown];
  const { origin } = item.system;
  const set: CardSet | undefined = mounting
    ? { key: origin, name: item.name, cards: [], ...mounting }
    : setHolding(library, origin);
  const faces = cards.map((one) => (one ? cardFace(one, set) : spoiledFace("unknown")));
  const sets = Object.values(library.sets).toSorted(byName);
  const setting = {
    sets: Object.fromEntries(sets.map(({ key, name }) => [key, name])),
    hidden: mounting ? [] : ["name", "copies"],
  };
  const lockedHint = item.pack ? "CardForm.copyHint" : "CardForm.lookHint";
  return {
    ...itemHeading(item),
    editable,
    cards: mounting
      ? faces.map((face, index) => {
          const one = cards[index];
          const flawed = !one || flawsOf(one).length > 0;
          return { index, face, copies: one?.copies ?? 1, open: index === shown, flawed };
        })
      : null,
    removable: cards.length > 1 || !card,
    face: faces[shown] ?? spoiledFace("unknown"),
    flaws: (card ? flawsOf(card) : ["unreadable"]).map((flaw) => t(`CardFlaw.${flaw}`)),
    mounting: editable && mounting ? formOf(MOUNTING, mounting, "mounting", setting) : null,
    form: editable && card ? formOf(OWN_CARD, card, "card", setting) : null,
    hint: t(editable ? "CardForm.dropHint" : lockedHint),
    notes: await notesOf(item, "description"),
  };
}
