import { sum } from "../../core/dice";
import { crewOf, type Crew } from "../crew";
import type { Fighter, PenanceState, Pilot } from "../state";
import type { Neighbour } from "./card-state";
import type { Figure, Measure, Requirement, TerrainRequirement } from "./vocabulary";
import type { Fact } from "./words";

/** What is going on as a trait is read or a step is taken: all that its figures and requirements can ask about. */
export interface Occasion {
  /** The bearer of the trait, or whoever takes the step. */
  unit: Fighter;
  pilot: Pilot | null;
  /** The other unit concerned: a target, an attacker, one that has fallen. */
  other?: Fighter | null;
  /** Hexes to the other unit, if the map is not to be asked. */
  range?: number;
  amount?: number;
  excess?: number;
  facts?: readonly Fact[];
  /** The table has said yes to the card's questions. */
  confirmed?: boolean;
}

export type Circumstances = Omit<Occasion, "unit" | "pilot">;

export function occasionFor(state: PenanceState, unit: Fighter, circumstances: Circumstances = {}): Occasion {
  return { ...circumstances, unit, pilot: unit.kind === "casket" ? crewOf(state, unit).pilot : null };
}

export function occasionOf({ casket, pilot }: Crew): Occasion {
  return { unit: casket, pilot };
}

export function allHold(requirements: readonly Requirement[] | undefined, occasion: Occasion): boolean {
  return requirements?.every((requirement) => holds(requirement, occasion)) ?? true;
}

export function holds(requirement: Requirement, occasion: Occasion): boolean {
  if ("is" in requirement) return isSo(requirement.is, occasion) === !requirement.not;
  if ("ask" in requirement) return (occasion.confirmed ?? false) === !requirement.not;
  if ("terrain" in requirement) return standsIn(requirement, occasion) === !requirement.not;
  if ("equipped" in requirement)
    return (
      occasion.unit.kind === "casket" && occasion.unit.deck.recipe.equipment.includes(requirement.equipped)
    );
  if ("has" in requirement) {
    const effects = whose(requirement, occasion)?.effects ?? [];
    return effects.some(({ condition }) => condition === requirement.has) === !requirement.not;
  }
  const count = measure(requirement, occasion);
  if (count === null) return false;
  return "atLeast" in requirement ? count >= requirement.atLeast : count <= requirement.atMost;
}

function standsIn({ terrain, orBeside }: TerrainRequirement, { unit, confirmed = false }: Occasion): boolean {
  if (!unit.footing) return confirmed;
  return [unit.footing.under, ...(orBeside ? unit.footing.beside : [])].includes(terrain);
}

function isSo(fact: Fact, { unit, other, facts = [] }: Occasion): boolean {
  if (fact === "casket") return other?.kind === "casket";
  if (fact === "kindred") return other?.kind === "casket" && sharesFaction(unit, other.deck.recipe);
  return facts.includes(fact);
}

function sharesFaction(unit: Fighter, { faction }: Pick<Neighbour, "faction">): boolean {
  return unit.kind === "casket" && faction !== "" && faction === unit.deck.recipe.faction;
}

/** Whether the map shows another unit to be an ally with a deck of this one's faction. */
export function isKin(unit: Fighter, id: string): boolean {
  return unit.neighbours.some((one) => one.id === id && one.ally && sharesFaction(unit, one));
}

export function figureOf(figure: Figure, occasion: Occasion): number {
  if (typeof figure === "number") return figure;
  const { base = 0, each = 1, max = Infinity } = figure;
  return base + Math.sign(each) * Math.min(max, Math.abs(each) * (measure(figure, occasion) ?? 0));
}

/** Hexes between two units, or null unless both are on one map. */
export function hexesApart(a: Fighter, b: Fighter): number | null {
  return a.id === b.id ? 0 : (neighbourOf(a, b)?.hexes ?? null);
}

type Sited = Pick<Fighter, "id" | "neighbours">;

/** How two units stand to each other, as either sees it. */
export function neighbourOf(a: Sited, b: Sited): Omit<Neighbour, "id"> | undefined {
  return a.neighbours.find(({ id }) => id === b.id) ?? b.neighbours.find(({ id }) => id === a.id);
}

/** Whom a measure is taken of, or who pays a price. */
export function whose({ of }: Pick<Measure, "of">, { unit, other }: Occasion): Fighter | null {
  return of === "target" ? (other ?? null) : unit;
}

/** Null where there is nobody to count it of. */
function measure(what: Measure, occasion: Occasion): number | null {
  const unit = whose(what, occasion);
  if (!unit) return null;
  const casket = unit.kind === "casket" ? unit : null;
  switch (what.count) {
    case "sp":
    case "heat":
    case "taint":
      return casket?.[what.count] ?? 0;
    case "hp":
      return unit.hp;
    case "hand":
      return casket?.deck.cards.filter(({ pile }) => pile === "hand").length ?? 0;
    case "componentDamage":
      return casket ? sum(Object.values(casket.damage)) : 0;
    case "moved":
      return unit.turn.moved;
    case "attacks":
    case "sacrificed":
      return unit.ledger.turn[what.count];
    case "kills":
      return unit.ledger.mission.kills;
    case "enemies":
    case "allies":
      return unit.neighbours.filter(
        ({ ally, hexes }) => ally === (what.count === "allies") && hexes <= (what.within ?? Infinity),
      ).length;
    case "kin":
      return unit.neighbours.filter(
        ({ id, hexes }) => hexes <= (what.within ?? Infinity) && isKin(occasion.unit, id),
      ).length;
    case "range":
      return occasion.range ?? (occasion.other ? hexesApart(occasion.unit, occasion.other) : null);
    case "amount":
    case "excess":
      return occasion[what.count] ?? 0;
    default:
      return unit.counters[what.count];
  }
}
