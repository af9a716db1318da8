import { FACTIONS } from "../pilot/pilot-tables";
import { MAX_COPIES, type Card, type CardSet, type Library, type Recipe } from "./card";
import { DECK_RULES } from "./card-tables";
import { isEquipment, isOpenTo, planDeck } from "./deck-plan";

// The game's own deck builder saves loose cards, by ids that repeat. This works out the recipe that holds just those.

export interface DeckReading {
  recipe: Recipe;
  /** These two are left out of the recipe, and named as the file names them. */
  unknown: string[];
  miscounted: string[];
  /** Each id that several cards have, with the key that it was read as. It is a `guess` if the deck did not settle it. */
  ambiguous: { id: string; key: string; guess: boolean }[];
}

/** Where that builder looks for an id, in order, before it tries equipment. */
const SECTIONS =
  "universal church dwarves ossuarium elves wyrd nomads crucible emergent vestige exchange".split(" ");

interface Listed {
  id: string;
  copies: number;
  candidates: Card[];
}

export function readCardList(
  entries: readonly [id: string, copies: unknown][],
  library: Library,
  casketFaction: Recipe["faction"],
): DeckReading {
  const byId = new Map<string, Card[]>();
  for (const card of Object.values(library.cards)) {
    const ids = card.ids ?? [card.key.slice(card.key.indexOf("/") + 1)];
    for (const id of [card.key.toLowerCase(), ...ids]) byId.set(id, [...(byId.get(id) ?? []), card]);
  }
  const all = entries
    .map(([id, copies]) => ({
      id,
      copies: copiesIn(copies),
      candidates: byId.get(id.trim().toLowerCase()) ?? [],
    }))
    .filter(({ copies }) => copies !== 0)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const known = all.filter(({ candidates }) => candidates.length > 0);
  const listed = known.filter(({ copies }) => !Number.isNaN(copies));
  const faction = factionOf(listed, library, casketFaction);

  const copies = new Map<string, number>();
  const ambiguous: DeckReading["ambiguous"] = [];
  for (const entry of listed) {
    const { key, guess } = likeliest(entry, listed, library, faction);
    copies.set(key, Math.min(MAX_COPIES, (copies.get(key) ?? 0) + entry.copies));
    if (entry.candidates.length > 1) ambiguous.push({ id: entry.id, key, guess });
  }
  return {
    recipe: recipeHolding(copies, library, faction),
    unknown: all.filter((entry) => !known.includes(entry)).map(({ id }) => id),
    miscounted: known.filter((entry) => !listed.includes(entry)).map(({ id }) => id),
    ambiguous,
  };
}

/** NaN for what is no number of copies. */
function copiesIn(written: unknown): number {
  const copies = typeof written === "string" && written.trim() !== "" ? Number(written) : written;
  const isCount =
    typeof copies === "number" && Number.isInteger(copies) && copies >= 0 && copies <= MAX_COPIES;
  return isCount ? copies : NaN;
}

/** The faction that the most cards may be the core of. The casket's wins a tie. */
function factionOf(listed: Listed[], library: Library, casket: Recipe["faction"]): Recipe["faction"] {
  const votesFor = (faction: Recipe["faction"]): number =>
    listed.filter(({ candidates }) =>
      candidates.some(
        ({ set }) => library.sets[set]?.kind === "core" && isOpenTo(library.sets[set], faction),
      ),
    ).length;
  return FACTIONS.reduce((best, faction) => (votesFor(faction) > votesFor(best) ? faction : best), casket);
}

/** One that the faction may hold; then that of which the file has most of the set; then that builder's own choice. */
function likeliest(
  { candidates }: Listed,
  listed: Listed[],
  library: Library,
  faction: Recipe["faction"],
): { key: string; guess: boolean } {
  const [best, next] = candidates
    .map(({ key, set: setKey }) => {
      const set = library.sets[setKey] as CardSet;
      const held = listed.filter((entry) => entry.candidates.some((card) => card.set === setKey)).length;
      const section = SECTIONS.indexOf(key.slice(0, key.indexOf("/")));
      const order = section < 0 ? SECTIONS.length : section;
      // A deck takes only some of its faction's core cards, so those are as good as a whole set.
      const share = isEquipment(set) ? held / set.cards.length : 1;
      // That builder has none of the items that any faction may carry, so one is meant only if all of it is there.
      const fits = isOpenTo(set, faction) && (set.factions !== undefined || share === 1);
      return { key, fits: Number(fits), share: fits ? share : 0, order };
    })
    .sort((a, b) => b.fits - a.fits || b.share - a.share || a.order - b.order);
  const isTie = next?.fits === best?.fits && next?.share === best?.share && next?.order === best?.order;
  return { key: best?.key ?? "", guess: isTie || !best?.fits };
}

function recipeHolding(copies: Map<string, number>, library: Library, faction: Recipe["faction"]): Recipe {
  const sets = Object.values(library.sets).filter(({ cards }) => cards.some((key) => copies.has(key)));
  const heldOf = (kind: CardSet["kind"]): string[] =>
    sets.flatMap((set) => (set.kind === kind ? set.cards.filter((key) => copies.has(key)) : []));
  const core = heldOf("core");
  const recipe = {
    faction,
    core: core.slice(0, DECK_RULES.core),
    tactics: [...heldOf("tactics"), ...core.slice(DECK_RULES.core)],
    equipment: sets.filter(isEquipment).map(({ key }) => key),
  };
  const usual = planDeck(library, "warden", recipe).cards.map(({ key }) => key);
  const counts = [...new Set(usual)]
    .map((key) => ({ key, copies: copies.get(key) ?? 0 }))
    .filter((wanted) => wanted.copies !== usual.filter((key) => key === wanted.key).length);
  return { ...recipe, counts };
}
