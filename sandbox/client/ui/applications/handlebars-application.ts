import { loadTemplates, renderTemplate } from "../text/templates";
import type { ApplicationV2 } from "./application";
import type { Context, RenderOptions } from "./options";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
  details?: Record<string, boolean>;
}

function within(part: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" ? part : part.querySelector(selector);
}

function syncedDetails(part: HTMLElement): HTMLDetailsElement[] {
  return [...part.querySelectorAll<HTMLDetailsElement>("details[data-sync]")];
}

function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return focused && name ? `${focused.localName}[name="${CSS.escape(name)}"]` : undefined;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
      if (options.isFirstRender) this.#parts = {};
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    #requested({ parts = [] }: RenderOptions): [string, Part][] {
      return parts.map((id) => {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a template part of ${this.constructor.name}.`);
        return [id, part];
      });
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        this.#requested(options).flatMap(([, part]) => [part.template, ...(part.templates ?? [])]),
      );
    }

    _preparePartContext(id: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${id}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(
      context: Context,
      options: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const [id, part] of this.#requested(options)) {
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        rendered[id] = this.#parse(id, part, html);
      }
      return rendered;
    }

    #parse(id: string, part: Part, html: string): HTMLElement {
      const wrapper = document.createElement("div");
      wrapper.innerHTML = html;
      if (part.root) return wrapper;
      const element = wrapper.firstElementChild;
      if (wrapper.childElementCount !== 1 || !(element instanceof HTMLElement)) {
        throw new Error(`Template part "${id}" must render a single HTML element.`);
      }
      element.dataset.applicationPart = id;
      if (part.id) element.id = `${this.id}-${part.id}`;
      element.classList.add(...(part.classes ?? []));
      return element;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, rendered] of Object.entries(result)) {
        const isRoot = this.#descriptors[id]?.root;
        const prior = isRoot
          ? content
          : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = isRoot ? content : rendered;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, rendered, prior, state);
        if (isRoot) content.replaceChildren(...rendered.childNodes);
        else if (prior) prior.replaceWith(rendered);
        else content.append(rendered);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    _preSyncPartState(id: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = (this.#descriptors[id]?.scrollable ?? []).map((selector) => {
        const scroller = within(prior, selector);
        return [selector, scroller?.scrollTop ?? 0, scroller?.scrollLeft ?? 0];
      });
      state.details = Object.fromEntries(
        syncedDetails(prior).map(({ dataset, open }) => [dataset.sync ?? "", open]),
      );
    }

    /** Like Foundry, this restores neither unsaved text nor the caret. */
    _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      for (const details of syncedDetails(element)) {
        details.open = state.details?.[details.dataset.sync ?? ""] ?? details.open;
      }
      if (state.focus) within(element, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        within(element, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _onClose(options: Context): void {
      super._onClose(options);
      this.#parts = {};
    }
  };
}
