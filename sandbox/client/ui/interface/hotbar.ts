import { asText } from "../../../common/objects";
import { game, Hooks, type Macro } from "../../core";
import { acceptDrops, button, h, type Child } from "../dom";
import { droppedDocument, getDragEventData, importToWorld } from "../text/drag-data";
import { openMenu } from "./context-menu";
import { Fixture } from "./fixture";

const SLOTS = 10;

export class Hotbar extends Fixture {
  static override DEFAULT_OPTIONS = { id: "hotbar", classes: ["plate"] };

  macroIn(slot: number): Macro | undefined {
    return game.macros.get(game.user.hotbar[slot]);
  }

  draw(): Child[] {
    return Array.from({ length: SLOTS }, (_, index) => this.#slot(index + 1));
  }

  #slot(slot: number): HTMLElement {
    const macro = this.macroIn(slot);
    const element = button(
      () => macro?.execute(),
      {
        class: "icon",
        "data-slot": slot,
        "data-key": slot % SLOTS,
        "aria-label": macro?.name ?? `Empty slot ${slot}`,
        "data-tooltip": !!macro,
      },
      macro && h("img", { src: asText(macro._source.img), alt: "" }),
    );
    acceptDrops(element, (event) => this.#onDrop(event, slot));
    element.addEventListener("contextmenu", (event) => {
      const remove = {
        label: "Remove Macro",
        icon: "xmark",
        run: () => game.user.assignHotbarMacro(null, slot),
      };
      openMenu(event, macro ? [remove] : []);
    });
    return element;
  }

  /** As in Foundry, the hook is given the slot as text. */
  async #onDrop(event: DragEvent, slot: number): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, String(slot)) || data.type !== "Macro") return;
    const dropped = await droppedDocument(data);
    const macro = dropped?.pack ? await importToWorld(dropped) : dropped;
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
