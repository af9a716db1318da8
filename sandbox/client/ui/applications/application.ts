import { game, Hooks } from "../../core";
import { notifications } from "../interface/notifications";
import { runAction } from "./actions";
import { FormDataExtended } from "./form-data";
import { BASE_OPTIONS, mergeOptions } from "./options";
import type { Context, FormOptions, HeaderControl, Options, Position, RenderOptions } from "./options";
import { describeTabs, showTab, type Tab, type TabGroup } from "./tabs";
import { buildFrame, place, raise, updateFrame, type WindowParts } from "./window-frame";

/** What a step of the life cycle returns: subclasses may make any of them asynchronous. */
export type Step = Promise<void> | void;

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

export const instances = new Map<string, ApplicationV2>();
let applicationCount = 0;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = BASE_OPTIONS;
  static TABS: Record<string, TabGroup> = {};
  static readonly RENDER_STATES = STATES;

  readonly options: Options;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #state: number = STATES.NONE;
  #element: HTMLElement | null = null;
  #window: WindowParts | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Context = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof this).inheritanceChain();
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  get element(): HTMLElement | null {
    return this.#element;
  }

  get form(): HTMLFormElement | null {
    const candidates = [this.#element, this.#window?.content];
    return candidates.find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get window(): Partial<WindowParts> {
    return this.#window ?? {};
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(options: Context): Options {
    const chain = [...this.#class.inheritanceChain()].filter((link) =>
      Object.hasOwn(link, "DEFAULT_OPTIONS"),
    );
    const layers = [...chain.reverse().map((link) => link.DEFAULT_OPTIONS), options];
    const merged = layers.reduce(mergeOptions, { uniqueId: String(++applicationCount) }) as Options;
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Context = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#tearDown(STATES.CLOSED);
      this._onClose(options);
      this.#announce("close");
    });
  }

  /** Renders and closes run one at a time, in the order in which they were asked for. */
  async #inTurn(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    await done;
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = !this.#element);
    if ((first && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    const element = (this.#element ??= await this._renderFrame(options));
    if (first) this._attachFrameListeners();
    try {
      this._replaceHTML(await this._renderHTML(context, options), this.#window?.content ?? element, options);
    } catch (cause) {
      this.#tearDown(STATES.ERROR);
      throw new Error(`Failed to render Application "${this.id}": ${String(cause)}`, { cause });
    }
    if (first) {
      instances.set(this.id, this);
      this._insertElement(element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", element, context, options);
    await this._postRender(context, options);
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (refusal) {
      notifications.warn(refusal);
      return false;
    }
  }

  #tearDown(state: number): void {
    this.#element?.remove();
    this.#element = null;
    this.#window = undefined;
    this.#state = state;
    if (instances.get(this.id) === this) instances.delete(this.id);
  }

  #announce(event: string, ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.#class.inheritanceChain()) Hooks.callAll(event + name, this, ...details);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
      options.position = { ...this.position, ...options.position };
    }
    const [onlyGroup = ""] = Object.keys(this.#class.TABS);
    Object.assign(
      this.tabGroups,
      typeof options.tab === "string" ? { [onlyGroup]: options.tab } : options.tab,
    );
  }

  _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (!this.#element || (this.tabGroups[group] === tab && !force)) return;
    showTab(this.#element, tab, group);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.className = this.options.classes.join(" ");
    if (this.hasFrame) this.#window = buildFrame(element, this.options.window, (to) => this.setPosition(to));
    return Promise.resolve(element);
  }

  _updateFrame({ window: changes }: RenderOptions): void {
    if (!this.#window || !changes) return;
    const shown = this._getHeaderControls().filter(({ visible }) =>
      typeof visible === "function" ? visible.call(this) : visible !== false,
    );
    updateFrame(this.#window, changes, shown);
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _insertElement(element: HTMLElement): void {
    const namesake = document.getElementById(element.id);
    if (namesake) namesake.replaceWith(element);
    else document.body.append(element);
  }

  setPosition(position: Position = {}): Position {
    if (!this.#element || !this.options.window.positioned) return this.position;
    return Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) raise(this.#element);
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element?.addEventListener("pointerdown", this.bringToFront.bind(this), { capture: true });
    element?.addEventListener("click", runAction.bind(null, this));
    element?.addEventListener("auxclick", runAction.bind(null, this));
    form?.setAttribute("autocomplete", "off");
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => {
      this._onChangeForm(this.options.form, event);
    });
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement))
      throw new Error("A form is submitted while its event is running.");
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Context = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form to submit.`);
    return await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  _preFirstRender(_context: Context, _options: RenderOptions): Step {}
  _preRender(_context: Context, _options: RenderOptions): Step {}
  _onFirstRender(_context: Context, _options: RenderOptions): Step {}
  _onRender(_context: Context, _options: RenderOptions): Step {}
  _postRender(_context: Context, _options: RenderOptions): Step {}
  _preClose(_options: Context): Step {}
  _onClose(_options: Context): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}
