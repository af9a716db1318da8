import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { sum } from "../../core/dice";
import { modifiers, total, type Modifier } from "../../core/modifiers";
import { piece } from "../../core/schemas";
import { defineCommand, type PenancePlay } from "../play";
import type { PenanceState } from "../state";
import { anyBuilding, half, raze } from "./buildings";
import { share } from "./money";
import type { Settlement } from "./settlement-state";
import {
  BLUEPRINTS,
  DEBT_LIMIT,
  FAVOUR_CREDITS,
  MEASURES,
  UPKEEP,
  type Blueprint,
} from "./settlement-tables";
import { isOpen, servingPilots } from "./town";

/** One phase's reckoning. */
export interface Accounts {
  income: number;
  scrap: number;
  upkeep: Modifier[];
  debt: number;
  balance: number;
}

declare module "../events" {
  interface PenanceEvents {
    reckoned: Accounts;
    measureTaken: { measure: (typeof MEASURES)[number] };
  }
}

export function accountsOf(state: PenanceState, town: Settlement): Accounts {
  const working = town.buildings.filter(({ id }) => isOpen(town, id)).map(({ id }) => BLUEPRINTS[id]);
  const all = (figure: (blueprint: Blueprint) => number | undefined): number =>
    sum(working.map((blueprint) => figure(blueprint) ?? 0));
  const income = all(({ yields }) => yields?.credits);
  const upkeep = modifiers({
    base: UPKEEP.base,
    population: UPKEEP.tenPeople * Math.floor(town.population / 10),
    pilots: UPKEEP.pilot * servingPilots(state, town).length,
    buildings: all((blueprint) => blueprint.upkeep),
  });
  const { debt } = town;
  return {
    income,
    scrap: all(({ yields }) => yields?.scrap),
    upkeep,
    debt,
    balance: income - total(upkeep) - debt,
  };
}

export function takeIncome(play: PenancePlay, town: Settlement): void {
  const accounts = accountsOf(play.state, town);
  play.emit({ type: "reckoned", actor: town.id, ...accounts });
  const credits = accounts.income - total(accounts.upkeep);
  share(play, town, "income", { credits, scrap: accounts.scrap, repays: town.debt });
}

export function isMeasureDue({ debt, phase }: Settlement): boolean {
  return debt > DEBT_LIMIT && !phase.measureTaken;
}

export const takeMeasure = defineCommand({
  schema: { settlement: piece, measure: v.picklist(MEASURES), building: v.optional(anyBuilding) },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, { settlement, measure, building }) {
    const town = play.get(settlement, "settlement");
    if (!isMeasureDue(town)) play.refuseUnlessForced({ reason: "noMeasureDue", actor: town.id });
    town.phase.measureTaken = true;
    play.emit({ type: "measureTaken", actor: town.id, measure });
    if (measure === "conscript") return;
    if (measure === "favour") {
      raiseCredits(play, town, "favour", FAVOUR_CREDITS);
      return;
    }
    if (!building) play.refuse({ reason: "whichBuilding" });
    raze(play, town, building);
    raiseCredits(play, town, "sale", half(BLUEPRINTS[building].price.credits));
  },
});

/** The sum goes against the Debt, and only what is left over is shared. No purse is drawn on. */
function raiseCredits(play: PenancePlay, town: Settlement, rule: "favour" | "sale", credits: number): void {
  share(play, town, rule, { credits, repays: Math.min(credits, town.debt) });
}
