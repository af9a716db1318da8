import fc from "fast-check";
import type { PenanceCommand } from "../../../../src/rules/penance/commands";
import { newGrowth } from "../../../../src/rules/penance/growth/growth-state";
import { choicesFor } from "../../../../src/rules/penance/growth/rolling";
import type { PenanceState, Pilot } from "../../../../src/rules/penance/state";
import type { Luck } from "../../../../tools/simulate/luck";
import { games } from "../arbitraries";
import { rows, tables } from "./support";

const QUALITIES = Object.entries(tables)
  .filter(([table]) => /-(scars|traits|skills|bargains)$/.test(table))
  .flatMap(([table, { rows: all }]) => rows(...all.map(({ key }) => `${table}/${key}`)));

/** A roll of 20, which random dice would seldom reach. */
const FREE_SCAR = {
  id: "free",
  cause: "",
  kind: "scar",
  reason: "judged",
  table: "combat-scars",
  rolled: "your-choice",
};

/** Games in which "pilot" has some rows of the tables, and their casket a core. */
export const growingGames = fc
  .tuple(games, fc.subarray(QUALITIES, { minLength: 3, maxLength: 6 }))
  .map(([{ state, options }, qualities]) => ({
    state: structuredClone({
      ...state,
      pilot: { ...state.pilot, qualities, growth: { ...newGrowth(), pending: [FREE_SCAR] } },
      casket: { ...state.casket, needsEnergy: true },
    }),
    options: { ...options, growth: true, tables },
  }));

export function growthCommand(state: PenanceState, luck: Luck): PenanceCommand {
  const [pilot, casket, own] = ["pilot", "casket", state.pilot as Pilot];
  const roll = own.growth.pending.at(-1);
  const [choice] = roll ? choicesFor(tables, own, roll) : [];
  const commands = {
    awardXp: { pilots: [pilot], amount: luck.between(-200, 1200) },
    offerScar: { pilots: [pilot] },
    rollGrowth: { pilot, roll: roll?.id ?? "" },
    chooseGrowth: { pilot, roll: roll?.id ?? "", key: choice?.key ?? "" },
    waiveGrowth: { pilot, roll: roll?.id ?? "" },
    grantBargain: { pilot, bargain: luck.oneOf(tables["flesh-bargains"].rows).key },
    usePower: { casket, quality: own.qualities.find(({ power }) => power)?.id ?? "", others: [] },
    willpowerSave: { pilot },
    feedCore: { casket, tier: luck.between(1, 4) },
    retire: { pilot },
    recall: { pilot },
  };
  const [type, fields] = luck.oneOf(Object.entries(commands));
  return { type, ...fields };
}
