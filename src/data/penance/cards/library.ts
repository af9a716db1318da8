import type { Library } from "../../../rules/penance/cards/card";
import { bundleAt } from "../../bundle";

export const LIBRARY = bundleAt<Library>("systems/penance/cards.json", () => {
  Hooks.callAll("penance.cardsLoaded");
});
export const { load: loadLibrary, loaded: loadedLibrary } = LIBRARY;
