import { storedSystem, worldActor, type Data } from "../../platform/documents";
import { changed, readField, same, type Change } from "../../rules/core/changes";
import type { ItemList } from "../game";
import { gameOfActor } from "../games";
import { stampFor, stampOn } from "./stamps";
import type { Store } from "./store";

const ACTOR_UUID = /^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/;

/** World actors and those of unlinked tokens, with their Items. */
export const ACTOR_STORE: Store = {
  holds: (uuid) => ACTOR_UUID.test(uuid),
  mayWrite: (uuid, user) => worldActor(uuid)?.testUserPermission(user, "OWNER") ?? true,

  canStore(change) {
    const actor = worldActor(change.actor);
    if (!actor) return false;
    const list = itemListOf(actor, change);
    if (list && change.kind !== "entry") return false;
    if (list && change.kind === "entry")
      return !change.after || !!change.before || "type" in list.data(change.after);
    const losesKey = change.kind === "state" && change.after === undefined;
    return !losesKey && foundry.utils.hasProperty(actor._source, pathOf(actor, change));
  },

  stamp(uuid) {
    const actor = worldActor(uuid);
    return actor && stampOn(actor);
  },

  /** Items come first and are set outright, so they are safe to repeat. */
  nextWrite(uuid, changes, actionId) {
    const actor = worldActor(uuid);
    if (!actor) return null;
    const { create, update, remove } = itemWork(actor, changes);
    if (create.length > 0) return { kind: "createItems", actor, items: create };
    if (update.length > 0) return { kind: "updateItems", actor, items: update };
    if (remove.length > 0) return { kind: "deleteItems", actor, ids: remove };
    const data = ownUpdate(actor, changes);
    foundry.utils.setProperty(data, "system.stamp", stampFor(actionId, actor));
    return { kind: actor.isToken ? "updateTokenActor" : "updateActor", actor, data };
  },
};

function itemListOf(actor: Actor.Implementation, { field }: Change): ItemList | undefined {
  return gameOfActor(actor).itemLists[field];
}

export function isItemChange(actor: Actor.Implementation, change: Change): boolean {
  return itemListOf(actor, change) !== undefined;
}

function pathOf(actor: Actor.Implementation, { field }: Change): string {
  return gameOfActor(actor).storedAt[field] ?? `system.${field}`;
}

function itemWork(
  actor: Actor.Implementation,
  changes: readonly Change[],
): { create: Data[]; update: Data[]; remove: string[] } {
  const work: ReturnType<typeof itemWork> = { create: [], update: [], remove: [] };
  const entries = changes.filter((change) => change.kind === "entry");
  const lastToEach = new Map(entries.map((change) => [`${change.field}.${change.id}`, change]));
  for (const change of lastToEach.values()) {
    const list = itemListOf(actor, change);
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
  return Object.entries(system).every(([key, value]) => same(stored[key], value));
}

/** Changes are made to the stored values, so what an Active Effect adds is never saved. */
function ownUpdate(actor: Actor.Implementation, changes: readonly Change[]): Data {
  const update: Data = {};
  for (const change of changes.filter((one) => !isItemChange(actor, one))) {
    const path = pathOf(actor, change);
    const current: unknown =
      foundry.utils.getProperty(update, path) ?? storedValue(actor, path) ?? derived(actor, change.field);
    foundry.utils.setProperty(update, path, changed(current, change));
  }
  return update;
}

/** A level stays stored above its maximum once the Active Effect that raised that is gone. The excess is no part of it. */
function storedValue(actor: Actor.Implementation, path: string): unknown {
  const stored: unknown = foundry.utils.getProperty(actor._source, path);
  const max: unknown =
    path.endsWith(".value") && foundry.utils.getProperty(actor, path.replace(/value$/, "max"));
  return typeof stored === "number" && typeof max === "number" ? Math.min(stored, max) : stored;
}

function derived(actor: Actor.Implementation, field: string): unknown {
  const piece = gameOfActor(actor).read([actor.uuid])[actor.uuid];
  return piece && readField(piece, field);
}
