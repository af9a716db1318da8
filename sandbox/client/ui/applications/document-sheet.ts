import { asText, getProperty } from "../../../common/objects";
import { CONFIG, game, utils, type ClientDocument } from "../../core";
import { formGroup, h } from "../dom";
import { ApplicationV2, type Step } from "./application";
import { ask } from "./dialog";
import type { FormDataExtended } from "./form-data";
import type { Context, HeaderControl, Options, RenderOptions } from "./options";

type Level = Parameters<ClientDocument["testUserPermission"]>[1];

interface SheetOptions<D> extends Options {
  document: D;
  viewPermission: Level;
  editPermission: Level;
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  { updateData, ...options }: { updateData?: Context } = {},
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData), options);
}

/** Foundry opens its file picker here; the sandbox asks for the path. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement))
    throw new Error("The editImage action is available only for IMG elements.");
  const value = asText(getProperty(this.document._source, target.dataset.edit ?? ""));
  const answer = await ask("Choose Image", "Select", formGroup("Path", h("input", { name: "path", value })));
  if (!answer) return;
  target.setAttribute("src", asText(answer.path));
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

export class DocumentSheetV2<D extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Context = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: submitDocument },
  };

  declare readonly options: SheetOptions<D>;

  override _initializeApplicationOptions(given: Context): Options {
    const { uuid } = given.document as { uuid: string };
    const uniqueId = `${this.constructor.name}-${uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document(): D {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = CONFIG[documentName].typeLabels[type];
    return `${label && game.i18n.has(label) ? game.i18n.localize(label) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  /** A system's packs are locked. */
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(): undefined {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _getHeaderControls(): HeaderControl[] {
    const allowed = ({ ownership }: HeaderControl): boolean =>
      ownership === undefined || this.document.testUserPermission(game.user, ownership as Level);
    return super._getHeaderControls().filter(allowed);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return {
      ...context,
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  override _onFirstRender(_context: Context, _options: RenderOptions): Step {
    this.document.apps[this.id] = this;
  }

  override _onRender(_context: Context, _options: RenderOptions): Step {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Context): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    const { content } = this.window;
    for (const control of this.form?.elements ?? []) {
      if (content?.contains(control)) control.toggleAttribute("disabled", disabled);
    }
    for (const image of content?.querySelectorAll("img[data-edit]") ?? [])
      image.classList.toggle("disabled", disabled);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Context {
    return utils.expandObject(data.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    updateData?: Context,
  ): Context {
    const changes = utils.mergeObject(this._processFormData(event, form, data), updateData);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Context,
    options?: Context,
  ): Promise<void> {
    await this.document.update(changes, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Context = { position: { width: 480 } };

  get item(): ClientDocument {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.parent;
  }
}
