import { SYSTEM_ID } from "./system";

/**
 * A create dialog's options, limited to these types unless the caller has named some.
 * The v13 types refuse `types` on the very documents that have them (types: common/abstract/document).
 */
export function withTypes<Options extends object>(options: Options | undefined, types: string[]): Options {
  return { types, ...options } as Options;
}

/** A flag that the manifest sets on a pack. */
export function packFlag(packId: string, key: string): unknown {
  return foundry.utils.getProperty(game.packs.get(packId)?.metadata ?? {}, `flags.${SYSTEM_ID}.${key}`);
}

/** What one of the system's own packs of Items holds. */
export async function packItems(name: string): Promise<Item.Implementation[]> {
  return ((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []) as Item.Implementation[];
}

export function redrawPacks(): void {
  void ui.compendium.render();
}

/**
 * Leaves packs out of the sidebar, with any folder that held nothing else. They still load, and links into
 * them still open. A row names its pack in `data-pack`, as pf2e reads it in apps/sidebar/compendium-directory.ts.
 */
export function unlistPacks(isUnwanted: (packId: string) => boolean): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    for (const row of element.querySelectorAll<HTMLElement>("li[data-pack]")) {
      if (!isUnwanted(row.dataset.pack ?? "")) continue;
      const folder = row.closest("li.folder");
      // Removed, as the directory's search decides for itself which rows are hidden.
      row.remove();
      if (!folder?.querySelector("li[data-pack]")) folder?.remove();
    }
  });
}
