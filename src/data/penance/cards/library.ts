import type { Library } from "../../../rules/penance/cards/card";

/** Put together by the build, which has checked it. Relative, so that it follows a route prefix. */
const BUNDLE = "systems/penance/cards.json";

let loading: Promise<Library> | undefined;
let loaded: Library | null = null;

/** Fetches the library on first use, and again after a failure. */
export function loadLibrary(): Promise<Library> {
  return (loading ??= fetchLibrary().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

/** Null in a world that has not needed it yet. */
export function loadedLibrary(): Library | null {
  return loaded;
}

async function fetchLibrary(): Promise<Library> {
  const response = await fetch(BUNDLE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${BUNDLE} could not be loaded (${response.status}).`);
  loaded = (await response.json()) as Library;
  Hooks.callAll("penance.cardsLoaded");
  return loaded;
}
