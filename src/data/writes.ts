import { storedSystem, writerFor, type Data } from "../platform/documents";
import { changed, readField, type Change, type Entry } from "../rules/core/changes";
import type { Ability } from "../rules/heroes/state";
import type { Thread, Wound } from "../rules/penance/state";
import { threadItemData } from "./penance/threads/thread";
import { woundItemData } from "./penance/pilot/wound";
import { pieceOf } from "./pieces";
import { stampFor } from "./stamps";

/** Where a piece's field is stored, when not under its own name. */
const STORED_AT: Record<string, string> = {
  hp: "hp.value",
  sp: "sp.value",
  heat: "heat.value",
  guts: "guts.value",
};

interface ItemList {
  find(actor: Actor.Implementation, entryId: string): Item.Implementation | undefined;
  data(entry: Entry): Data;
}

const byId: ItemList["find"] = (actor, id) => actor.items.get(id);

/** The lists of a piece whose entries are Items. */
const ITEM_LISTS: Record<string, ItemList> = {
  threads: {
    find: (actor, id) => actor.items.find((item) => item.isType("thread") && item.system.entry.id === id),
    data: (entry) => threadItemData(entry as Thread),
  },
  wounds: { find: byId, data: (entry) => woundItemData(entry as Wound) },
  abilities: { find: byId, data: (entry) => ({ system: { rank: (entry as Ability).rank } }) },
};

export function isItemChange({ field }: Change): boolean {
  return field in ITEM_LISTS;
}

/**
 * Makes the next write that an actor needs for these changes, each time from its present state.
 * Items come first and are set outright, so they are safe to repeat. The actor's own update is last,
 * as it carries the stamp.
 */
export function makeNextWrite(
  actor: Actor.Implementation,
  changes: readonly Change[],
  actionId: string,
): Promise<unknown> {
  const writer = writerFor(actor, actionId);
  const { create, update, remove } = itemWork(actor, changes);
  if (create.length > 0) return writer.createItems(create);
  if (update.length > 0) return writer.updateItems(update);
  if (remove.length > 0) return writer.deleteItems(remove);
  return writer.update({ system: { ...ownUpdate(actor, changes), stamp: stampFor(actionId, actor) } });
}

function itemWork(
  actor: Actor.Implementation,
  changes: readonly Change[],
): { create: Data[]; update: Data[]; remove: string[] } {
  const work: ReturnType<typeof itemWork> = { create: [], update: [], remove: [] };
  const entries = changes.filter((change) => change.kind === "entry");
  const lastToEach = new Map(entries.map((change) => [`${change.field}.${change.id}`, change]));
  for (const change of lastToEach.values()) {
    const list = ITEM_LISTS[change.field];
    if (!list) continue;
    const item = list.find(actor, change.id);
    const data = change.after && list.data(change.after);
    if (!item?.id) {
      // An ability that has been deleted since is not brought back: its entry does not describe a whole item.
      if (data?.type) work.create.push(data);
    } else if (!data) {
      work.remove.push(item.id);
    } else if (!holds(item, data.system as Data)) {
      work.update.push({ _id: item.id, system: data.system });
    }
  }
  return work;
}

function holds(item: Item.Implementation, system: Data): boolean {
  const stored = storedSystem(item);
  return Object.entries(system).every(
    ([key, value]) => JSON.stringify(stored[key]) === JSON.stringify(value),
  );
}

/** Changes are made to the stored values, so what an Active Effect adds is never saved. */
function ownUpdate(actor: Actor.Implementation, changes: readonly Change[]): Data {
  const update: Data = {};
  for (const change of changes.filter((one) => !isItemChange(one))) {
    const path = STORED_AT[change.field] ?? change.field;
    const current: unknown =
      foundry.utils.getProperty(update, path) ??
      foundry.utils.getProperty(storedSystem(actor), path) ??
      derived(actor, change.field);
    foundry.utils.setProperty(update, path, changed(current, change));
  }
  return update;
}

function derived(actor: Actor.Implementation, field: string): unknown {
  const piece = pieceOf(actor);
  return piece && readField(piece, field);
}
