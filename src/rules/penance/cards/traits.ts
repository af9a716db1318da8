import { total, type Modifier } from "../../core/modifiers";
import type { Refusal } from "../../core/play";
import type { Fighter } from "../state";
import { behaviourSources } from "../units/behaviour";
import type { Effect, TraitSource } from "./card-state";
import { RUNE_TRAITS, TAINT_TRAITS } from "./card-tables";
import { allHold, figureOf, type Occasion } from "./occasion";
import { passivesOf } from "./passives";
import type { Trait, Trigger } from "./vocabulary";
import type { Flag, Limit, Moment, Stat } from "./words";

/** What a trait is about. */
export type Topic = Stat | Flag | Moment;

/** A trait with where it comes from. `key` names it in the ledger. */
export interface Sourced<Kind extends Trait = Trait> {
  trait: Kind;
  from: TraitSource;
  key: string;
}

/**
 * The traits that a unit has on one occasion: those whose requirements hold and whose limit is not reached.
 * `extra` are sources that only this occasion brings, such as the weapon in use.
 */
export function traitsOf(occasion: Occasion, extra: readonly TraitSource[] = []): Traits {
  const { other } = occasion;
  const own = sourcesOf(occasion);
  const inForce = [...own, ...extra.filter(({ id }) => !own.some((source) => source.id === id))]
    .filter(({ against }) => !against || against === other?.id)
    .flatMap((from) => from.traits.map((trait, index) => ({ trait, from, key: `${from.id}#${index}` })))
    .filter(({ trait, key }) => !isSpent(occasion, trait, key) && allHold(trait.if, occasion));
  return new Traits(occasion, inForce);
}

/** Everything that gives a unit traits. */
export function sourcesOf({ unit, pilot }: Occasion): TraitSource[] {
  return [
    ...unit.traits,
    ...(pilot?.qualities.map(({ id, kind, name, traits }) => ({ id, source: kind, name, traits })) ?? []),
    ...(unit.kind === "casket" ? passivesOf({ casket: unit, pilot }) : []),
    ...(unit.kind === "support" ? behaviourSources(unit.behaviour, unit.conduct.phase) : []),
    ...(pilot?.boons ?? []).map(({ id, name, traits }) => ({ id, source: "effect", name, traits })),
    ...unit.effects.map(sourceFor),
    ...(unit.counters.runes > 0 ? [{ id: "runes", source: "runes", traits: RUNE_TRAITS }] : []),
    ...(unit.kind === "casket" && unit.exploitable
      ? [{ id: "taint", source: "taint", traits: TAINT_TRAITS }]
      : []),
  ];
}

export function sourceFor({
  id,
  name,
  origin,
  condition,
  traits,
  source: giver,
  against,
}: Effect): TraitSource {
  return {
    id,
    source: condition || origin || "effect",
    ...(name && !condition && { name }),
    traits,
    giver,
    against,
  };
}

export class Traits {
  /** The effects that have been used up through this. */
  readonly ended: TraitSource[] = [];

  constructor(
    private readonly occasion: Occasion,
    private readonly inForce: readonly Sourced[],
  ) {}

  /** What each source adds to a figure. `sign` is −1 where the figure is taken off another. */
  parts(stat: Stat, sign = 1): Modifier[] {
    return this.inForce.flatMap(({ trait, from: { source, name } }) => {
      const value = "modify" in trait && trait.modify === stat ? sign * figureOf(trait.by, this.occasion) : 0;
      return value === 0 ? [] : { source, value, ...(name && { name }) };
    });
  }

  sum(stat: Stat): number {
    return total(this.parts(stat));
  }

  /** The source that makes something so, if any does. */
  granting(flag: Flag): TraitSource | undefined {
    return this.about([flag])[0]?.from;
  }

  /** The same, as a modifier names its source. */
  labelOf(flag: Flag): Omit<Modifier, "value"> | undefined {
    const from = this.granting(flag);
    return from && { source: from.source, ...(from.name && { name: from.name }) };
  }

  grants(flag: Flag): boolean {
    return this.granting(flag) !== undefined;
  }

  triggers(moment: Moment): Sourced<Trigger>[] {
    return this.about([moment]).filter((one): one is Sourced<Trigger> => "on" in one.trait);
  }

  /** Notes that the traits on these topics have applied.*/
  use(...topics: readonly Topic[]): void {
    const { unit, pilot } = this.occasion;
    // With no GM online, a unit that cannot be written to keeps what it has.
    const used = unit.writable ? this.about(topics) : [];
    for (const { trait, key } of used) {
      if (trait.limit !== "career") noteUse(unit, trait.limit, key);
      else if (pilot) pilot.growth = { ...pilot.growth, spent: [...new Set([...pilot.growth.spent, key])] };
    }
    const ended = unit.effects.filter(({ id, once }) => once && used.some(({ from }) => from.id === id));
    unit.effects = unit.effects.filter((effect) => !ended.includes(effect));
    this.ended.push(...ended.map(sourceFor));
  }

  private about(topics: readonly Topic[]): Sourced[] {
    return this.inForce.filter(({ trait }) => topics.includes(topicOf(trait)));
  }
}

type Bar = Extract<
  Flag,
  | "cannotMove"
  | "cannotAttack"
  | "cannotSpendCounters"
  | "cannotReact"
  | "untargetable"
  | "cannotDefend"
  | "noLeftGrip"
  | "noCalledShots"
>;

/** The objection that a trait raises, if the unit has it. */
export function barredBy(traits: Traits, reason: Bar, actor: string): Refusal | null {
  return traits.grants(reason) ? { reason, actor } : null;
}

export function topicOf(trait: Trait): Topic {
  if ("modify" in trait) return trait.modify;
  return "grant" in trait ? trait.grant : trait.on;
}

function isSpent({ unit, pilot }: Occasion, { limit }: Trait, key: string): boolean {
  return limit === "career" ? (pilot?.growth.spent.includes(key) ?? true) : isUsedUp(unit, limit, key);
}

export function isUsedUp({ ledger }: Fighter, limit: Limit | undefined, key: string): boolean {
  return limit !== undefined && ledger[limit].used.includes(key);
}

/** Replaces the ledger and does not change it in place, as odds are worked out on shallow copies. */
export function noteUse(unit: Fighter, limit: Limit | undefined, key: string): void {
  if (!limit || isUsedUp(unit, limit, key)) return;
  const period = unit.ledger[limit];
  unit.ledger = { ...unit.ledger, [limit]: { ...period, used: [...period.used, key] } };
}
