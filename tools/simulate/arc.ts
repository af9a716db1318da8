import type { Library } from "../../src/rules/penance/cards/card";
import type { PenanceEvent } from "../../src/rules/penance/events";
import { SNAP_GOAL } from "../../src/rules/penance/campaign/mission";
import type { PenanceOptions } from "../../src/rules/penance/options";
import { CLASSES } from "../../src/rules/penance/combat/casket-tables";
import { stranded } from "../../src/rules/penance/pilot/trapped";
import { Campaign } from "./campaign";
import { readyCasket } from "./decks";
import { fight, standing } from "./fight";
import type { Luck } from "./luck";
import { newCasket, newPilot, newWeapon } from "./pieces";

const PAY = 100;
const DAYS_BETWEEN_MISSIONS = 14;
const WEAPONS = [newWeapon("blade", { damage: 6 }), newWeapon("gun", { grip: "left", damage: 4, range: 6 })];

export const CREW = [
  { faction: "church", casketClass: "warden", repair: 0 },
  { faction: "dwarves", casketClass: "vanguard", repair: 2 },
  { faction: "ossuarium", casketClass: "warden", repair: 0 },
  { faction: "elves", casketClass: "scout", repair: 0 },
] as const;

/** Plays four rookies through one arc, and gives all that happened. With a library, each has a ready deck. */
export function playArc(options: PenanceOptions, luck: Luck, library: Library | null = null): PenanceEvent[] {
  const campaign = new Campaign(options, luck);
  const caskets = CREW.map((seat) => recruit(campaign, seat, { library }));
  for (let mission = 1; mission <= SNAP_GOAL.missions; mission++) {
    const fit = standing(campaign, caskets);
    if (fit.length > 0) playMission(campaign, fit, `Mission ${mission}`);
    for (const casket of caskets) refit(campaign, casket);
    const home = caskets.filter((id) => !stranded(campaign.crew(id)));
    campaign.play(home, { type: "downtime", caskets: home, days: DAYS_BETWEEN_MISSIONS, restore: true });
  }
  return campaign.events;
}

/** Adds a rookie and their casket, and gives the casket's id. */
export function recruit(
  campaign: Campaign,
  { faction, casketClass, repair }: (typeof CREW)[number],
  { name = faction, library }: { name?: string; library?: Library | null },
): string {
  const id = `${name} casket`;
  const casket = library
    ? { ...readyCasket(id, library, `${faction}-${casketClass}`), inCombat: true }
    : newCasket(id, { frame: CLASSES[casketClass], weapons: WEAPONS, inCombat: true });
  campaign.add(casket, newPilot(name, { faction, repair, casket: id, rollsAtOnce: true }));
  return id;
}

function playMission(campaign: Campaign, caskets: string[], name: string): void {
  const pilots = caskets.map((id) => campaign.crew(id).pilot.id);
  campaign.play(caskets, { type: "startMission", pilots, name });
  fight(campaign, caskets);
  campaign.play(caskets, { type: "endCombat", actors: caskets });
  const rescued = standing(campaign, caskets).length > 0;
  for (const casket of caskets) {
    const { id: pilot, mission } = campaign.crew(casket).pilot;
    campaign.play([casket], {
      type: "endMission",
      mission: mission.id,
      crew: [{ pilot, pay: PAY, rescued }],
    });
  }
}

/** Replaces as many damaged threads as the pilot can pay their own faction for. */
export function refit(campaign: Campaign, id: string): void {
  const { casket, pilot } = campaign.crew(id);
  const shop = CREW.find(({ faction }) => faction === pilot.faction)?.faction ?? "standard";
  const threads = casket.threads.filter(({ state }) => state !== "intact").map(({ number }) => number);
  while (
    threads.length > 0 &&
    !campaign.attempt([id], { type: "replaceThreads", casket: id, shop, threads })
  ) {
    threads.pop();
  }
}
