import { bandOf } from "../../core/bands";
import { rollDice, rollDie, sum, type Rolling } from "../../core/dice";
import { words } from "../../core/schemas";
import { isDead } from "../crew";
import type { Tally } from "../events";
import { defineCommand, type PenancePlay } from "../play";
import type { PenanceState, Pilot } from "../state";
import { rollTally } from "../tally";
import { giveBoon } from "./boons";
import { atHome, ERRAND, ownPilot } from "./errand";
import { loseGear } from "./gear";
import { lootKills, rollForLoot } from "./loot";
import { pay, share } from "./money";
import { strikeOff } from "./roster";
import type { Settlement } from "./settlement-state";
import {
  CREDITS_A_PIP,
  MEMORIAL_CREDITS,
  OBJECTIVE_LOOT,
  SALVAGE,
  type Objective,
  type Tier,
} from "./settlement-tables";
import {
  isPhaseDue,
  membersOf,
  newlyBack,
  servingPilots,
  shiftMorale,
  shiftTown,
  type Homecoming,
} from "./town";

const AFTERMATHS = [
  { from: 1, aftermath: "grief" },
  { from: 3, aftermath: "gearLost" },
  { from: 5, aftermath: "martyr" },
] as const;

declare module "../events" {
  interface PenanceEvents {
    cameHome: { success: boolean };
    mourned: { name: string; die: number; aftermath: (typeof AFTERMATHS)[number]["aftermath"] };
    honoured: { name: string };
    salvaged: Tally;
  }
}

/** What the GM says of the mission that the party is back from. */
export interface Report {
  success?: boolean;
  kills: Record<Tier, number>;
  /** A scenario's printed Credits, which are shared. */
  reward: number;
}

/** Those who were on the mission that the phase follows, or that the next will. */
export function homecomers(state: PenanceState, town: Settlement): Homecoming[] {
  if (isPhaseDue(state, town)) return newlyBack(state, town);
  return membersOf(state, town).flatMap((pilot) => {
    const entry = pilot.record.at(-1);
    return entry && town.phase.returned.includes(pilot.id) ? [{ pilot, entry }] : [];
  });
}

export function objectivesMet(back: readonly Homecoming[]): Objective[] {
  return [...new Set(back.flatMap(({ entry }) => entry.objectives))];
}

/** Whether a mission succeeded, by the best that its end recorded: its outcome, its objectives, or who came home. */
export function seemsSuccess(back: readonly Homecoming[]): boolean {
  const outcomes = back.flatMap(({ pilot, entry }) =>
    pilot.chronicle.filter(({ kind, mission }) => kind === "outcome" && mission === entry.id),
  );
  if (outcomes.length > 0) return outcomes.some(({ what }) => what === "victory" || what === "partial");
  const met = objectivesMet(back);
  if (met.length > 0) return met.includes("main");
  return back.length === 0 || back.some(({ entry }) => entry.fate === "survived");
}

export function* comeHome(play: PenancePlay, town: Settlement, report: Report): Rolling<void> {
  const back = homecomers(play.state, town);
  const success = report.success ?? seemsSuccess(back);
  play.emit({ type: "cameHome", actor: town.id, success });
  shiftTown(play, town, "morale", success ? 1 : -2);
  if (success) shiftTown(play, town, "population", 1);
  for (const pilot of membersOf(play.state, town).filter(isDead)) yield* mourn(play, town, pilot);

  share(play, town, "reward", { credits: report.reward });
  yield* salvage(play, town);
  for (const table of objectivesMet(back).flatMap((objective) => OBJECTIVE_LOOT[objective] ?? []))
    yield* rollForLoot(play, town, table);
  yield* lootKills(play, town, report.kills);
}

function* mourn(play: PenancePlay, town: Settlement, dead: Pilot): Rolling<void> {
  const { name = "", img = "" } = town.likenesses.find(({ id }) => id === dead.id) ?? {};
  const last = dead.record.at(-1);
  const mission = last?.fate === "died" ? last.name : "";
  const fallen = {
    id: dead.id,
    name,
    img,
    mission,
    missions: dead.missions,
    phase: town.phase.number,
    honoured: false,
  };
  // A pilot whom the GM has brought back may fall twice.
  town.memorial = [...town.memorial.filter(({ id }) => id !== dead.id), fallen];

  const die = yield* rollDie(dead.id, "death", 6);
  const { aftermath } = bandOf(AFTERMATHS, die);
  play.emit({ type: "mourned", actor: town.id, name, die, aftermath });
  shiftTown(play, town, "morale", -1);
  if (aftermath === "grief") shiftTown(play, town, "population", -1);
  if (aftermath === "martyr") shiftTown(play, town, "morale", 1);
  if (aftermath === "gearLost") loseGear(play, town, dead);
  strikeOff(play, town, dead.id);

  for (const pilot of servingPilots(play.state, town)) {
    shiftMorale(play, pilot, -1);
    if (aftermath === "grief") giveBoon(play, pilot, { name, lasts: "mission", morale: -1 });
    if (aftermath === "martyr") giveBoon(play, pilot, { name, lasts: "gritCheck" });
  }
}

function* salvage(play: PenancePlay, town: Settlement): Rolling<void> {
  const tally = yield* rollTally(town.id, "salvage", 6, [{ source: "salvage", value: town.salvage }]);
  const { scrap, dice, loot } = bandOf(SALVAGE, tally.total);
  play.emit({ type: "salvaged", actor: town.id, ...tally });
  const pips = sum(yield* rollDice({ actor: town.id, purpose: "credits", count: dice, sides: 6 }));
  share(play, town, "salvage", { credits: pips * CREDITS_A_PIP, scrap });
  if (loot) yield* rollForLoot(play, town, "common-loot");
}

/** A service for one of the dead. It takes no action. */
export const holdMemorial = defineCommand({
  schema: { ...ERRAND, fallen: words(200) },
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, { fallen: id, ...named }) {
    const { town, pilot } = atHome(play, named);
    const fallen = town.memorial.find((one) => one.id === id && !one.honoured);
    if (!fallen) play.refuse({ reason: "nobodyToHonour" });
    fallen.honoured = true;
    play.emit({ type: "honoured", actor: pilot.id, name: fallen.name });
    pay(play, { town, pilot }, "memorial", { credits: MEMORIAL_CREDITS });
    shiftTown(play, town, "morale", 1);
    for (const mourner of servingPilots(play.state, town)) shiftMorale(play, mourner, 1);
  },
});
