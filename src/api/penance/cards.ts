import { apiOf, loadApi, prepared } from "../parts";
import { decks } from "./decks";

/** `game.penance.cards`. */
export const cards = {
  library: async () => await (await loadApi("cards")).library(),
  play: prepared("playCard", () => apiOf("cards").play),
  defend: prepared("defend", () => apiOf("cards").defend),
  rerollBlocks: prepared("rerollBlocks", () => apiOf("cards").rerollBlocks),
  import: prepared("buildDeck", () => apiOf("cards").importDeck),
  ...decks,
};
