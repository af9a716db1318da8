import * as v from "valibot";
import { cardsOn, mountingOn, starterCard, type CardItem } from "../../../../data/penance/cards/card-item";
import { loadLibrary } from "../../../../data/penance/cards/library";
import type { Parts, WindowOptions } from "../../../../platform/applications";
import { confirmed } from "../../../../platform/confirm";
import { updateDocument, type Data } from "../../../../platform/documents";
import { templatePath } from "../../../../platform/system";
import { notify, t } from "../../../../platform/text";
import { HOMEBREW_LIMITS, isTooLong, MOUNTING, OWN_CARD } from "../../../../rules/penance/cards/homebrew";
import { InPlaceItemSheet } from "../../../common/application";
import { around, pressable } from "../../../common/clicks";
import { acceptOrReset, resetField } from "../../../common/form-fields";
import { inTurn, saveInTurn } from "../../../common/in-turn";
import { isField } from "../../../common/morph";
import { partialsLoaded } from "../../../common/templates";
import { requireViews, type PartViews } from "../../../parts";
import type { Edit } from "./edits";
import type { CardSheetContext } from "./sheet-view";

/** The sheet of a card, or of an item of equipment and its cards. */
export class CardSheet extends InPlaceItemSheet<CardItem> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance", "penance-item", "penance-card-sheet"],
    window: { resizable: true },
    position: { width: 900, height: 640 },
    form: { submitOnChange: true },
    actions: {
      showCard(this: CardSheet, _event, target) {
        this.#open = Number(around(target, "index"));
        void this.render();
      },
      ...pressable<CardSheet>({
        editCard: (target, _event, sheet) => {
          const edit = sheet.#editorFor(target);
          return inTurn(sheet.document, () => edit(""));
        },
        addCard: (_target, _event, sheet) => inTurn(sheet.document, () => sheet.#addCard()),
        removeCard: (_target, _event, sheet) => inTurn(sheet.document, () => sheet.#removeCard()),
      }),
    },
  };

  static override PARTS: Parts = { sheet: { template: templatePath("penance/cards/card-sheet") } };

  #open = 0;
  /** The edits that have landed, each with its card's place or `mounting` at the head of its path. */
  readonly #made: Edit[] = [];

  protected override async _prepareContext(): Promise<CardSheetContext> {
    const [views, library] = await Promise.all([requireViews("cards"), loadLibrary(), partialsLoaded()]);
    const { document: item, isEditable: editable } = this;
    this.#open = Math.min(this.#open, cardsOn(item).length - 1);
    return await views.cardSheetContext(item, library, { editable, shown: this.#open });
  }

  protected override _onChangeForm(form: object, event: Event): void {
    const field = event.target;
    if (!isField(field) || !field.dataset.edit) super._onChangeForm(form, event);
    else if (acceptOrReset(field))
      // Drawn again whatever comes of it, so that a change that was refused does not stay on show.
      void saveInTurn(this.document, field, this.#editorFor(field), resetField).finally(
        () => void this.render(),
      );
  }

  /** A control's edit of the card and row that it shows now, though rows may have moved by the time that it is made. */
  #editorFor(control: HTMLElement): (to: string) => Promise<void> {
    const [root, ...within] = around(control, "path").split(".");
    const shown = [root === "mounting" ? root : String(this.#open), ...within];
    const what = control.dataset.edit as Edit["what"];
    const seen = this.#made.length;
    return async (to) => {
      const { pathAfter } = await requireViews("cards");
      const [part, ...path] = this.#made.slice(seen).reduce(pathAfter, shown) ?? [];
      if (!part) return;
      const edit = { what, path, to };
      const isMade = await (part === "mounting"
        ? this.#editMounting(edit)
        : this.#editCard(Number(part), edit));
      if (isMade) this.#made.push({ ...edit, path: [part, ...path] });
    };
  }

  async #editCard(index: number, edit: Edit): Promise<boolean> {
    const { edited } = await requireViews("cards");
    const card = v.safeParse(OWN_CARD, edited(OWN_CARD, cardsOn(this.document)[index], edit, fillers()));
    if (!card.success) notify("warn", t(edit.path[0] === "range" ? "CardForm.badRange" : "CardForm.badEdit"));
    else if (isTooLong(card.output)) notify("warn", t("CardForm.tooLong", { most: HOMEBREW_LIMITS.parts }));
    else {
      await this.#save({ cards: this.#stored().with(index, card.output) });
      return true;
    }
    return false;
  }

  async #editMounting(edit: Edit): Promise<boolean> {
    const { edited } = await requireViews("cards");
    const mounting = v.parse(MOUNTING, edited(MOUNTING, mountingOn(this.document), edit, fillers()));
    await this.#save({ factions: [], twoHanded: false, mountedOn: "", ...mounting });
    return true;
  }

  async #addCard(): Promise<void> {
    const cards = this.#stored();
    if (cards.length >= HOMEBREW_LIMITS.cards) {
      notify("warn", t("CardForm.tooMany", { most: HOMEBREW_LIMITS.cards }));
      return;
    }
    this.#open = cards.length;
    await this.#save({ cards: [...cards, starterCard(t("CardForm.newCard"))] });
  }

  async #removeCard(): Promise<void> {
    const index = this.#open;
    const { spoiledFace } = await requireViews("cards");
    const name = cardsOn(this.document)[index]?.name ?? spoiledFace("unknown").name;
    const isSure = await confirmed({
      title: "CardForm.removeCard",
      paragraphs: [t("CardForm.removeQuestion", { name })],
    });
    if (isSure) await this.#save({ cards: this.#stored().toSpliced(index, 1) });
  }

  /** An unreadable card is kept as it is, until it is removed. */
  #stored(): unknown[] {
    return cardsOn(this.document).map((card, index) => card ?? this.document.system.cards[index] ?? {});
  }

  async #save(system: Data): Promise<void> {
    await updateDocument(this.document, { system });
  }
}

function fillers(): Parameters<PartViews["cards"]["edited"]>[3] {
  return { text: t("CardForm.newText"), set: "longsword" };
}
