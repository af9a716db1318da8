import { formValues, type WindowOptions, type TemplateContext } from "../../platform/applications";
import { exists, type Data } from "../../platform/documents";
import { clamp } from "../../rules/core/modifiers";
import { InPlaceWindow } from "./application";
import { wasJustKeyed } from "./clicks";
import { isSound } from "./form-fields";
import { unwatch, watch } from "./freshness";
import { isField } from "./morph";
import { isNumberField, numberIn, settleNumber } from "./number-fields";
import { partialsLoaded } from "./templates";
import { readTyped } from "./typed-number";

interface WindowContext {
  id: string;
  values: Data;
}

type SubjectDocument = Actor.Implementation | TokenDocument.Implementation;

/** The documents that a window is about, and any ids that tell it from another of its kind. */
export type WindowSubject = readonly (SubjectDocument | string | undefined)[];

/** The windows that are open, by kind and subject. */
const shown = new Map<string, PenanceWindow>();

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
  #firstValues: Data = {};
  #sentValues: Data = {};
  #submitting = false;
  /** Whether the user has done anything in the window since it was last asked for. */
  #touched = false;
  /** What each number showed before it was typed in, which `+2` is added to. */
  readonly #before = new WeakMap<Element, string>();

  /** A hook that redraws the window too, for one that reads the map. */
  protected readonly follows?: "updateToken" | "targetToken";
  #followed = 0;

  /** Whether it is still of use to someone who has lost the ownership of its subject. */
  protected readonly outlastsOwnership: boolean = false;
  #ownedAtOpening: readonly SubjectDocument[] = [];

  /** What the template is given, besides `values`. */
  protected abstract view(): TemplateContext;

  /** Acts on the form. Resolves to whether the window is done. */
  protected abstract act(): Promise<boolean>;

  /** Whom or what it is about. Only one window of a kind is open for a subject, and it closes if that is deleted or taken from the user. */
  protected abstract subject(): WindowSubject;

  /** Whether what the window is for can still be done. It may have been answered elsewhere, or undone. */
  protected stands(): boolean {
    return true;
  }

  /** Shows this window, or else its like that is open, which keeps what was typed and takes any new starting value. */
  async open(): Promise<this> {
    const window = (shown.get(this.#key) ?? this) as this;
    shown.set(this.#key, window);
    if (window !== this) {
      const news = Object.entries(this.values).filter(([name, value]) => value !== window.#firstValues[name]);
      Object.assign(window.values, Object.fromEntries(news));
    }
    window.#firstValues = { ...this.values };
    window.#touched = false;
    window.#ownedAtOpening = this.#documents.filter(({ isOwner }) => isOwner);
    await window.render({ force: true });
    if (window.rendered) window.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    return window;
  }

  get #key(): string {
    const ids = this.subject().map((part) => (typeof part === "object" ? part.uuid : part));
    return [this.constructor.name, ...ids].join(" ");
  }

  get #documents(): SubjectDocument[] {
    return this.subject().filter((part) => typeof part === "object");
  }

  get #isLost(): boolean {
    if (!this.#documents.every(exists)) return true;
    return !this.outlastsOwnership && this.#ownedAtOpening.some(({ isOwner }) => !isOwner);
  }

  refresh(): void {
    void (this.#isLost || !this.stands() ? this.close() : this.render());
  }

  /** Clears a window that stays open after its order, but for what was entered while that was on its way. */
  protected startAfresh(blank: Data): void {
    const begun = Object.entries(this.values).filter(([name, value]) => value !== this.#sentValues[name]);
    this.values = { ...blank, ...Object.fromEntries(begun) };
  }

  /** A field's number. An emptied field counts as `otherwise`. */
  protected number(name: string, otherwise = 0): number {
    const value = this.values[name];
    return typeof value === "number" && Number.isFinite(value) ? value : otherwise;
  }

  /** The nearest whole number to a field's that is within these limits. */
  protected whole(name: string, min: number, max: number): number {
    return clamp(Math.round(this.number(name)), min, max);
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
    this.#followFields();
    this.#ignoreSecondPresses();
  }

  protected override async _preClose(options: object): Promise<void> {
    if (shown.get(this.#key) === this) shown.delete(this.#key);
    await super._preClose(options);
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
      this.#sentValues = { ...this.values };
      if (await this.act()) await this.close();
    } finally {
      this.#submitting = false;
    }
  }

  #read(): void {
    Object.assign(this.values, formValues(this.element));
    for (const field of [...this.element.querySelectorAll("[name]:enabled")].filter(isNumberField)) {
      const number = numberIn(field, this.#before.get(field));
      this.values[field.name] = Number.isNaN(number) ? field.value : number;
    }
  }

  #followFields(): void {
    this.element.addEventListener("input", () => {
      this.#touched = true;
      this.#read();
      this.refresh();
    });
    this.element.addEventListener("focusin", ({ target }) => {
      if (isNumberField(target)) this.#before.set(target, target.value);
    });
    this.element.addEventListener("change", ({ target }) => {
      if (!isNumberField(target)) return;
      settleNumber(target, this.#before.get(target));
      if (readTyped(target.value)) this.#before.set(target, target.value);
    });
  }

  /** The press that opened the window must not, by being doubled or held, also fill it in or send it. */
  #ignoreSecondPresses(): void {
    this.element.addEventListener("click", (event) => {
      if (event.detail > 1 && (event.target as Element).closest('[type="submit"]')) event.preventDefault();
    });
    this.element.addEventListener("keydown", (event) => {
      const isEcho = event.repeat || (["Enter", " "].includes(event.key) && wasJustKeyed());
      if (isEcho && !this.#touched && (event.target as Element).matches("[autofocus]"))
        event.preventDefault();
      else this.#touched = true;
    });
  }
}
