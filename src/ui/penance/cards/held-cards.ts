import { explain } from "../../../actions/errors";
import { libraryOf } from "../../../data/penance/cards/decks";
import { crewIn } from "../../../data/penance/pieces";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { t } from "../../../platform/text";
import { objectionsIn, type Refusal } from "../../../rules/core/play";
import type { Pile } from "../../../rules/penance/cards/card-state";
import { isScrap, lockOn } from "../../../rules/penance/cards/locks";
import { cardOf, cardsIn, isBlank } from "../../../rules/penance/cards/piles";
import type { Crew } from "../../../rules/penance/crew";
import { faceOf, spoiledFace, type CardFace } from "./card-face";

/** One card of a casket's deck, as its owner or an onlooker is shown it. */
export interface HeldCard {
  id: string;
  face: CardFace;
  /** What keeps a sound card from being played until a thread is repaired. */
  lock: { short: string; reason: string } | null;
  /** All that it says, for a tooltip. */
  text: string;
}

/** What a click on a card in hand would do just now. */
export interface CardUse {
  /** `wanted` answers something that waits, and `idle` is never played by a click of its own. */
  look: "ready" | "wanted" | "barred" | "locked" | "idle";
  /** Its odds, or in a word or two why it cannot be played. */
  outlook: string;
  /** How much of its meter the chance to hit fills. */
  share?: number;
  /** Its least and greatest range, which light up on the map while it is pointed at. */
  reach?: string;
  about?: string;
  reason?: string;
  hint?: string;
  run: (event: MouseEvent) => unknown;
}

/** A pile, oldest first. Empty until the library is loaded. */
export function heldCards(actor: CasketActor, pile: Pile, crew: Crew = crewIn(actor)): HeldCard[] {
  const library = libraryOf(actor);
  if (!library) return [];
  return cardsIn(crew.casket, pile).map((card) => {
    const printed = faceOf(library, card.key);
    const isSound = cardOf(crew.casket, card) !== null && !isScrap(crew.casket, card);
    const face = isScrap(crew.casket, card) ? spoiledFace("scrap", printed.name) : printed;
    const refusal = isSound ? lockOn(crew, card) : null;
    return {
      id: card.id,
      face,
      lock: refusal && { short: lockName(refusal), reason: explain(refusal) },
      text: face.sentences.join(" "),
    };
  });
}

/** The cards in hand that are HP, and so can pay for something. */
export function payable(casket: CasketActor): HeldCard[] {
  const blanks = cardsIn({ deck: casket.system.piles }, "hand").filter(isBlank);
  return heldCards(casket, "hand").filter(({ id }) => !blanks.some((blank) => blank.id === id));
}

function lockName(refusal: Refusal): string {
  const thread = objectionsIn(refusal)[0]?.details?.thread;
  return thread ? t(`Thread.${thread}.name`) : t("Hold.locked");
}
