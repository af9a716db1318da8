import { everyActor } from "../../data/world";
import { isActor } from "../../platform/documents";

/** Something on screen that shows other documents than its own. Foundry would not redraw it for them. */
export interface Watcher {
  /** `actor` is the one that changed, or null when something else did: a setting, a combat, a token. */
  refresh(actor: Actor.Implementation | null): void;
}

const watchers = new Set<Watcher>();

export function watch(watcher: Watcher): void {
  watchers.add(watcher);
}

export function unwatch(watcher: Watcher): void {
  watchers.delete(watcher);
}

function tell(actor: Actor.Implementation | null): void {
  for (const watcher of watchers) watcher.refresh(actor);
}

/** For a change that is in no document. */
export function refreshWatchers(): void {
  tell(null);
}

export function registerFreshness(): void {
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, tell);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => {
      if (item.actor) tell(item.actor);
    });
  }
  // The open sheet of a sidebar's Item must hear that the Item has been taken from this user.
  Hooks.on("updateItem", (item: Item.Implementation) => {
    if (!item.actor && !item.visible && Object.keys(item.apps).length > 0) tell(null);
  });
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ target }: ActiveEffect.Implementation) => {
      if (isActor(target)) tell(target);
    });
  }
  for (const hook of [
    "createCombatant",
    "deleteCombatant",
    "updateCombat",
    "deleteCombat",
    "deleteToken",
    "deleteScene",
    "penance.partLoaded",
    "penance.tablesLoaded",
    "penance.cardsLoaded",
  ] as const) {
    Hooks.on(hook, () => {
      tell(null);
    });
  }
  Hooks.on("penance.settingChanged", (key) => {
    // A pilot's Grit is prepared once, and depends on this one.
    if (key === "injuryTrack") for (const actor of everyActor()) if (actor.isType("pilot")) actor.reset();
    tell(null);
  });
}
