import type { Casket, Pilot, Support, UnitPiece, Weapon } from "../../src/rules/penance/state";
import { noDeck, noMarks } from "../../src/rules/penance/cards/card-state";
import { CLASSES, DEFAULT_CLASS } from "../../src/rules/penance/combat/casket-tables";
import { newGrowth } from "../../src/rules/penance/growth/growth-state";
import { ENERGY } from "../../src/rules/penance/growth/growth-tables";
import { STARTING_MORALE } from "../../src/rules/penance/pilot/pilot-tables";
import { THREAD_NUMBERS } from "../../src/rules/penance/threads/thread-tables";
import { newThread } from "../../src/rules/penance/threads/threads";
import { PLAIN_BEHAVIOUR } from "../../src/rules/penance/units/behaviour";
import { freshConduct } from "../../src/rules/penance/units/conduct";

// Pieces as they are when new, for playing the rules with no world behind them.

export function newPilot(id: string, fields: Partial<Pilot> = {}): Pilot {
  return {
    kind: "pilot",
    id,
    faction: "",
    repair: 0,
    piloting: 0,
    gritBonuses: [],
    xp: 0,
    retired: false,
    qualities: [],
    growth: newGrowth(),
    chronicle: [],
    rollsAtOnce: false,
    inCombat: false,
    offTurn: false,
    casket: "",
    missions: 0,
    severeInjuries: 0,
    snaps: 0,
    morale: STARTING_MORALE,
    credits: 0,
    decay: 0,
    lostTurn: false,
    vulnerable: false,
    wounds: [],
    pending: [],
    record: [],
    boons: [],
    mission: { id: "", name: "", snaps: 0, grit: 0 },
    ...fields,
  };
}

export function newCasket(id: string, fields: Partial<Casket> = {}): Casket {
  const frame = fields.frame ?? CLASSES[DEFAULT_CLASS];
  return {
    ...newUnit(id),
    kind: "casket",
    class: DEFAULT_CLASS,
    frame,
    exploitable: false,
    hp: frame.hp,
    sp: frame.sp,
    heat: 0,
    taint: 0,
    needsEnergy: false,
    energy: ENERGY.start,
    damage: { head: 0, leftArm: 0, rightArm: 0, chassis: 0, legs: 0 },
    threads: THREAD_NUMBERS.map(newThread),
    extraction: { state: "none", turns: 0 },
    cutLoose: false,
    linksTokens: false,
    shopDays: 0,
    spOwed: 0,
    deck: noDeck(),
    definitions: {},
    ...fields,
  };
}

export function newSupport(id: string, hp: number, fields: Partial<Support> = {}): Support {
  return {
    ...newUnit(id),
    kind: "support",
    hp,
    maxHp: hp,
    move: 3,
    morale: STARTING_MORALE,
    commander: "",
    behaviour: PLAIN_BEHAVIOUR,
    byHand: false,
    summoner: "",
    conduct: freshConduct(),
    ...fields,
  };
}

export function newWeapon(id: string, fields: Partial<Weapon> = {}): Weapon {
  return {
    id,
    name: id,
    kind: "attack",
    grip: "right",
    cost: 2,
    damage: 4,
    range: 1,
    defense: 0,
    traits: [],
    ...fields,
  };
}

function newUnit(id: string): Omit<UnitPiece, "hp"> {
  return {
    id,
    defense: 0,
    ...noMarks(),
    weapons: [],
    traits: [],
    neighbours: [],
    unattended: false,
    inCombat: false,
    offTurn: false,
    trackerTurn: null,
    writable: true,
    pending: [],
    turn: { moved: 0, pivoted: 0, spent: 0, beganUpright: false, started: "", ended: "" },
    next: { precise: false, overcharged: false, jammed: false },
  };
}
