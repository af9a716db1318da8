import { partnerOf } from "../data/penance/pilot/links";
import { behaviourOf } from "../data/penance/units/behaviour";
import { setting } from "../data/settings";
import { byRank, notedAgility, orderedRound, pastOrders, rankOf, type Listing } from "../data/tracker";
import { flagged, openingTurn } from "../platform/combat";
import { worldActor, type Data } from "../platform/documents";
import { fixedInitiative } from "../rules/penance/units/turn-order";
import { sendFor, unitOf } from "./combat-commands";

type Entrant = Combatant.Implementation;

/** How many rounds back the tracker can be wound and find the order as it was. */
const ORDERS_KEPT = 20;

export interface Ordering {
  /** An update of the combat that puts the round's order in place, and remembers the one that it replaces. */
  changes: Data;
  opening: number;
}

/** The order for a round that the tracker is entering: as it was, if it has been there before. */
export async function orderFor(combat: Combat.Implementation, round: number): Promise<Ordering> {
  const left = orderedRound(combat);
  const known = pastOrders(combat).find((order) => order.round === round);
  const listings = known?.listings ?? (round > left ? await rollOrder(combat, round) : []);

  const byInitiative = combat.turns
    .map((combatant, index) => {
      const at = listings.findIndex(({ id }) => id === combatant.id);
      const { initiative } = listings[at] ?? combatant;
      return { ...rankOf(combatant), combatant, initiative, place: at < 0 ? listings.length + index : at };
    })
    .sort(byRank);
  const leaders = byInitiative.map(({ combatant }) => combatant);
  const ranks = byInitiative
    .map((rank, place) => ({
      ...rank,
      place: (known ? null : placeInRank(rank.combatant, leaders)) ?? place,
    }))
    .sort(byRank);
  const combatants = ranks.map(({ id, initiative, combatant: { actor } }, place) => {
    const agility = !known && actor?.isType("hero") && { agility: actor.system.attributes.agility };
    return { _id: id, initiative, ...flagged({ place, ...agility }) };
  });
  const order = ranks.map(({ combatant }) => combatant);
  return { changes: { combatants, ...leaving(combat, left, round) }, opening: openingTurn(combat, order) };
}

function fixedFor({ actor }: Entrant): number | null {
  return fixedInitiative(behaviourOf(actor));
}

/** Support units follow one another as their commanders do, and enemies as they were placed. Null for one that rolls. */
function placeInRank(entrant: Entrant, order: readonly Entrant[]): number | null {
  const { actor, token } = entrant;
  if (!actor?.isType("support") || fixedFor(entrant) === null) return null;
  const pilot = worldActor(actor.system.commander);
  const crew = pilot ? [pilot, partnerOf(pilot)] : [];
  const commander = order.findIndex((one) => one.actor !== null && crew.includes(one.actor));
  const placed = token?.parent?.tokens.contents.findIndex((one) => one === token) ?? 0;
  return commander >= 0 ? commander : order.length + placed;
}

/** An update that takes the present order for a round which is already under way in it. */
export function keptOrder(combat: Combat.Implementation): Data {
  return leaving(combat, orderedRound(combat), combat.round);
}

function leaving(combat: Combat.Implementation, left: number, entered: number): Data {
  const listings = combat.turns.map(({ id, initiative }) => ({ id, initiative }));
  const others = pastOrders(combat).filter(({ round }) => round !== left);
  // A fight that is wound back to before its start has its first round settled afresh.
  const orders = entered === 0 ? [] : [...others, { round: left, listings }].slice(-ORDERS_KEPT);
  return flagged({ orders, ordered: entered });
}

/** Gives initiative to those who lack it, and rolls it afresh after the first round if the world does so. */
async function rollOrder(combat: Combat.Implementation, round: number): Promise<Listing[]> {
  const afresh = round > 1 && setting("rerollInitiative");
  const rollers = combat.turns.filter(
    (one) => (afresh || one.initiative === null) && unitOf(one).length > 0 && fixedFor(one) === null,
  );
  const rolled = new Map<Entrant, number>();
  for (const [index, batch] of batchesOf(rollers).entries()) {
    const cause = [round, "initiative", ...(index > 0 ? [index] : [])];
    const units = batch.flatMap(unitOf);
    const result = await sendFor(combat, cause, (name) => ({
      type: "rollInitiative",
      actors: name.all(units),
      round,
    }));
    for (const event of result?.events ?? []) {
      const roller = batch.find(({ actor }) => actor?.uuid === event.actor);
      if (roller && event.type === "initiative") rolled.set(roller, event.total);
    }
  }
  return combat.turns.map((one) => ({
    id: one.id ?? "",
    initiative: rolled.get(one) ?? standingInitiative(one),
  }));
}

/** A command names an actor once, so a unit's second listing rolls in a second batch. */
function batchesOf(rollers: Entrant[]): Entrant[][] {
  const batches: Entrant[][] = [];
  const listed = new Map<string | undefined, number>();
  for (const roller of rollers) {
    const earlier = listed.get(roller.actor?.uuid) ?? 0;
    listed.set(roller.actor?.uuid, earlier + 1);
    (batches[earlier] ??= []).push(roller);
  }
  return batches;
}

/** A hero's initiative is their Agility. One that the GM has typed stands until their Agility changes. */
function standingInitiative(combatant: Entrant): number | null {
  const { actor, initiative } = combatant;
  if (!actor?.isType("hero")) return initiative ?? fixedFor(combatant);
  const { agility } = actor.system.attributes;
  return agility === notedAgility(combatant) ? (initiative ?? agility) : agility;
}
