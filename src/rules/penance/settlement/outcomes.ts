import { pick, rollDice, sum, type Rolling } from "../../core/dice";
import { total } from "../../core/modifiers";
import { casketOf, isDead } from "../crew";
import type { Tally } from "../events";
import { willpowerParts } from "../growth/willpower";
import type { PenancePlay } from "../play";
import type { Pilot } from "../state";
import { rollOn, tablesOf } from "../tables/tables";
import { rollTally } from "../tally";
import { loseItem } from "./gear";
import { addToStores } from "./holdings";
import { accountsOf } from "./income";
import { lootNamed, rollForLoot, takeLoot } from "./loot";
import { share } from "./money";
import { befall } from "./pilot-outcomes";
import type { Outcome, Sum } from "./row-schemas";
import type { Settlement } from "./settlement-state";
import type { EventTable } from "./settlement-tables";
import { hasOpening, servingPilots, shiftTown } from "./town";

declare module "../events" {
  interface PenanceEvents {
    happened: { table: EventTable; roll: number; name: string; text: string; byHand: boolean };
    fortune: Tally & { save: boolean };
    forTheTable: { text: string };
  }
}

/** Where outcomes happen, to whom, and in the name of which row. */
export interface Scope {
  town: Settlement;
  pilots: Pilot[];
  name: string;
}

export function* rollEvent(play: PenancePlay, town: Settlement, table: EventTable): Rolling<void> {
  const { roll, row } = yield* rollOn(town.id, "event", tablesOf(play)[table]);
  const { key, name, text, outcomes } = row;
  town.phase.events.push({ id: table, row: key });
  play.emit({ type: "happened", actor: town.id, table, roll, name, text, byHand: !outcomes });
  yield* follow(play, outcomes ?? [], { town, pilots: servingPilots(play.state, town), name });
}

export function* follow(play: PenancePlay, outcomes: readonly Outcome[], scope: Scope): Rolling<void> {
  for (const outcome of outcomes) yield* followOne(play, outcome, scope);
}

function* followOne(play: PenancePlay, outcome: Outcome, scope: Scope): Rolling<void> {
  const { town, pilots } = scope;
  switch (outcome.do) {
    case "each":
      for (const pilot of pilots.filter(
        (one) => (casketOf(play.state, one)?.taint ?? 0) >= (outcome.taint ?? 0),
      ))
        yield* follow(play, outcome.then, { ...scope, pilots: [pilot] });
      return;
    case "pick":
      yield* follow(play, outcome.then, { ...scope, pilots: yield* pickSome(scope, outcome.count) });
      return;
    case "roll": {
      const { total: result } = yield* tryFortune(play, scope, outcome.save ?? false);
      yield* follow(play, outcome.bands.find(({ upTo }) => result <= upTo)?.then ?? [], scope);
      return;
    }
    case "spend":
      if (town.scrap >= outcome.scrap) share(play, town, "event", { scrap: -outcome.scrap });
      else yield* follow(play, outcome.otherwise, scope);
      return;
    case "change": {
      const { what } = outcome;
      const by = yield* rollSum(town, outcome.by, outcome.what);
      if (what === "scrap" || what === "credits") share(play, town, "event", { [what]: by });
      else shiftTown(play, town, what, by);
      return;
    }
    case "upkeep":
      share(play, town, "event", { credits: -total(accountsOf(play.state, town).upkeep) });
      return;
    case "open":
      if (!hasOpening(town, outcome.what)) town.openings.push({ id: outcome.what });
      return;
    case "loot":
      yield* rollForLoot(play, town, outcome.table);
      return;
    case "spoils":
      yield* takeSpoils(play, town);
      return;
    case "find":
      for (let found = 0; found < outcome.count; found++) find(play, town, outcome.loot);
      return;
    case "loseEquipment": {
      const equipment = town.stores.filter(({ kind }) => kind === "equipment");
      if (equipment.length > 0) loseItem(play, town, yield* pick(town.id, "item", equipment));
      return;
    }
    case "manual":
      play.emit({ type: "forTheTable", actor: town.id, text: outcome.text });
      return;
    default:
      for (const pilot of pilots) if (!isDead(pilot)) yield* befall(play, pilot, outcome, scope.name);
  }
}

function* rollSum(town: Settlement, by: Sum, purpose: string): Rolling<number> {
  if (typeof by === "number") return by;
  return sum(yield* rollDice({ actor: town.id, purpose, count: by.dice, sides: 6 })) * (by.times ?? 1);
}

function* pickSome({ town, pilots }: Scope, count: number): Rolling<Pilot[]> {
  if (pilots.length <= count) return pilots;
  const picked: Pilot[] = [];
  while (picked.length < count)
    picked.push(
      yield* pick(
        town.id,
        "pilot",
        pilots.filter((pilot) => !picked.includes(pilot)),
      ),
    );
  return picked;
}

function* tryFortune(play: PenancePlay, { town, pilots }: Scope, save: boolean): Rolling<Tally> {
  const pilot = pilots.length === 1 ? pilots[0] : undefined;
  const actor = pilot?.id ?? town.id;
  const tally = yield* rollTally(actor, "fortune", 6, save && pilot ? willpowerParts(play, pilot) : []);
  play.emit({ type: "fortune", actor, ...tally, save });
  return tally;
}

function* takeSpoils(play: PenancePlay, town: Settlement): Rolling<void> {
  const table = tablesOf(play)["common-loot"];
  const first = yield* rollOn(town.id, "loot", table);
  const second = yield* rollOn(town.id, "loot", table);
  if (first.roll === second.roll) yield* rollForLoot(play, town, "rare-loot");
  else for (const found of [first, second]) yield* takeLoot(play, town, "common-loot", found);
}

function find(play: PenancePlay, town: Settlement, key: string): void {
  const { name, text } = lootNamed(tablesOf(play), key) ?? play.refuse({ reason: "noSuchGoods" });
  addToStores(play, town, { kind: "loot", key });
  play.emit({ type: "lootFound", actor: town.id, name, text });
}
