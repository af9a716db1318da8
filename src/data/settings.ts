import { readSetting, registerSetting, writeSetting, type SettingSpec } from "../platform/settings";
import { DEFAULT_OPTIONS, SNAP_DIAL, type PenanceOptions } from "../rules/penance/options";
import { CRITICAL_GRADES } from "../rules/penance/combat/attack-tables";
import { INJURY_TRACKS } from "../rules/penance/pilot/pilot-tables";
import { count } from "./fields";
import { isHouseRule } from "./house-rules";
import { oncePerGlance } from "./memo";
import { settlementIndex } from "./penance/settlement/settlement-index";

const GAMES = ["penance", "heroes"] as const;
export type GameName = (typeof GAMES)[number];

/** How much of Penance a world uses. Each takes in those before it. */
export const EXTENTS = ["threads", "cards", "campaign"] as const;
export type Extent = (typeof EXTENTS)[number];

export interface Settings extends Omit<PenanceOptions, "growth"> {
  growth: "withSettlement" | "on" | "off";
  soulstoneEnergy: boolean;
  games: GameName | "both";
  extent: Extent;
  /** Who rolls the checks that a player's pilot or hero owes. */
  checks: "player" | "atOnce";
  taintExploitation: boolean;
  /** A deck holds only the equipment in its pilot's settlement. */
  ownedGear: boolean;
  rerollInitiative: boolean;
  /** Whether units that play themselves wait for the GM. */
  unitsAct: "confirmed" | "alone";
  alarm: boolean;
  highlights: boolean;
  barCollapsed: boolean;
  partyCollapsed: boolean;
  /** The format that the world's data is in; 0 until a release has opened it. */
  dataVersion: number;
  welcomed: boolean;
}

const FOR_BOTH_GAMES = ["games", "checks"];

export function registerSettings(): void {
  const settings: { [Key in keyof Settings]: SettingSpec<Settings[Key]> } = {
    games: { default: "penance", choices: [...GAMES, "both"], requiresReload: true },
    extent: { default: "campaign", choices: EXTENTS },
    snapThreshold: {
      default: DEFAULT_OPTIONS.snapThreshold,
      type: count(DEFAULT_OPTIONS.snapThreshold, { min: 1 }),
    },
    snapOn: { default: DEFAULT_OPTIONS.snapOn, choices: SNAP_DIAL },
    criticalSnaps: { default: DEFAULT_OPTIONS.criticalSnaps, choices: Object.keys(CRITICAL_GRADES) },
    injuryTrack: { default: DEFAULT_OPTIONS.injuryTrack, choices: Object.keys(INJURY_TRACKS) },
    checks: { default: "player", choices: ["player", "atOnce"] },
    hitsAtOnce: { default: DEFAULT_OPTIONS.hitsAtOnce },
    taintFromDamage: { default: DEFAULT_OPTIONS.taintFromDamage },
    taintExploitation: { default: false },
    gritOnCorruption: { default: DEFAULT_OPTIONS.gritOnCorruption },
    threadAbilities: { default: DEFAULT_OPTIONS.threadAbilities },
    shoveMomentum: { default: DEFAULT_OPTIONS.shoveMomentum },
    growth: { default: "withSettlement", choices: ["withSettlement", "on", "off"] },
    skills: { default: DEFAULT_OPTIONS.skills },
    soulstoneEnergy: { default: false },
    journeyEvents: { default: DEFAULT_OPTIONS.journeyEvents },
    ownedGear: { default: false },
    rerollInitiative: { default: true },
    unitsAct: { default: "confirmed", choices: ["confirmed", "alone"] },
    rollUnitDamage: { default: DEFAULT_OPTIONS.rollUnitDamage },
    alarm: { default: true, scope: "client" },
    highlights: { default: true, scope: "client" },
    barCollapsed: { default: false, scope: "client", config: false },
    partyCollapsed: { default: false, scope: "client", config: false },
    dataVersion: { default: 0, config: false },
    welcomed: { default: false, config: false },
  };
  for (const [key, terms] of Object.entries(settings)) {
    const isUnlisted = isHouseRule(key) || (!FOR_BOTH_GAMES.includes(key) && !plays("penance"));
    const announce = (): boolean => Hooks.callAll("penance.settingChanged", key);
    registerSetting(key, isUnlisted ? { ...terms, config: false } : terms, announce);
  }
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return readSetting(key) as Settings[Key];
}

export async function changeSetting<Key extends keyof Settings>(
  key: Key,
  value: Settings[Key],
): Promise<void> {
  await writeSetting(key, value);
}

export const penanceOptions = oncePerGlance(readOptions);

function readOptions(): PenanceOptions {
  return {
    snapThreshold: setting("snapThreshold"),
    snapOn: setting("snapOn"),
    criticalSnaps: setting("criticalSnaps"),
    injuryTrack: setting("injuryTrack"),
    hitsAtOnce: setting("hitsAtOnce"),
    taintFromDamage: setting("taintFromDamage"),
    gritOnCorruption: setting("gritOnCorruption"),
    threadAbilities: setting("threadAbilities"),
    rollUnitDamage: setting("rollUnitDamage"),
    shoveMomentum: setting("shoveMomentum"),
    growth: pilotsGrow(),
    skills: setting("skills"),
    journeyEvents: setting("journeyEvents"),
  };
}

export function pilotsGrow(): boolean {
  const growth = setting("growth");
  return growth === "on" || (growth === "withSettlement" && settlementIndex.actors.length > 0);
}

/** Whether the world shows a game's types and tools. Stored actors of the other still work. */
export function plays(name: GameName): boolean {
  return [name, "both"].includes(setting("games"));
}

/** Whether the world offers a part of Penance. Whatever already uses it still works, as does the API. */
export function offers(part: Extent): boolean {
  return plays("penance") && EXTENTS.indexOf(part) <= EXTENTS.indexOf(setting("extent"));
}

/** Whether an actor's checks are rolled as they arise, with nobody waited for. */
export function rollsAtOnce(actor: Actor.Implementation): boolean {
  return setting("checks") === "atOnce" || !actor.hasPlayerOwner;
}
