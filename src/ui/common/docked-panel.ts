import { atAGlance } from "../../data/memo";
import type { TemplateContext, WindowOptions } from "../../platform/applications";
import { insertInDock, type Dock } from "../../platform/docks";
import { InPlaceWindow } from "./application";
import { watch } from "./freshness";
import { partialsLoaded } from "./templates";

/** An action's writes can come by the hundred, so a panel looks at the world at most this often. */
const GATHER_MS = 30;

/** A part of the page with no window, which stays for the whole session and follows the world. */
export abstract class DockedPanel extends InPlaceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance", "penance-dock"],
    window: { frame: false, positioned: false },
  };

  protected abstract readonly dock: Dock;

  #view: TemplateContext = {};
  /** The view as text, so that a look that finds nothing new draws nothing. */
  #drawn = "";
  #isDue = false;

  protected abstract view(): TemplateContext;

  /** Whether a change to this actor could show. It is asked of every write, so it must not search. */
  protected abstract shows(actor: Actor.Implementation): boolean;

  start(): void {
    watch(this);
    this.refresh(null);
  }

  refresh(actor: Actor.Implementation | null): void {
    if (this.#isDue || (actor && !this.shows(actor))) return;
    this.#isDue = true;
    window.setTimeout(() => {
      this.#isDue = false;
      void this.redraw();
    }, GATHER_MS);
  }

  protected async redraw(): Promise<void> {
    this.#view = atAGlance(() => this.view());
    const text = JSON.stringify(this.#view);
    if (text === this.#drawn) return;
    this.#drawn = text;
    await this.render({ force: !this.rendered });
  }

  protected override async _prepareContext(): Promise<TemplateContext> {
    await partialsLoaded();
    return { ...this.#view };
  }

  protected override _insertElement(element: HTMLElement): void {
    insertInDock(element, this.dock);
  }
}
