import { everyPilot } from "../../../data/penance/pilot/links";
import { worldActor } from "../../../platform/documents";
import { byName, t } from "../../../platform/text";
import { pilotPiece } from "../../../data/penance/pieces";
import { homeOf } from "../../../data/penance/settlement/settlements";
import { isEquipment } from "../../../rules/penance/cards/deck-plan";
import { isDead } from "../../../rules/penance/crew";
import { half } from "../../../rules/penance/settlement/buildings";
import { allLoot } from "../../../rules/penance/settlement/loot";
import { BLUEPRINTS, FAVOUR_CREDITS, LOOT_TABLES } from "../../../rules/penance/settlement/settlement-tables";
import { isOnRoster, servingPilots } from "../../../rules/penance/settlement/town";
import type { OfferList, Offer } from "./offer-window";
import { nameIn, type PilotContext, type TownContext } from "./town-context";
import { buildingName, goodsText } from "./words";

// The lists that the settlement's sheet opens, other than a pilot's actions.

/** The words of a list, from under a key of the language file. */
function worded(key: "enlist" | "give" | "measure" | "stock", icon: string): Omit<OfferList, "offers"> {
  return {
    key,
    icon,
    title: t(`Counter.${key}.title`),
    verb: t(`Counter.${key}.verb`),
    empty: t("Settlement.nothingOnOffer"),
  };
}

/** A list's offers for one pilot, which are none once that pilot has gone. */
export function forPilot(
  id: string,
  offers: (context: PilotContext, count: number) => Offer[],
): Pick<OfferList, "pilot" | "offers"> {
  return {
    pilot: id,
    offers(context, count) {
      const pilot = context.state[id];
      return pilot?.kind === "pilot" ? offers({ ...context, pilot }, count) : [];
    },
  };
}

export function recruitList(): OfferList {
  const offers = ({ town }: TownContext): Offer[] =>
    everyPilot()
      .filter((pilot) => pilot.isOwner && !isOnRoster(town, pilot.uuid) && !isDead(pilotPiece(pilot)))
      .sort(byName)
      .map((pilot) => {
        const home = homeOf(pilot);
        return {
          key: pilot.uuid,
          name: pilot.name,
          detail: home ? t("Settlement.leaves", { name: home.name }) : "",
          command: {
            type: "enlist",
            settlement: town.id,
            pilots: [pilot.uuid],
            ...(home && { from: [home.uuid] }),
          },
        };
      });
  return { ...worded("enlist", "user-plus"), empty: t("Settlement.nobodyToEnlist"), staysOpen: true, offers };
}

/** The giver need not be on the roster: the dead are not. */
export function giftList(giver: string): OfferList {
  const offers = (context: TownContext, credits: number): Offer[] =>
    servingPilots(context.state, context.town)
      .filter(({ id }) => id !== giver && worldActor(giver))
      .map(({ id }) => ({
        key: id,
        name: nameIn(context, id),
        counts: "PENANCE.Pilot.credits",
        command: { type: "giveCredits", pilot: giver, to: id, credits },
      }));
  return { ...worded("give", "hand-holding-dollar"), pilot: giver, offers };
}

export function measureList(): OfferList {
  const offers = ({ town }: TownContext): Offer[] => [
    ...town.buildings.map(({ id: building }): Offer => ({
      key: building,
      name: t("Settlement.sellBuilding", { building: buildingName(building) }),
      pays: half(BLUEPRINTS[building].price.credits),
      command: { type: "takeMeasure", settlement: town.id, measure: "sell", building },
    })),
    ...(["favour", "conscript"] as const).map((measure): Offer => ({
      key: measure,
      name: t(`Measure.${measure}.name`),
      detail: t(`Measure.${measure}.about`),
      pays: measure === "favour" ? FAVOUR_CREDITS : 0,
      command: { type: "takeMeasure", settlement: town.id, measure },
    })),
  ];
  return { ...worded("measure", "scale-unbalanced"), offers };
}

export function stockList(): OfferList {
  const offers = ({ town: { id: settlement }, catalog }: TownContext): Offer[] => [
    ...LOOT_TABLES.map((table): Offer => ({
      key: table,
      group: t("Settlement.rollLoot"),
      name: catalog.tables[table].name,
      command: { type: "rollLoot", settlement, table },
    })),
    ...allLoot(catalog.tables).map(({ key, name, text }): Offer => ({
      key: `loot ${key}`,
      group: t("Settlement.goods.loot"),
      name,
      detail: text,
      command: { type: "stockItem", settlement, kind: "loot", key },
    })),
    ...Object.values(catalog.library.sets)
      .filter(isEquipment)
      .sort(byName)
      .map((set): Offer => ({
        key: `equipment ${set.key}`,
        group: t("Settlement.goods.equipment"),
        name: set.name,
        detail: goodsText(catalog, { name: set.name, set }),
        command: { type: "stockItem", settlement, kind: "equipment", key: set.key },
      })),
  ];
  return { ...worded("stock", "box-open"), staysOpen: true, offers };
}
