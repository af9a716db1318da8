import type { Command } from "../../../actions/commands";
import { traitsText } from "../../../data/penance/cards/text";
import { pilotsGrow, setting } from "../../../data/settings";
import { t } from "../../../platform/text";
import { casketOf } from "../../../rules/penance/crew";
import { bargainsFor } from "../../../rules/penance/growth/bargains";
import { SHARD_TIERS, SHARDS } from "../../../rules/penance/growth/growth-tables";
import { buildingPrice } from "../../../rules/penance/settlement/buildings";
import { hasLostCards } from "../../../rules/penance/settlement/deeds";
import {
  BUILDINGS,
  DRILL,
  REFIT,
  SURGERY,
  TRAINED_SKILLS,
  TRAINING,
  type Building,
  type Deed,
  type Price,
} from "../../../rules/penance/settlement/settlement-tables";
import { isBuilt } from "../../../rules/penance/settlement/town";
import { woundEffect, woundName } from "../words";
import { atHand, craftOffers, tradeOffers, upgradeOffers } from "./market";
import type { Offer } from "./offer-window";
import { errandFields, type PilotContext } from "./town-context";
import { buildingName } from "./words";

/** How one of a pilot's actions is offered: with one click, or as a list to choose from. */
export type DeedKind = {
  icon: string;
  needs?: Building;
  price?: Partial<Price>;
  shown?: (context: PilotContext) => boolean;
} & (
  | { command(context: PilotContext): Command }
  | { offers: (context: PilotContext, count: number) => Offer[] }
);

export const DEED_KINDS: Record<Deed, DeedKind> = {
  rest: { icon: "mug-hot", command: (context) => ({ type: "rest", ...errandFields(context) }) },
  scavenge: {
    icon: "magnifying-glass",
    command: (context) => ({ type: "scavenge", ...errandFields(context) }),
  },
  train: { icon: "dumbbell", price: TRAINING, offers: trainingOffers },
  drill: {
    icon: "bullseye",
    price: DRILL,
    shown: () => pilotsGrow() && setting("skills"),
    command: (context) => ({ type: "drill", ...errandFields(context) }),
  },
  bargain: { icon: "droplet", offers: bargainOffers },
  build: { icon: "trowel-bricks", offers: buildingOffers },
  craft: { icon: "hammer", needs: "forge", offers: craftOffers },
  upgrade: { icon: "angles-up", needs: "forge", offers: upgradeOffers },
  refine: { icon: "gem", needs: "forge", shown: () => setting("soulstoneEnergy"), offers: shardOffers },
  trade: { icon: "store", needs: "market", offers: tradeOffers },
  surgery: { icon: "user-doctor", needs: "infirmary", price: SURGERY, offers: surgeryOffers },
  refit: {
    icon: "screwdriver-wrench",
    price: REFIT,
    shown: ({ state, pilot }) => hasLostCards(casketOf(state, pilot)),
    command: (context) => ({ type: "refit", ...errandFields(context) }),
  },
  pray: {
    icon: "hands-praying",
    needs: "chapel",
    command: (context) => ({ type: "pray", ...errandFields(context) }),
  },
};

function trainingOffers(context: PilotContext): Offer[] {
  return TRAINED_SKILLS.map((skill) => ({
    key: skill,
    name: t(`Pilot.${skill}`),
    detail: t("Settlement.skillNow", { value: context.pilot[skill], most: TRAINING.most }),
    price: TRAINING,
    command: { type: "train", ...errandFields(context), skill },
  }));
}

function buildingOffers(context: PilotContext): Offer[] {
  return BUILDINGS.filter((building) => !isBuilt(context.town, building)).map((building) => ({
    key: building,
    name: buildingName(building),
    detail: t(`Building.${building}.gives`),
    price: buildingPrice(context.town, building),
    command: { type: "build", ...errandFields(context), building },
  }));
}

function surgeryOffers(context: PilotContext): Offer[] {
  return context.pilot.wounds
    .filter(({ state }) => state === "lasting")
    .map((wound) => ({
      key: wound.id,
      name: wound.custom?.name ?? woundName(wound.card),
      detail: woundEffect(wound),
      price: SURGERY,
      command: { type: "surgery", ...errandFields(context), wound: wound.id },
    }));
}

function bargainOffers(context: PilotContext): Offer[] {
  return bargainsFor(context.catalog.tables, context.pilot).map(
    ({ key, name, text, traits, scrap, wounds, taint }) => ({
      key,
      name,
      detail: [text, traitsText(traits), t("Settlement.bargainToll", { wounds, taint })]
        .filter(Boolean)
        .join(" "),
      price: { scrap },
      command: { type: "bargain", ...errandFields(context), key },
    }),
  );
}

function shardOffers(context: PilotContext): Offer[] {
  return atHand(context).flatMap(({ item, name, loot }): Offer | [] => {
    const tier = SHARD_TIERS.find((one) => one === loot?.shard);
    if (!tier) return [];
    return {
      key: item.id,
      name,
      detail: t("Settlement.refines", SHARDS[tier]),
      command: { type: "refine", ...errandFields(context), item: item.id },
    };
  });
}
