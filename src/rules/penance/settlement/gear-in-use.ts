import { casketOf } from "../crew";
import type { PenanceState } from "../state";
import type { Settlement, StoredItem } from "./settlement-state";
import { membersOf } from "./town";

/** Loot that is also a card set goes into a deck only once a pilot has it. */
function isMountable({ kind, holder }: StoredItem, pilot: string): boolean {
  return holder === pilot || (holder === "" && kind === "equipment");
}

/** Which stored item each set in the roster's decks is. Null where the stores have none left for it. */
export function gearInUse(
  state: PenanceState,
  town: Settlement,
): { user: string; key: string; item: StoredItem | null }[] {
  const free = new Set(town.stores.toSorted((a, b) => b.holder.length - a.holder.length));
  return membersOf(state, town).flatMap((pilot) =>
    (casketOf(state, pilot)?.deck.recipe.equipment ?? []).map((key) => {
      const item = [...free].find((one) => one.key === key && isMountable(one, pilot.id)) ?? null;
      if (item) free.delete(item);
      return { user: pilot.id, key, item };
    }),
  );
}

/** The sets that a pilot's deck may hold, with a key for each copy. A deck may always keep what it has. */
export function gearFor(state: PenanceState, town: Settlement, pilot: string): string[] {
  const uses = gearInUse(state, town);
  const spare = town.stores.filter(
    (item) => isMountable(item, pilot) && !uses.some((use) => use.item === item),
  );
  return [...uses.filter(({ user }) => user === pilot), ...spare].map(({ key }) => key);
}
