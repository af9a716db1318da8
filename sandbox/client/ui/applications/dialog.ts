import { game } from "../../core";
import { h, icon } from "../dom";
import { cleanHTML } from "../text/clean-html";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";
import type { Context, Options } from "./options";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Options {
  buttons: DialogButton[];
  content: string;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Context {
  buttons?: DialogButton[];
  position?: Context;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => void;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: DialogOptions["submit"];
}

/** An element's markup is kept but its listeners are lost, since Foundry passes it on as a string. */
function contentHTML(content: unknown): string {
  if (!(content instanceof HTMLElement)) return typeof content === "string" ? cleanHTML(content) : "";
  if (content.localName !== "div" || content.attributes.length > 0) {
    throw new Error("A dialog's content element must be a <div> with no attributes.");
  }
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Context = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  declare readonly options: DialogOptions;

  override _initializeApplicationOptions(given: Context): Options {
    const options = super._initializeApplicationOptions(given);
    if (!Array.isArray(options.buttons) || options.buttons.length === 0) {
      throw new Error("You must define at least one entry in options.buttons");
    }
    return { ...options, content: contentHTML(options.content) };
  }

  override get form(): HTMLFormElement | null {
    return this.element?.querySelector("form") ?? null;
  }

  override _renderHTML(): Promise<HTMLFormElement> {
    const { buttons, content } = this.options;
    const preferred = buttons.find((entry) => entry.default) ?? buttons[0];
    const footer = h("footer", { class: "form-footer" });
    footer.append(...buttons.map((entry) => this.#button(entry, entry === preferred)));
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" });
    if (content) form.innerHTML = `<div class="dialog-content standard-form">${content}</div>`;
    form.append(footer);
    form.addEventListener("submit", (event) => {
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return Promise.resolve(form);
  }

  #button(entry: DialogButton, autofocus: boolean): HTMLButtonElement {
    const { action, type = "submit", disabled } = entry;
    const attributes = { type, class: entry.class, "data-action": action, autofocus, disabled };
    const label = h("span", {}, game.i18n.localize(entry.label));
    const element = h("button", attributes, entry.icon && icon(entry.icon), label);
    // Answering the click, not the submit, skips the browser's own validation, as in Foundry.
    element.addEventListener("click", (event) => void this._onSubmit(element, event));
    return element;
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
    if (this.options.modal) element.showModal();
    else element.show();
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const entry = this.options.buttons.find(({ action }) => action === target.dataset.action);
    const result = (await entry?.callback?.(event, target, this)) ?? entry?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose, render, close, submit, ...config }: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown) => {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    return this.wait(
      withButtons(config, { action: "ok", label: "Confirm", icon: "check", default: true, ...ok }),
    );
  }

  static confirm({ yes, no, ...config }: DialogConfig = {}): Promise<unknown> {
    return this.wait(
      withButtons(
        config,
        { action: "yes", label: "Yes", icon: "check", callback: () => true, ...yes },
        { action: "no", label: "No", icon: "xmark", default: true, callback: () => false, ...no },
      ),
    );
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback: DialogButton["callback"] = (_event, { form }) =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}

function withButtons(config: DialogConfig, ...first: DialogButton[]): DialogConfig {
  const position = { width: 400, ...config.position };
  return { ...config, position, buttons: [...first, ...(config.buttons ?? [])] };
}

/** The sandbox's own questions: a form made of elements, answered with its values or dismissed with null. */
export async function ask(title: string, label: string, ...fields: HTMLElement[]): Promise<Context | null> {
  const content = h("div", {}, ...fields);
  return (await DialogV2.input({ window: { title }, content, ok: { label } })) as Context | null;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (
    (await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) })) === true
  );
}
