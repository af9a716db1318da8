import type { HandlebarsSheet } from "../../platform/applications";
import { exists } from "../../platform/documents";
import { unwatch, watch, type Watcher } from "./freshness";
import type { Annotated } from "./notes";

type SheetClass = typeof HandlebarsSheet<Annotated>;

/**
 * A sheet closes, and saves nothing more, once its document is deleted or the actor, token or scene that held it.
 * It does so too once this user may no longer see it, or Foundry would warn of that at each redraw.
 */
export function closingIfOrphaned(Base: SheetClass): SheetClass {
  return class ClosingSheet extends Base {
    readonly #watcher: Watcher = {
      refresh: () => {
        if (this.#isLost) void this.close();
      },
    };

    /** A field that is being typed in reports its change as the sheet closes. */
    readonly #dropIfOrphaned = (event: Event): void => {
      if (this.#isLost) event.stopPropagation();
    };

    get #isLost(): boolean {
      return !exists(this.document) || !this.isVisible;
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      // A module may show a document that was never stored.
      if (!exists(this.document)) return;
      watch(this.#watcher);
      this.element.addEventListener("change", this.#dropIfOrphaned, { capture: true });
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      unwatch(this.#watcher);
    }
  };
}
