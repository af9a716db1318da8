import type { PenanceCommand } from "../../src/rules/penance/commands";
import type { PenanceOptions } from "../../src/rules/penance/options";
import { stranded } from "../../src/rules/penance/pilot/trapped";
import { newSettlement, type Settlement } from "../../src/rules/penance/settlement/settlement-state";
import {
  TRAINED_SKILLS,
  type Building,
  type PhaseStep,
} from "../../src/rules/penance/settlement/settlement-tables";
import { servingPilots } from "../../src/rules/penance/settlement/town";
import type { Pilot } from "../../src/rules/penance/state";
import { CREW, recruit, refit } from "./arc";
import { Campaign } from "./campaign";
import { fight, standing } from "./fight";
import type { Luck } from "./luck";

const TOWN = "town";
const BUILDING_ORDER: Building[] = [
  "market",
  "forge",
  "infirmary",
  "mine",
  "machineShop",
  "chapel",
  "library",
];
/** One piece for each pilot to craft and upgrade. */
const GEAR = "longsword";
/** What is kept back: a pilot trains only with more Credits than this, and sells only the Scrap above it. */
const RESERVE = { credits: 150, scrap: 6 };

/** A party with a settlement. Its choices are described in docs/balance.md. */
export class SettledCampaign extends Campaign {
  #recruits = 0;

  constructor(options: PenanceOptions, luck: Luck) {
    super(options, luck);
    this.add(newSettlement(TOWN));
    this.#fillRoster();
  }

  get town(): Settlement {
    return this.state[TOWN] as Settlement;
  }

  get pilots(): Pilot[] {
    return servingPilots(this.state, this.town);
  }

  /** Plays a mission and the phase that follows it. */
  playRound(): void {
    const { won, kills } = this.#playMission();
    const step = (name: PhaseStep): void => {
      this.play(this.#reach, {
        type: "settlementStep",
        settlement: TOWN,
        step: name,
        success: won,
        kills,
        reward: 0,
        restore: true,
      });
    };
    step("return");
    this.#fillRoster();
    step("income");
    step("event");
    for (const { id, casket } of this.pilots) {
      refit(this, casket);
      for (const action of [1, 2]) this.#act(id, action === 1);
    }
    step("care");
    // The threads of a long repair are waited for.
    const caskets = this.pilots.map(({ casket }) => casket);
    const days = Math.max(...caskets.map((id) => this.crew(id).casket.shopDays));
    if (days > 0) this.play(caskets, { type: "downtime", caskets, days, restore: false });
  }

  get #reach(): string[] {
    return [
      TOWN,
      ...Object.values(this.state).flatMap((piece) => (piece.kind === "pilot" ? piece.casket : [])),
    ];
  }

  #tries(command: PenanceCommand): boolean {
    return this.attempt(this.#reach, command) !== null;
  }

  /** A rookie takes the place of each pilot who has died or been left behind. */
  #fillRoster(): void {
    for (const { id, casket } of this.pilots)
      if (stranded(this.crew(casket)))
        this.play(this.#reach, { type: "discharge", settlement: TOWN, member: id });
    for (const seat of CREW.filter(
      ({ faction }) => !this.pilots.some((pilot) => pilot.faction === faction),
    )) {
      const casket = recruit(this, seat, { name: `${seat.faction} ${++this.#recruits}` });
      this.play(this.#reach, { type: "enlist", settlement: TOWN, pilots: [this.crew(casket).pilot.id] });
    }
  }

  #playMission(): { won: boolean; kills: { swarm: number; elite: number; boss: number } } {
    const caskets = standing(
      this,
      this.pilots.map(({ casket }) => casket),
    );
    if (caskets.length === 0) return { won: false, kills: { swarm: 0, elite: 0, boss: 0 } };
    const pilots = caskets.map((id) => this.crew(id).pilot.id);
    this.play(caskets, { type: "startMission", pilots, name: "" });
    const mission = this.crew(caskets[0] ?? "").pilot.mission.id;
    const enemies = fight(this, caskets);
    this.play(caskets, { type: "endCombat", actors: caskets });
    const left = standing(this, enemies).length;
    const won = left === 0;
    const rescued = standing(this, caskets).length > 0;
    const crew = pilots.map((pilot) => ({
      pilot,
      pay: 0,
      rescued,
      objectives: won ? ["main" as const] : [],
    }));
    this.play(caskets, { type: "endMission", mission, crew });
    return { won, kills: { swarm: enemies.length - left, elite: 0, boss: 0 } };
  }

  /** Takes the first action on its list that the rules allow. Of the two, the first buys and the second earns. */
  #act(id: string, buys: boolean): void {
    const pilot = this.pilots.find((one) => one.id === id);
    if (!pilot) return;
    const errand = { settlement: TOWN, pilot: id };
    const scrap = this.town.scrap - RESERVE.scrap;
    const sales = scrap > 0 ? [{ type: "sellScrap" as const, ...errand, scrap }] : [];
    const wishes = buys ? this.#wishesOf(pilot) : sales;
    if (!wishes.some((wish) => this.#tries(wish))) this.play(this.#reach, { type: "scavenge", ...errand });
  }

  /** What a pilot has yet to buy, most wanted first. */
  #wishesOf(pilot: Pilot): PenanceCommand[] {
    const { buildings, stores, inoperable } = this.town;
    const errand = { settlement: TOWN, pilot: pilot.id };
    const gear = stores.find(({ holder }) => holder === pilot.id);
    const injuries = pilot.wounds.filter(
      ({ id, state }) => state === "lasting" && !inoperable.some((tried) => tried.id === id),
    );
    const unbuilt = BUILDING_ORDER.filter((building) => !buildings.some(({ id }) => id === building));
    const wishes: PenanceCommand[] = [
      ...injuries.map(({ id }) => ({ type: "surgery" as const, ...errand, wound: id })),
      ...unbuilt.slice(0, 1).map((building) => ({ type: "build" as const, ...errand, building })),
    ];
    if (!gear) wishes.push({ type: "craft", ...errand, key: GEAR });
    else if (!gear.upgraded) wishes.push({ type: "upgrade", ...errand, item: gear.id });
    const skills = pilot.credits > RESERVE.credits ? TRAINED_SKILLS : [];
    return [...wishes, ...skills.map((skill) => ({ type: "train" as const, ...errand, skill }))];
  }
}
