import { asText } from "../../../common/objects";
import { game, utils, type Adventure, type CompendiumCollection, type Data } from "../../core";
import { instances } from "../applications/application";
import { confirm } from "../applications/dialog";
import { Panel } from "../applications/panel";
import { h, type Child } from "../dom";
import { notifications } from "../interface/notifications";
import { importToWorld } from "../text/drag-data";
import { byName, entryList, entryRow } from "./entry";
import { SidebarTab } from "./sidebar-tab";

async function importAdventure(adventure: Adventure): Promise<void> {
  const question = "This adds the adventure to the world, and overwrites whatever an earlier import added.";
  if (!game.user.isGM) notifications.warn("Only a GM can import an adventure.");
  else if (await confirm(`Import ${adventure.name}`, question)) {
    await adventure.import({ dialog: false });
    notifications.info(utils.escapeHTML(`Imported ${adventure.name}.`));
  }
}

function packRow(pack: CompendiumCollection, entry: Data): HTMLElement {
  const id = asText(entry._id);
  const isAdventure = pack.documentName === "Adventure";
  const open = async (): Promise<void> => {
    const document = await pack.getDocument(id);
    if (isAdventure) await importAdventure(document as Adventure);
    else document?.sheet?.render(true);
  };
  const run = async (): Promise<unknown> => {
    const document = await pack.getDocument(id);
    return document && importToWorld(document);
  };
  return entryRow({
    id,
    name: asText(entry.name),
    img: asText(entry.img),
    open,
    dragData: { type: pack.documentName, uuid: entry.uuid },
    menu: () => (game.user.isGM && !isAdventure ? [{ label: "Import", icon: "download", run }] : []),
  });
}

function openPack(pack: CompendiumCollection): unknown {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  const draw = (): Child[] => {
    const entries = pack.index.map((entry) => ({ ...entry, name: asText(entry.name) })).sort(byName);
    return [entryList(entries.map((entry) => packRow(pack, entry)))];
  };
  const options = {
    id,
    window: { title: pack.title, icon: "fa-solid fa-book-atlas" },
    position: { width: 320, left: 70, top: 56 },
  };
  return (instances.get(id) ?? new Panel(options, draw)).render(true);
}

export class CompendiumDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS = { id: "compendium", window: { title: "Compendia", icon: "book-atlas" } };

  draw(): Child[] {
    const rows = game.packs
      .filter(({ visible }) => visible)
      .map((pack) => {
        const entry = {
          id: pack.collection,
          name: game.i18n.localize(pack.title),
          open: () => openPack(pack),
        };
        const row = entryRow(entry, h("span", { class: "hint" }, pack.documentName));
        row.dataset.pack = pack.collection;
        return row;
      });
    return [h("h2", {}, this.title), entryList(rows)];
  }
}
