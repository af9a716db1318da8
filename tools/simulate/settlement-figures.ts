import { sum } from "../../src/rules/core/dice";
import type { PenanceOptions } from "../../src/rules/penance/options";
import { grit } from "../../src/rules/penance/pilot/grit";
import { DEBT_LIMIT, TRAINING } from "../../src/rules/penance/settlement/settlement-tables";
import type { Pilot } from "../../src/rules/penance/state";
import { figure, withMargin } from "./figures";
import { Luck } from "./luck";
import { SettledCampaign } from "./settlement";

const MISSIONS = 10;
const REPORTED = [1, 3, 5, MISSIONS];

const aPilot = ({ pilots }: SettledCampaign, of: (pilot: Pilot) => number): number =>
  sum(pilots.map(of)) / pilots.length;

/** Training and upgraded gear, of which a pilot can have only so much. */
function hasItAll({ town }: SettledCampaign, { id, piloting, repair }: Pilot): boolean {
  return (
    Math.min(piloting, repair) >= TRAINING.most &&
    town.stores.some(({ holder, upgraded }) => holder === id && upgraded)
  );
}

const MEASURES: Record<string, (campaign: SettledCampaign) => number> = {
  "Deaths so far, of the party": ({ town }) => town.memorial.length,
  "Grit, a pilot": (campaign) => aPilot(campaign, (pilot) => grit(pilot, campaign.options)),
  "Credits, a pilot": (campaign) => aPilot(campaign, ({ credits }) => credits),
  Debt: ({ town }) => town.debt,
  Scrap: ({ town }) => town.scrap,
  Population: ({ town }) => town.population,
  Buildings: ({ town }) => town.buildings.length,
  "Parties over the Debt limit, %": ({ town }) => (town.debt > DEBT_LIMIT ? 100 : 0),
  "Pilots trained and equipped in full, %": (campaign) =>
    aPilot(campaign, (pilot) => (hasItAll(campaign, pilot) ? 100 : 0)),
};

export const SETTLEMENT_HEAD = ["After mission", ...REPORTED.map(String)];

export function settlementRows(
  options: PenanceOptions,
  { campaigns, seed }: { campaigns: number; seed: number },
): string[][] {
  const luck = new Luck(seed);
  const parties = Array.from({ length: campaigns }, () => new SettledCampaign(options, luck));
  const rows = Object.entries(MEASURES).map(([label, measure]) => ({ cells: [label], measure }));
  for (let mission = 1; mission <= MISSIONS; mission++) {
    for (const party of parties) party.playRound();
    if (REPORTED.includes(mission))
      for (const { cells, measure } of rows) cells.push(withMargin(figure(parties.map(measure))));
  }
  return rows.map(({ cells }) => cells);
}
