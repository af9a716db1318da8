import type { ActionResult, Command } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { homeOf, homesOf, type SettlementActor } from "../../data/penance/settlement/settlements";
import type { Data } from "../../platform/documents";
import type { StoredItem } from "../../rules/penance/settlement/settlement-state";
import type {
  Building,
  LootTable,
  MEASURES,
  PhaseStep,
  Tier,
  TRAINED_SKILLS,
} from "../../rules/penance/settlement/settlement-tables";
import { optionsIn } from "../arguments";
import { order } from "../order";
import { loadApi } from "../parts";
import { resolve, type Forceable, type Target, type Targets } from "../targets";
import { asPilot, asPilots } from "./pilot";

type Result = Promise<ActionResult>;

function asSettlement(target: Target): SettlementActor {
  const { actor } = resolve(target);
  return actor.isType("settlement") && !actor.isToken ? actor : refuse("wrongType", {}, actor.uuid);
}

/** The schema checks the fields, and fills in those that are left out. */
async function inTown(type: Command["type"], town: Target, fields: Data, options?: Forceable): Result {
  const { force } = optionsIn(options);
  return await order(() => ({ ...fields, type, settlement: asSettlement(town).uuid }) as Command, { force });
}

async function onErrand(type: Command["type"], target: Target, fields: Data, options?: Forceable): Result {
  const pilot = asPilot(target);
  const town = homeOf(pilot) ?? refuse("notEnlisted", {}, pilot.uuid);
  return await inTown(type, town, { ...fields, pilot: pilot.uuid }, options);
}

/** A pilot who has another home leaves it. */
async function enlist(town: Target, targets: Targets, options?: Forceable): Result {
  const pilots = [...new Set(asPilots(targets))];
  const from = [...new Set(pilots.flatMap(homesOf))].filter((home) => home !== asSettlement(town));
  const uuids = (actors: Actor.Implementation[]): string[] => actors.map(({ uuid }) => uuid);
  return await inTown(
    "enlist",
    town,
    { pilots: uuids(pilots), ...(from.length > 0 && { from: uuids(from) }) },
    options,
  );
}

/** A UUID may be that of a pilot who has been deleted. */
async function discharge(town: Target, pilot: Target): Result {
  return await inTown("discharge", town, { member: typeof pilot === "string" ? pilot : asPilot(pilot).uuid });
}

export interface StepOptions extends Forceable {
  success?: boolean;
  kills?: Partial<Record<Tier, number>>;
  reward?: number;
  restore?: boolean;
}

async function step(town: Target, name: PhaseStep, options?: StepOptions): Result {
  const { success, kills, reward, restore } = optionsIn(options);
  return await inTown("settlementStep", town, { step: name, success, kills, reward, restore }, options);
}

function sceneIn(given: unknown): Scene.Implementation {
  return given instanceof Scene && !given.pack ? given : refuse("noScene");
}

/** With no offer, the GM has a mission of their own. With a scene, its enemies are placed there. */
async function chooseMission(
  town: Target,
  offer?: string,
  options?: { scene?: Scene.Implementation },
): Result {
  const { scene } = optionsIn(options);
  if (scene !== undefined) sceneIn(scene);
  const result = await inTown("chooseMission", town, { offer });
  if (scene && offer) await placeEnemies(town, scene);
  return result;
}

/** Resolves to the tokens that it made. Enemies that the scene has already are not placed again. */
async function placeEnemies(
  target: Target,
  scene: Scene.Implementation,
): Promise<TokenDocument.Implementation[]> {
  if (!game.user.isGM) refuse("gmOnly");
  const town = asSettlement(target);
  if (!town.system.phase.chosen.offer) refuse("notOffered");
  return await (await loadApi("campaign")).placeEnemies(town, sceneIn(scene));
}

async function use(pilot: Target, item: string, options?: Forceable & { target?: Target }): Result {
  const { target } = optionsIn(options);
  return await onErrand("useItem", pilot, { item, target: target && resolve(target).actor.uuid }, options);
}

/** `game.penance.settlement`. What a pilot does, they do in the settlement whose roster they are on. */
export const settlement = {
  of: (pilot: Target) => homeOf(asPilot(pilot)),
  enlist,
  discharge,
  step,
  chooseMission,
  placeEnemies,
  use,
  takeMeasure: async (
    town: Target,
    measure: (typeof MEASURES)[number],
    options?: Forceable & { building?: Building },
  ) => await inTown("takeMeasure", town, { measure, building: optionsIn(options).building }, options),
  setBuilding: (town: Target, building: Building, stands: boolean) =>
    inTown("setBuilding", town, { building, stands }),
  rollLoot: (town: Target, table: LootTable) => inTown("rollLoot", town, { table }),
  stock: (town: Target, kind: StoredItem["kind"], key: string) => inTown("stockItem", town, { kind, key }),
  stockDecks: (town: Target) => inTown("stockDecks", town, {}),
  discard: (town: Target, item: string) => inTown("discardItem", town, { item }),

  build: (pilot: Target, building: Building, options?: Forceable) =>
    onErrand("build", pilot, { building }, options),
  rest: (pilot: Target, options?: Forceable) => onErrand("rest", pilot, {}, options),
  scavenge: (pilot: Target, options?: Forceable) => onErrand("scavenge", pilot, {}, options),
  refit: (pilot: Target, options?: Forceable) => onErrand("refit", pilot, {}, options),
  pray: (pilot: Target, options?: Forceable) => onErrand("pray", pilot, {}, options),
  drill: (pilot: Target, options?: Forceable) => onErrand("drill", pilot, {}, options),
  bargain: (pilot: Target, key: string, options?: Forceable) => onErrand("bargain", pilot, { key }, options),
  refine: (pilot: Target, item: string, options?: Forceable) => onErrand("refine", pilot, { item }, options),
  consult: (pilot: Target, options?: Forceable) => onErrand("consult", pilot, {}, options),
  train: (pilot: Target, skill: (typeof TRAINED_SKILLS)[number], options?: Forceable) =>
    onErrand("train", pilot, { skill }, options),
  surgery: (pilot: Target, wound: string, options?: Forceable) =>
    onErrand("surgery", pilot, { wound }, options),
  holdMemorial: (pilot: Target, fallen: string, options?: Forceable) =>
    onErrand("holdMemorial", pilot, { fallen }, options),
  craft: (pilot: Target, key: string, options?: Forceable) => onErrand("craft", pilot, { key }, options),
  buy: (pilot: Target, key: string, options?: Forceable) => onErrand("buy", pilot, { key }, options),
  upgrade: async (pilot: Target, item: string, options?: Forceable & { using?: string }) =>
    await onErrand("upgrade", pilot, { item, using: optionsIn(options).using }, options),
  sellScrap: (pilot: Target, scrap: number, options?: Forceable) =>
    onErrand("sellScrap", pilot, { scrap }, options),
  sell: (pilot: Target, item: string, options?: Forceable) => onErrand("sellItem", pilot, { item }, options),
  take: (pilot: Target, item: string, options?: Forceable) => onErrand("takeItem", pilot, { item }, options),
  putBack: (pilot: Target, item: string, options?: Forceable) =>
    onErrand("returnItem", pilot, { item }, options),
};
