import { holdsDeck } from "../../../data/penance/cards/decks";
import { fightOf } from "../../../data/penance/combat/fights";
import { scenarioOf } from "../../../data/penance/scenarios/scenarios";
import { canPlayItself, followersOf } from "../../../data/penance/units/self-play";
import { askForPart, loadedViews } from "../../parts";
import { ACTIONS_ROW } from "./actions";
import type { BarRow, Subject } from "./subject";
import { TARGETS_ROW } from "./targets";

/** From top to bottom, beneath the unit's name and gauges. */
function loadedRows(): BarRow[] {
  const [units, cards] = [loadedViews("units"), loadedViews("cards")];
  return [...(units?.barRows ?? []), TARGETS_ROW, ...(cards?.barRows ?? []), ACTIONS_ROW];
}

/** Asks for each optional part that has a row for this unit. */
export function rowsFor(subject: Subject): BarRow[] {
  if (!loadedViews("units") && concernsUnits(subject)) askForPart("units");
  if (holdsDeck(subject.actor)) askForPart("cards");
  return loadedRows();
}

/** Whether it has a plan, orders to give, or a scenario's deeds. */
function concernsUnits({ actor, token }: Subject): boolean {
  return (
    (game.user.isGM && canPlayItself(actor, token)) ||
    followersOf(actor, token).length > 0 ||
    scenarioOf(fightOf(actor)) !== null
  );
}

/** A name that two rows shared would leave one row's buttons dead. */
export function rowClicks(): BarRow["clicks"] {
  const tables = [...loadedRows().map(({ clicks }) => clicks), loadedViews("cards")?.toolClicks ?? {}];
  const entries = tables.flatMap((table) => Object.entries(table));
  const clicks = Object.fromEntries(entries);
  const shadowed = entries.find(([name, click]) => clicks[name] !== click);
  if (shadowed) throw new Error(`Two rows of the action bar have the action "${shadowed[0]}".`);
  return clicks;
}
