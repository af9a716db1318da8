import { worldActor } from "../../../platform/documents";
import { byName, plural, t } from "../../../platform/text";
import { isDead } from "../../../rules/penance/crew";
import { buildingPrice } from "../../../rules/penance/settlement/buildings";
import { goodsOf } from "../../../rules/penance/settlement/gear";
import { gearInUse } from "../../../rules/penance/settlement/gear-in-use";
import { GOODS, type StoredItem } from "../../../rules/penance/settlement/settlement-state";
import { BUILDINGS, MEMORIAL_CREDITS } from "../../../rules/penance/settlement/settlement-tables";
import { isUsable } from "../../../rules/penance/settlement/stores";
import {
  isBuilt,
  isOpen,
  rosterPlaces,
  servingPilots,
  slotsOf,
} from "../../../rules/penance/settlement/town";
import type { Pilot } from "../../../rules/penance/state";
import { skyline, type Skyline } from "./skyline";
import { nameIn, type PilotContext, type TownContext } from "./town-context";
import { boonText, buildingName, goodsText, priceWords } from "./words";

// The sheet's tabs, other than the phase.

/** A button in a row. Its `title` names the row too, for a screen reader. */
interface RowButton {
  action: string;
  label: string;
  title: string;
  icon?: string;
}

export interface Row {
  key: string;
  name: string;
  img?: string;
  details: string[];
  badges?: string[];
  faded?: boolean;
  /** The actor that its name opens. */
  uuid?: string;
  pilot?: string;
  casket?: string;
  buttons: RowButton[];
}

type ButtonName =
  | "raise"
  | "raze"
  | "give"
  | "workshop"
  | "discharge"
  | "take"
  | "putBack"
  | "use"
  | "inscribe"
  | "discard"
  | "honour";

const ICONS: Partial<Record<ButtonName, string>> = {
  raise: "plus",
  raze: "trash",
  discharge: "user-minus",
  discard: "trash",
};

function buttons(name: string, wanted: Partial<Record<ButtonName, boolean>>): RowButton[] {
  return (Object.keys(wanted) as ButtonName[])
    .filter((action) => wanted[action])
    .map((action) => {
      const label = t(`TownButton.${action}`, { credits: MEMORIAL_CREDITS });
      return { action, label, title: t("Settlement.buttonFor", { label, name }), icon: ICONS[action] };
    });
}

export interface BuildingsView {
  skyline: Skyline;
  slots: string;
  rows: Row[];
}

export function buildingsView({ town }: TownContext): BuildingsView {
  const { isGM } = game.user;
  const rows = BUILDINGS.map((building): Row => {
    const name = buildingName(building);
    const stands = isBuilt(town, building);
    const standing = isOpen(town, building) ? t("Settlement.built") : t("Settlement.opensLater");
    return {
      key: building,
      name,
      details: [t(`Building.${building}.gives`)],
      badges: [stands ? standing : priceWords(buildingPrice(town, building))],
      faded: !stands,
      buttons: buttons(name, { raise: isGM && !stands, raze: isGM && stands }),
    };
  });
  return {
    skyline: skyline(town),
    slots: t("Settlement.slots", { used: town.buildings.length, slots: slotsOf(town) }),
    rows: rows.sort((a, b) => Number(a.faded) - Number(b.faded)),
  };
}

export interface RosterView {
  places: string;
  rows: Row[];
}

export function rosterView(context: TownContext): RosterView {
  const { state, town } = context;
  const rows = town.roster.map(({ id }): Row => {
    const pilot = state[id];
    const actor = worldActor(id);
    const name = nameIn(context, id) || t("Message.someoneGone");
    const discharge = game.user.isGM;
    if (pilot?.kind !== "pilot" || !actor)
      return { key: id, name, details: [], faded: true, buttons: buttons(name, { discharge }) };
    const { credits, morale, boons, casket } = pilot;
    return {
      key: id,
      name,
      img: actor.img ?? "",
      uuid: actor.visible ? id : "",
      pilot: id,
      casket,
      details: [
        t("Settlement.pilotLine", { credits, morale }),
        ...boons.map((boon) => t("Settlement.modifier", { name: boon.name, text: boonText(boon) })),
      ],
      badges: absenceOf(pilot),
      buttons: buttons(name, {
        give: actor.isOwner,
        workshop: worldActor(casket)?.isOwner === true,
        discharge,
      }),
    };
  });
  return {
    places: t("Settlement.places", { used: servingPilots(state, town).length, places: rosterPlaces(town) }),
    rows,
  };
}

function absenceOf(pilot: Pilot): string[] {
  if (isDead(pilot)) return [t("Record.fate.died")];
  if (pilot.retired) return [t("Settlement.retired")];
  return pilot.mission.id ? [t("Settlement.away")] : [];
}

export interface StoresView {
  shelves: { name: string; rows: Row[] }[];
  /** Some deck holds equipment that the stores do not list. */
  unlisted: boolean;
}

export function storesView(context: TownContext, acting: PilotContext | null): StoresView {
  const { state, town, catalog } = context;
  const uses = gearInUse(state, town);
  const rowOf = (item: StoredItem): Row => {
    const goods = goodsOf(catalog, item);
    const { name, loot } = goods;
    const user = uses.find((use) => use.item === item)?.user;
    const isOwn = item.holder === acting?.pilot.id;
    const isFree = acting !== null && !item.holder;
    const badges = [
      item.upgraded && t("Settlement.upgraded"),
      item.holder && t("Settlement.heldBy", { name: nameIn(context, item.holder) }),
      user && t("Settlement.inDeck", { name: nameIn(context, user) }),
    ];
    return {
      key: item.id,
      name,
      details: [goodsText(catalog, goods)],
      badges: badges.flatMap((badge) => badge || []),
      buttons: buttons(name, {
        use: (isOwn || isFree) && isUsable(loot),
        inscribe: (isOwn || isFree) && loot?.upgrade,
        take: isFree,
        putBack: isOwn,
        discard: game.user.isGM,
      }),
    };
  };
  const shelves = GOODS.map((kind) => ({
    name: t(`Settlement.goods.${kind}`),
    rows: town.stores
      .filter((item) => item.kind === kind)
      .map(rowOf)
      .sort(byName),
  }));
  return { shelves: shelves.filter(({ rows }) => rows.length > 0), unlisted: uses.some(({ item }) => !item) };
}

export function memorialView({ town }: TownContext, acting: PilotContext | null): { rows: Row[] } {
  const rows = town.memorial.toReversed().map(({ id, name, img, mission, missions, honoured }): Row => {
    const actor = worldActor(id);
    const hasPurse = actor?.isType("pilot") === true && actor.isOwner && actor.system.credits > 0;
    return {
      key: id,
      name,
      img,
      uuid: actor?.visible ? id : "",
      pilot: id,
      details: [
        [mission && t("Settlement.fellAt", { mission }), plural("Settlement.survived", missions)]
          .filter(Boolean)
          .join(" "),
      ],
      badges: honoured ? [t("Settlement.honoured")] : [],
      buttons: buttons(name, { honour: acting !== null && !honoured, give: hasPurse }),
    };
  });
  return { rows };
}
