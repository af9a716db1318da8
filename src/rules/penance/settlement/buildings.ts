import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { together, type Refusal } from "../../core/play";
import { flag, piece } from "../../core/schemas";
import { defineCommand, type PenancePlay } from "../play";
import { atHome, ERRAND, ownPilot, requireBuilding, spendAction } from "./errand";
import { pay } from "./money";
import type { Settlement } from "./settlement-state";
import { BLUEPRINTS, BUILDINGS, LARGE_FROM, type Building, type Price } from "./settlement-tables";
import { closeOpening, hasOpening, isBuilt, slotsOf } from "./town";

declare module "../events" {
  interface PenanceEvents {
    built: { building: Building; opensLater: boolean };
    razed: { building: Building };
    consulted: object;
  }
}

export const anyBuilding = v.picklist(BUILDINGS);

export function half(cost: number): number {
  return Math.ceil(cost / 2);
}

export function buildingPrice(town: Settlement, building: Building): Price {
  const { price } = BLUEPRINTS[building];
  return hasOpening(town, "cheapBuilding")
    ? { credits: half(price.credits), scrap: half(price.scrap) }
    : price;
}

/** Why a settlement is not ready for a building, whoever pays. */
function planningObjection(town: Settlement, building: Building): Refusal | null {
  const { large, needs } = BLUEPRINTS[building];
  const actor = town.id;
  const slots = slotsOf(town);
  return together(
    large && town.population < LARGE_FROM
      ? { reason: "tooFewPeople", actor, details: { needed: LARGE_FROM } }
      : null,
    needs && !isBuilt(town, needs) ? { reason: "noBuilding", actor, details: { building: needs } } : null,
    town.buildings.length >= slots ? { reason: "noSlot", actor, details: { slots } } : null,
  );
}

export const build = defineCommand({
  schema: { ...ERRAND, building: anyBuilding },
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, { building, ...named }) {
    const { town, pilot } = spendAction(play, named, "build");
    play.refuseUnlessForced(planningObjection(town, building));
    const price = buildingPrice(town, building);
    raise(play, town, building, { by: pilot.id, opensLater: BLUEPRINTS[building].large === true });
    pay(play, { town, pilot }, "build", price);
    closeOpening(town, "cheapBuilding");
  },
});

function raise(
  play: PenancePlay,
  town: Settlement,
  building: Building,
  { by, opensLater }: { by: string; opensLater: boolean },
): void {
  if (isBuilt(town, building)) play.refuse({ reason: "alreadyBuilt", actor: town.id, details: { building } });
  town.buildings.push({ id: building, opens: opensLater ? town.phase.number + 1 : 0 });
  play.emit({ type: "built", actor: by, building, opensLater });
}

export function raze(play: PenancePlay, town: Settlement, building: Building): void {
  if (!isBuilt(town, building)) play.refuse({ reason: "noBuilding", actor: town.id, details: { building } });
  town.buildings = town.buildings.filter(({ id }) => id !== building);
  play.emit({ type: "razed", actor: town.id, building });
}

/** The GM's correction, which costs and pays nothing. */
export const setBuilding = defineCommand({
  schema: { settlement: piece, building: anyBuilding, stands: flag },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, { settlement, building, stands }) {
    const town = play.get(settlement, "settlement");
    if (stands) raise(play, town, building, { by: town.id, opensLater: false });
    else raze(play, town, building);
  },
});

/** The Library's one answer a phase. It takes no action. */
export const consult = defineCommand({
  schema: ERRAND,
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, named) {
    const { town, pilot } = atHome(play, named);
    requireBuilding(play, town, "library");
    if (town.phase.consulted) play.refuseUnlessForced({ reason: "oncePerPhase" });
    town.phase.consulted = true;
    play.emit({ type: "consulted", actor: pilot.id });
  },
});
