import * as v from "valibot";
import { documentId, parsedOrNull } from "../../core/schemas";
import { CARD, CARD_SET, flawsOf, partsOf, SPAN, type Card, type CardSet, type Library } from "./card";

declare module "./card" {
  interface CardSet {
    /** What it was made from, if it is a GM's own. */
    homebrew?: Homebrew;
  }
}

export const HOMEBREW_LIMITS = { cards: 20, parts: 40 };

/** A card as an Item stores it. */
export const OWN_CARD = v.strictObject({ ...v.omit(CARD, ["ids"]).entries, range: v.optional(SPAN) });
export type OwnCard = v.InferOutput<typeof OWN_CARD>;

/** What an item of equipment is, besides its cards. */
export const MOUNTING = v.strictObject({
  kind: v.picklist(["weapon", "shield", "secondary", "accessory"]),
  ...v.pick(CARD_SET, ["factions", "twoHanded", "mountedOn"]).entries,
});
export type Mounting = v.InferOutput<typeof MOUNTING>;

export function isTooLong(card: OwnCard): boolean {
  return partsOf(card).length > HOMEBREW_LIMITS.parts;
}

/** A GM's own equipment, or with no `mounting` one card, which a deck takes as a tactic. `id` is its Item's. */
export const HOMEBREW = v.strictObject({
  id: documentId,
  /** Stored and not worked out again, so that a deck's keys outlast a change to the schema. */
  version: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,7}$/)),
  name: CARD.entries.name,
  mounting: v.optional(MOUNTING),
  cards: v.pipe(
    v.array(OWN_CARD),
    v.nonEmpty(),
    v.maxLength(HOMEBREW_LIMITS.cards),
    v.everyItem((card) => flawsOf(card).length === 0 && !isTooLong(card)),
  ),
});
export type Homebrew = v.InferOutput<typeof HOMEBREW>;

const VERSION = /^(custom-\w+)-\w+/;

/** It changes with every edit, so a deck built before an edit and one built after never mean different things by a key. */
export function versionOf(content: object): string {
  const text = JSON.stringify(content);
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash.toString(36);
}

function setKeyOf({ id, version }: Homebrew): string {
  return `custom-${id}-${version}`;
}

/** What a recipe lists it as. */
export function recipeKeyOf(homebrew: Homebrew): string {
  return homebrew.mounting ? setKeyOf(homebrew) : `${setKeyOf(homebrew)}/1`;
}

/** The same for every version of a custom card or set. */
export function withoutVersion(key: string): string {
  return key.replace(VERSION, "$1");
}

export function withHomebrew(library: Library, all: readonly Homebrew[]): Library {
  const cards = { ...library.cards };
  const sets = { ...library.sets };
  for (const homebrew of all) {
    const key = setKeyOf(homebrew);
    const mounting: Pick<Card, "mountedOn"> & Pick<CardSet, "kind"> = homebrew.mounting ?? {
      kind: "tactics",
    };
    const { mountedOn, ...set } = mounting;
    const made = homebrew.cards.map((card, index): Card => ({
      ...card,
      key: `${key}/${index + 1}`,
      set: key,
      ...(mountedOn && { mountedOn }),
    }));
    for (const card of made) cards[card.key] = card;
    sets[key] = { ...set, key, name: homebrew.name, cards: made.map((card) => card.key), homebrew };
  }
  return { ...library, cards, sets };
}

/** What a deck of these cards must carry, to do without the Items that they came from. */
export function homebrewIn(library: Library, cards: readonly { key: string }[]): Homebrew[] {
  return [
    ...new Set(cards.flatMap(({ key }) => library.sets[library.cards[key]?.set ?? ""]?.homebrew ?? [])),
  ];
}

/** A library card as an Item stores it. */
export function asOwnCard(card: Card): OwnCard {
  return v.parse(v.object(OWN_CARD.entries), card);
}

export function mountingOf(library: Library, set: CardSet): Mounting | undefined {
  const mountedOn = library.cards[set.cards[0] ?? ""]?.mountedOn;
  return parsedOrNull(v.object(MOUNTING.entries), { ...set, ...(mountedOn && { mountedOn }) }) ?? undefined;
}

/** Cards of several sets share a name, so in the compendium each also bears its set's. */
export function itemNameOf(library: Library, card: Card): string {
  const isShared = Object.values(library.cards).some(
    ({ key, name }) => name === card.name && key !== card.key,
  );
  return isShared ? `${card.name} (${library.sets[card.set]?.name ?? ""})` : card.name;
}
