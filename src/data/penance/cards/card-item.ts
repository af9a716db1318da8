import * as v from "valibot";
import { SystemModel } from "../../../platform/models";
import { parsedOrNull } from "../../../rules/core/schemas";
import {
  HOMEBREW,
  MOUNTING,
  OWN_CARD,
  versionOf,
  type Homebrew,
  type Mounting,
  type OwnCard,
} from "../../../rules/penance/cards/homebrew";
import { MAX_TITLE } from "../../../rules/penance/cards/card";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import { choice, flag, list, prose, text } from "../../fields";

export type CardItem = Item.OfType<"card" | "equipment">;

export function isCardItem(item: Item.Implementation): item is CardItem {
  return item.isType("card") || item.isType("equipment");
}

const cardSchema = () => ({
  /** The key in the library of what it is a copy of, or "". */
  origin: text(),
  // A list even for one card, as an update replaces a list whole and would merge into an object.
  cards: list(new foundry.data.fields.ObjectField()),
  description: prose(),
});

const equipmentSchema = () => ({
  ...cardSchema(),
  kind: choice(MOUNTING.entries.kind.options, "weapon"),
  factions: list(choice(FACTIONS, "church")),
  twoHanded: flag(),
  mountedOn: choice(["", "head", "legs"], ""),
});

export class CardData extends SystemModel<ReturnType<typeof cardSchema>, Item.Implementation> {
  static override defineSchema = cardSchema;
}

export class EquipmentData extends SystemModel<ReturnType<typeof equipmentSchema>, Item.Implementation> {
  static override defineSchema = equipmentSchema;
}

export function starterCard(name: string): OwnCard {
  const steps = [{ do: "attack", damage: 3 }];
  const range = { min: 1, max: 1 };
  return v.parse(OWN_CARD, { name, kind: "attack", cost: 2, target: "enemy", range, steps });
}

/** Null for one that a macro or an edited file has made unreadable. A new Item starts as a plain attack. */
export function cardsOn(item: CardItem): (OwnCard | null)[] {
  const name = item.name.slice(0, MAX_TITLE);
  const stored = item.system.cards.length > 0 ? item.system.cards : [starterCard(name)];
  const written = item.type === "card" ? [{ ...stored[0], name }] : stored;
  return written.map((card) => parsedOrNull(OWN_CARD, card));
}

export function mountingOn(item: Item.Implementation): Mounting | undefined {
  if (!item.isType("equipment")) return undefined;
  const { kind, factions, twoHanded, mountedOn } = item.system;
  return {
    kind,
    ...(factions.length > 0 && { factions: [...factions] }),
    ...(twoHanded && { twoHanded }),
    ...(mountedOn && { mountedOn }),
  };
}

/** Null while one of its cards could not be played as it reads. */
export function homebrewOf(item: CardItem): Homebrew | null {
  const mounting = mountingOn(item);
  const name = item.name.slice(0, MAX_TITLE);
  const content = { name, ...(mounting && { mounting }), cards: cardsOn(item) };
  return parsedOrNull(HOMEBREW, { id: item.id, version: versionOf(content), ...content });
}
