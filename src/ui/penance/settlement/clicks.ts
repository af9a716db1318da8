import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { t } from "../../../platform/text";
import { EXPERTISES } from "../../../rules/penance/settlement/settlement-state";
import { BUILDINGS, DEEDS, STEPS } from "../../../rules/penance/settlement/settlement-tables";
import { around, type Click } from "../../common/clicks";
import { openMission } from "../campaign/mission-window";
import { openWorkshop } from "../campaign/workshop";
import { onCasket } from "../clicks";
import { recruitList, forPilot, giftList, measureList, stockList } from "./offer-lists";
import { DEED_KINDS } from "./deeds";
import { upgradeOffers } from "./market";
import { sceneFor } from "./missions-view";
import { openOffers, sendOrder } from "./offer-window";
import { ReturnWindow } from "./return-window";
import { nameIn, type PilotContext } from "./town-context";
import type { SettlementActor } from "../../../data/penance/settlement/settlements";
import { unenlistedParty } from "./party";

/** What the buttons need of the sheet. */
export interface TownSheet {
  readonly document: SettlementActor;
  /** The pilot whom this user is acting as. */
  readonly acting: PilotContext | null;
  readonly scene: string;
}

const { settlement } = api;

/** A click that the acting pilot makes on the row with this key. */
function asActing(
  click: (acting: PilotContext, key: string, town: SettlementActor) => unknown,
): Click<TownSheet> {
  return (target, _event, { acting, document }) =>
    acting ? click(acting, around(target, "key"), document) : null;
}

function setBuilding(stands: boolean): Click<TownSheet> {
  return (target, _event, { document }) => {
    const building = BUILDINGS.find((one) => one === around(target, "key"));
    return building ? attempt(() => settlement.setBuilding(document, building, stands)) : null;
  };
}

function takeDeed(acting: PilotContext, key: string, town: SettlementActor): unknown {
  const deed = DEEDS.find((one) => one === key);
  const kind = deed && DEED_KINDS[deed];
  if (!kind) return null;
  if ("command" in kind) return sendOrder(kind.command(acting));
  const verb = t(`Deed.${deed}.name`);
  return openOffers(town, {
    key,
    verb,
    icon: kind.icon,
    title: t("Settlement.buttonFor", { label: verb, name: nameIn(acting, acting.pilot.id) }),
    empty: t("Settlement.nothingOnOffer"),
    staysOpen: deed === "trade",
    ...forPilot(acting.pilot.id, kind.offers),
  });
}

function inscribe({ pilot }: PilotContext, using: string, town: SettlementActor): unknown {
  const verb = t("TownButton.inscribe");
  return openOffers(town, {
    key: using,
    verb,
    title: verb,
    icon: "angles-up",
    empty: t("Settlement.nothingOnOffer"),
    ...forPilot(pilot.id, (context, count) => upgradeOffers(context, count, using)),
  });
}

/** A consumable that needs a target is used on the token that this user has targeted. */
function useItem(pilot: string, item: string): Promise<unknown> {
  const [target] = game.user.targets;
  return attempt(({ force }) => settlement.use(pilot, item, { target, force }));
}

export const TOWN_CLICKS: Record<string, Click<TownSheet>> = {
  takeStep(target, _event, { document }) {
    const step = STEPS.find((one) => one === around(target, "step"));
    if (step === "return") return new ReturnWindow(document).open();
    const restore = !target.hasAttribute("data-no-repairs");
    return step ? attempt(({ force }) => settlement.step(document, step, { restore, force })) : null;
  },
  undoAction: (target) => attempt(() => api.undo(around(target, "undo"))),
  takeMeasure: (_target, _event, { document }) => openOffers(document, measureList()),
  chooseMission: (target, _event, { document, scene }) =>
    attempt(() => settlement.chooseMission(document, around(target, "offer"), { scene: sceneFor(scene) })),
  placeEnemies(_target, _event, { document, scene: picked }) {
    const scene = sceneFor(picked);
    return scene ? attempt(() => settlement.placeEnemies(document, scene)) : null;
  },
  nameExpertise(target) {
    const kind = EXPERTISES.find((one) => one === around(target, "key"));
    return kind ? sendOrder({ type: "nameExpertise", pilot: around(target, "pilot"), kind }) : null;
  },
  setOut: (target) => openMission("start", around(target, "mission")),
  deed: asActing(takeDeed),
  consult: asActing(({ pilot }) => attempt((options) => settlement.consult(pilot.id, options))),

  raise: setBuilding(true),
  raze: setBuilding(false),
  enlist: (_target, _event, { document }) => openOffers(document, recruitList()),
  enlistParty: (_target, _event, { document }) =>
    attempt((options) => settlement.enlist(document, unenlistedParty(), options)),
  discharge: (target, _event, { document }) =>
    attempt(() => settlement.discharge(document, around(target, "key"))),
  give: (target, _event, { document }) => openOffers(document, giftList(around(target, "pilot"))),
  workshop: onCasket((casket) => openWorkshop(casket)),
  honour: asActing(({ pilot }, fallen) =>
    attempt((options) => settlement.holdMemorial(pilot.id, fallen, options)),
  ),

  stock: (_target, _event, { document }) => openOffers(document, stockList()),
  stockDecks: (_target, _event, { document }) => attempt(() => settlement.stockDecks(document)),
  discard: (target, _event, { document }) =>
    attempt(() => settlement.discard(document, around(target, "key"))),
  take: asActing(({ pilot }, item) => attempt((options) => settlement.take(pilot.id, item, options))),
  putBack: asActing(({ pilot }, item) => attempt((options) => settlement.putBack(pilot.id, item, options))),
  use: asActing(({ pilot }, item) => useItem(pilot.id, item)),
  inscribe: asActing(inscribe),
};
