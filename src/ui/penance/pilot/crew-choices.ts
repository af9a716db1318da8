import { casketArt, PILOT_ART } from "../../../data/art";
import { loadedLibrary } from "../../../data/penance/cards/library";
import { LOADOUTS, weaponsOf, type Loadout, type WeaponItem } from "../../../data/penance/combat/armoury";
import { TRAININGS } from "../../../data/penance/pilot/new-crew";
import { listed, t } from "../../../platform/text";
import type { ReadyDeck } from "../../../rules/penance/cards/card";
import { planDeck } from "../../../rules/penance/cards/deck-plan";
import { CASKET_CLASSES, CLASSES, type CasketClass } from "../../../rules/penance/combat/casket-tables";
import { FACTIONS, type Faction } from "../../../rules/penance/pilot/pilot-tables";
import type { Tile } from "../../common/tiles";
import { figuresOf } from "../combat/armoury";

// What the crew builder offers.

export const LOADOUT_KEYS = Object.keys(LOADOUTS) as Loadout[];

export function players(): User.Implementation[] {
  return game.users.filter(({ isGM }) => !isGM);
}

export function playerTiles(): Tile[] {
  return [
    ...players().map(({ id, name }) => ({ value: id ?? "", name })),
    { value: "", name: t("Crew.nobody") },
  ];
}

export function factionTiles(): Tile[] {
  return FACTIONS.map((value) => {
    const effect = `Faction.${value}.effect`;
    const about = [t(`Faction.${value}.about`), game.i18n.has(`PENANCE.${effect}`) ? t(effect) : ""];
    return { value, name: t(`Faction.${value}.name`), img: PILOT_ART[value], about: about.join(" ") };
  });
}

/** A deck is its own HP, so the class's is then left out. */
export function classTiles(faction: Faction, hasDeck: boolean): Tile[] {
  const figures = hasDeck ? "Crew.classFiguresWithDeck" : "Crew.classFigures";
  return CASKET_CLASSES.map((value) => {
    const { hp, sp, moveCost } = CLASSES[value];
    return {
      value,
      name: t(`Class.${value}.name`),
      img: casketArt(value, faction),
      about: t(figures, { about: t(`Class.${value}.about`), hp, sp, moveCost }),
    };
  });
}

export function loadoutTiles(stock: readonly WeaponItem[]): Tile[] {
  return LOADOUT_KEYS.map((value) => {
    const weapons = weaponsOf(value, stock);
    const about = weapons.map((weapon) =>
      t("Crew.weapon", { name: weapon.name, figures: figuresOf(weapon) }),
    );
    return { value, name: t(`Crew.loadouts.${value}`), img: weapons[0]?.img, about: about.join(" ") };
  });
}

/** The deck that ships for a faction and class, once the library is here. */
export function readyDeck(faction: Faction, casketClass: CasketClass): ReadyDeck | undefined {
  return loadedLibrary()?.readyDecks[`${faction}-${casketClass}`];
}

export function deckTile(faction: Faction, casketClass: CasketClass): Tile {
  const library = loadedLibrary();
  const deck = readyDeck(faction, casketClass);
  const tile = { value: "deck", name: t("Crew.deck"), img: "systems/penance/assets/icons/card-pick.svg" };
  if (!library || !deck) return tile;
  const size = planDeck(library, casketClass, deck).cards.length;
  const equipment = listed(deck.equipment.flatMap((key) => library.sets[key]?.name ?? []));
  return { ...tile, about: t("Crew.deckFigures", { name: deck.name, size, equipment }) };
}

export function trainingTiles(): Tile[] {
  return TRAININGS.map((value) => ({
    value,
    name: t(`Crew.trainings.${value}.name`),
    about: t(`Crew.trainings.${value}.about`),
  }));
}
