import { renderTemplate } from "../../../platform/applications";
import type { Library } from "../../../rules/penance/cards/card";
import { faceOf, type CardFace } from "./card-face";

const SMALLER_TYPE = [12, 11, 10, 9, 8];

interface PrintSheet {
  name: string;
  language: string;
  faces: CardFace[];
}

/** Prints every card, nine to a page. The sheet is a page of its own, so none of Foundry's layout reaches the paper. */
export async function printDeck(
  name: string,
  library: Library,
  cards: readonly { key: string }[],
): Promise<void> {
  const sheet: PrintSheet = {
    name,
    language: game.i18n.lang,
    faces: cards.map(({ key }) => faceOf(library, key)),
  };
  const frame = document.createElement("iframe");
  frame.className = "penance-print-frame";
  frame.ariaHidden = "true";
  frame.tabIndex = -1;
  frame.srcdoc = await renderTemplate("penance/cards/deck-print", sheet);
  const loaded = new Promise((resolve) => {
    frame.addEventListener("load", resolve, { once: true });
  });
  // Some browsers print after `print` has returned, so a sheet stays until the next one takes its place.
  document.querySelector(`.${frame.className}`)?.remove();
  document.body.append(frame);
  await loaded;
  await frame.contentDocument?.fonts.ready;
  frame.contentDocument?.querySelectorAll<HTMLElement>(".card-face").forEach(shrinkToFit);
  frame.contentWindow?.print();
}

/** Cards that are shuffled must be of one size. Only a text that would be too small to read makes its card taller. */
function shrinkToFit(card: HTMLElement): void {
  const height = Math.ceil(parseFloat(getComputedStyle(card).minHeight));
  for (const pixels of SMALLER_TYPE) if (card.offsetHeight > height) card.style.fontSize = `${pixels}px`;
}
