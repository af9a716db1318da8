import { formValues, type WindowOptions, type TemplateContext } from "../../platform/applications";
import type { Data } from "../../platform/documents";
import { InPlaceWindow } from "./application";
import { isSound } from "./form-fields";
import { unwatch, watch } from "./freshness";
import { isField } from "./morph";
import { partialsLoaded } from "./templates";

interface WindowContext {
  id: string;
  values: Data;
}

/**
 * A dialog or tool of ours: a form whose every field is drawn from `values`, and redrawn as it is
 * filled in and as the world changes, so that what it previews is what would happen.
 */
export abstract class PenanceWindow extends InPlaceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance", "penance-window"],
    tag: "form",
    position: { width: 400, height: "auto" },
  };

  /** The fields by name, as they start and then as last entered. */
  protected values: Data = {};
  #submitting = false;

  /** A hook that redraws the window too, for one that reads the map. */
  protected readonly follows?: "updateToken" | "targetToken";
  #followed = 0;

  /** What the template is given, besides `values`. */
  protected abstract view(): TemplateContext;

  /** Acts on the form. Resolves to whether the window is done. */
  protected abstract act(): Promise<boolean>;

  open(): Promise<this> {
    return this.render({ force: true });
  }

  refresh(): void {
    void this.render();
  }

  /** A field's number. An emptied field counts as `otherwise`. */
  protected number(name: string, otherwise = 0): number {
    const value = this.values[name];
    return typeof value === "number" && Number.isFinite(value) ? value : otherwise;
  }

  protected text(name: string): string {
    const value = this.values[name];
    return typeof value === "string" ? value : "";
  }

  protected ticked(name: string): boolean {
    return this.values[name] === true;
  }

  protected chosen<Choice extends string | number>(
    name: string,
    choices: readonly Choice[],
  ): Choice | undefined {
    return choices.find((choice) => String(choice) === String(this.values[name]));
  }

  protected override async _prepareContext(): Promise<WindowContext> {
    await partialsLoaded();
    return { id: this.id, ...this.view(), values: this.values };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watch(this);
    if (this.follows) {
      this.#followed = Hooks.on(this.follows, () => {
        this.refresh();
      });
    }
    // The browser's own validation bubbles would speak its language, not the one chosen in Foundry.
    this.element.setAttribute("novalidate", "");
    this.element.addEventListener("input", () => {
      this.#read();
      this.refresh();
    });
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    unwatch(this);
    if (this.follows) Hooks.off(this.follows, this.#followed);
  }

  protected override async _onSubmitForm(_form: object, event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fields = [...this.element.querySelectorAll("[name]")].filter(isField);
    if (this.#submitting || !fields.every(isSound)) return;
    this.#submitting = true;
    try {
      this.#read();
      if (await this.act()) await this.close();
    } finally {
      this.#submitting = false;
    }
  }

  #read(): void {
    Object.assign(this.values, formValues(this.element));
  }
}
