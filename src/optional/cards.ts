import { library } from "../api/penance/card-listing";
import { defend, play, rerollBlocks } from "../api/penance/card-play";
import { importDeck } from "../api/penance/deck-files";
import { traitsText } from "../data/penance/cards/text";
import { addPenanceCommands } from "../data/penance/game";
import { qualityText } from "../data/penance/growth/quality-text";
import { CARD_COMMANDS } from "../rules/penance/cards/commands";
import { addLines } from "../ui/chat/parts";
import { addWaitingKind } from "../ui/common/waiting";
import { spoiledFace } from "../ui/penance/cards/card-face";
import { openDeckBuilder } from "../ui/penance/cards/deck-builder";
import { DECK_CLICKS, deckPanel, PILE_CLICKS } from "../ui/penance/cards/deck-panel";
import { DECK_TOOL_CLICKS, deckTools } from "../ui/penance/cards/deck-tools";
import { DEED_CLICKS, factionDeeds, taintTool } from "../ui/penance/cards/deeds";
import { answerWith, defenceOf } from "../ui/penance/cards/defence";
import { defenceChoices } from "../ui/penance/cards/defence-choices";
import { WAITING_DISCARDS } from "../ui/penance/cards/discards";
import { EFFECT_LINES } from "../ui/penance/cards/effect-lines";
import { HAND_ROW } from "../ui/penance/cards/hand-row";
import { dropInDeck } from "../ui/penance/cards/homebrew/drop";
import { edited, pathAfter } from "../ui/penance/cards/homebrew/edits";
import { cardSheetContext } from "../ui/penance/cards/homebrew/sheet-view";
import { marksInWords } from "../ui/penance/cards/marks";
import { openMarks } from "../ui/penance/cards/marks-window";
import { PILE_LINES } from "../ui/penance/cards/pile-lines";
import { PLAY_LINES } from "../ui/penance/cards/play-lines";
import { addTrait, removeTrait, weaponTraits } from "../ui/penance/cards/weapon-traits";

declare module "../api/parts" {
  interface PartApis {
    cards: typeof api;
  }
}

declare module "../ui/parts" {
  interface PartViews {
    cards: typeof views;
  }
}

export function register(): void {
  addPenanceCommands(CARD_COMMANDS);
  addLines({ ...EFFECT_LINES, ...PLAY_LINES, ...PILE_LINES });
  addWaitingKind(WAITING_DISCARDS);
}

export const api = { library, play, defend, rerollBlocks, importDeck };

export const views = {
  traitsText,
  qualityText,
  marksInWords,
  weaponTraits,
  addTrait,
  removeTrait,
  barRows: [HAND_ROW],
  deckTools,
  factionDeeds,
  taintTool,
  toolClicks: { ...DECK_TOOL_CLICKS, ...DEED_CLICKS },
  deckPanel,
  deckClicks: { ...PILE_CLICKS, ...DECK_CLICKS },
  dropInDeck,
  defenceChoices,
  defenceOf,
  answerWith,
  cardSheetContext,
  edited,
  pathAfter,
  spoiledFace,
  openDeckBuilder,
  openMarks,
};
