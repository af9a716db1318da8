import type { Data } from "./documents";
import { SYSTEM_ID, templatePath } from "./system";

// Foundry's Handlebars applications, typed by the members that we use. The types' own mixin over a
// document sheet is too deep for the compiler. Each member is as in types: client/applications/api.

interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface RenderOptions {
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}

export interface WindowOptions {
  id?: string;
  classes?: string[];
  tag?: string;
  window?: {
    title?: string;
    icon?: string;
    resizable?: boolean;
    contentClasses?: string[];
    frame?: boolean;
    positioned?: boolean;
  };
  position?: Position;
  form?: { submitOnChange?: boolean; closeOnSubmit?: boolean };
  actions?: Record<string, (this: never, event: PointerEvent, target: HTMLElement) => unknown>;
}

/** Whatever a template is given. Only a base class says this: each sheet and window names its own. */
export type TemplateContext = object;

export type Parts = Record<string, { template: string }>;

declare class HandlebarsWindow {
  static DEFAULT_OPTIONS: WindowOptions;
  static PARTS: Parts;
  constructor(options?: WindowOptions);
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  readonly hasFrame: boolean;
  get title(): string;
  render(options?: { force?: boolean; parts?: string[] }): Promise<this>;
  setPosition(position: Position): unknown;
  close(): Promise<this>;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _prepareContext(options: object): Promise<object>;
  protected _renderHTML(context: object, options: RenderOptions): Promise<Record<string, HTMLElement>>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _insertElement(element: HTMLElement): void;
  protected _onFirstRender(context: object, options: object): Promise<void>;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _preClose(options: object): Promise<void>;
  protected _onClose(options: object): void;
  /** For a `data-action` that is not among its `actions`, whichever button was pressed. */
  protected _onClickAction(event: PointerEvent, target: HTMLElement): void;
  protected _onChangeForm(form: object, event: Event): void;
  protected _onSubmitForm(form: object, event: SubmitEvent): Promise<void>;
}

export type Submission = [event: Event, form: HTMLFormElement, changes: Data, options?: object];

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- each subclass names its document
declare class HandlebarsSheet<Document> extends HandlebarsWindow {
  readonly document: Document;
  get isVisible(): boolean;
  get isEditable(): boolean;
  protected _processFormData(event: Event | null, form: HTMLFormElement, formData: { object: Data }): Data;
  protected _processSubmitData(...submission: Submission): Promise<void>;
}

declare class HandlebarsActorSheet<Document> extends HandlebarsSheet<Document> {
  protected _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export type { HandlebarsActorSheet, HandlebarsSheet, HandlebarsWindow };

const { api, sheets } = foundry.applications;

export const WindowBase = api.HandlebarsApplicationMixin(
  api.ApplicationV2,
) as unknown as typeof HandlebarsWindow;
export const ActorSheetBase = api.HandlebarsApplicationMixin(
  sheets.ActorSheetV2,
) as unknown as typeof HandlebarsActorSheet;
export const ItemSheetBase = api.HandlebarsApplicationMixin(
  sheets.ItemSheetV2,
) as unknown as typeof HandlebarsSheet;

/** Applies a mixin that was written for any window or sheet to a sheet's class, which keeps its own type. */
export function extend<Sheet, Base>(base: Sheet, mixin: (base: Base) => Base): Sheet {
  return mixin(base as unknown as Base) as unknown as Sheet;
}

/** Foundry's `prose-mirror` element (types: client/applications/elements/prosemirror-editor). */
export interface Editor extends HTMLElement {
  readonly name: string;
  /** What it holds now, saved or not. */
  readonly value: string;
  readonly open: boolean;
  /** Early builds of v13 may lack it. */
  isDirty?(): boolean;
}

export function isEditor(target: unknown): target is Editor {
  return (target as Partial<Element> | null)?.localName === "prose-mirror";
}

export function registerSheet(
  collection: "Actors" | "Items",
  sheet: object,
  types: string[],
  label: string,
): void {
  const registry = foundry.documents.collections[collection] as unknown as {
    registerSheet(scope: string, sheet: object, options: object): void;
  };
  registry.registerSheet(SYSTEM_ID, sheet, { types, label, makeDefault: true });
}

export function openSheet(document: { sheet: unknown } | null | undefined): HandlebarsWindow | null {
  const sheet = (document?.sheet ?? null) as HandlebarsWindow | null;
  void sheet?.render({ force: true });
  return sheet;
}

/** A form's values by field name, with numbers and checkboxes read as such. */
export function formValues(form: HTMLElement): Data {
  return new foundry.applications.ux.FormDataExtended(form as HTMLFormElement).object;
}

export function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = { secrets: document.isOwner, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

export function renderTemplate(name: string, context: object): Promise<string> {
  return renderTemplateAt(templatePath(name), context);
}

export function renderTemplateAt(path: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(path, context as Data);
}

const DRAWING_STEPS = ["_configureRenderParts", "_preparePartContext", "_renderHTML"];

/** A window's parts, if each is just a template of ours and nothing below `Base` has a hand in drawing them. */
export function plainPartsOf(application: HandlebarsWindow, Base: typeof HandlebarsWindow): Parts | null {
  const { PARTS } = application.constructor as typeof HandlebarsWindow;
  const isInherited = (step: string): boolean =>
    Reflect.get(application, step) === Reflect.get(Base.prototype, step);
  const isPlain = ({ template, ...options }: Parts[string]): boolean =>
    template.startsWith(`systems/${SYSTEM_ID}/`) && Object.keys(options).length === 0;
  return DRAWING_STEPS.every(isInherited) && Object.values(PARTS).every(isPlain) ? PARTS : null;
}
