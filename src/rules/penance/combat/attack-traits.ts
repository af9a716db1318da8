import type { TraitSource } from "../cards/card-state";
import { occasionFor, type Circumstances } from "../cards/occasion";
import { traitsOf, type Topic, type Traits } from "../cards/traits";
import type { Fact } from "../cards/words";
import type { Fighter, PenanceState, Weapon } from "../state";
import type { Component } from "./casket-tables";
import type { Situation } from "./schemas";
import { SHIELDED_SIDES } from "./attack-tables";
import { maxHp } from "./wreck";

/** An attack as it is about to be made. */
export interface Attack {
  state: PenanceState;
  attacker: Fighter;
  weapon: Weapon;
  target: Fighter | null;
  component?: Component;
  situation: Situation;
  /** What was so of the card that it comes from, as that was played. */
  played?: Pick<Circumstances, "facts" | "confirmed">;
}

/** What an attack uses up of its maker's traits, and of its target's, whether or not it hits. */
export const OUTGOING: readonly Topic[] = [
  "damage",
  "targetNumber",
  "advantage",
  "ignoreDefense",
  "range",
  "rerolls",
  "componentDamage",
  "componentDamageIfPaid",
  "armourPiercing",
  "cannotMiss",
  "ignoreCover",
  "ignoreRange",
  "unblockable",
  "noReaction",
  "criticalDamage",
  "doubleDamage",
  "fumbles",
];
export const INCOMING: readonly Topic[] = ["defense", "evasion", "exposure", "incomingDamage"];

export function circumstancesOf({
  weapon,
  target,
  component,
  situation,
  played,
}: Attack): Required<Pick<Circumstances, "range" | "facts" | "confirmed">> {
  const facts: [Fact, boolean][] = [
    ["melee", weapon.range <= 1],
    ["front", situation.side === 1],
    ["rear", situation.side === 4],
    ["inCover", situation.cover !== "none"],
    ["atHead", component === "head"],
    [
      "shielded",
      SHIELDED_SIDES.includes(situation.side) && !!target?.weapons.some(({ kind }) => kind === "shield"),
    ],
    ["bloodied", target !== null && target.hp * 2 < maxHp(target)],
  ];
  return {
    range: situation.range,
    facts: [...(played?.facts ?? []), ...facts.flatMap(([fact, isSo]) => (isSo ? fact : []))],
    confirmed: played?.confirmed ?? false,
  };
}

export function weaponSource({ id, name, traits }: Weapon): TraitSource {
  return { id, source: "weapon", name, traits };
}

export function attackerTraits(attack: Attack): Traits {
  const { state, attacker, target, weapon } = attack;
  const occasion = occasionFor(state, attacker, { ...circumstancesOf(attack), other: target });
  return traitsOf(occasion, [weaponSource(weapon)]);
}

/** `shields` are those that cover the side struck. */
export function targetTraits(attack: Attack, shields: readonly Weapon[]): Traits | null {
  const { state, attacker, target } = attack;
  if (!target) return null;
  const occasion = occasionFor(state, target, { ...circumstancesOf(attack), other: attacker });
  return traitsOf(occasion, shields.map(weaponSource));
}

/** What a weapon's attack costs a unit in SP just now. */
export function attackCost(state: PenanceState, unit: Fighter, { cost }: Weapon): number {
  return Math.max(0, cost + traitsOf(occasionFor(state, unit)).sum("attackCost"));
}
