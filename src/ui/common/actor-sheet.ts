import { atAGlance } from "../../data/memo";
import { openSheet, type TemplateContext, type WindowOptions } from "../../platform/applications";
import { createItem, storedSystem, updateDocument, type Data } from "../../platform/documents";
import { openManual } from "../../platform/manual";
import { notify, t } from "../../platform/text";
import { withParts } from "../parts";
import { addOnce } from "./add-once";
import { InPlaceActorSheet } from "./application";
import { actorAround, around, pressable } from "./clicks";
import { EFFECT_CLICKS, effectRows, type EffectRow } from "./effects";
import { acceptOrReset, resetField } from "./form-fields";
import { unwatch, watch } from "./freshness";
import { saveInTurn } from "./in-turn";
import { stepThroughTabs } from "./keys";
import { isField, type Field } from "./morph";
import { notesOf, type Notes } from "./notes";
import { isNumberField } from "./number-fields";
import { partialsLoaded } from "./templates";
import { WAITING_CLICKS } from "./waiting";

type AnySheet = PenanceActorSheet<Actor.Implementation>;

interface Heading {
  id: string;
  uuid: string;
  name: string;
  img: string | null;
}

interface LimitedContext extends Heading {
  limited: true;
  kind: string;
}

interface FullContext extends Heading {
  source: Data;
  editable: boolean;
  isGM: boolean;
  open: Record<string, boolean>;
  tab: string;
  tabs: { id: string; label: string; active: boolean }[];
  rules?: string;
  notes: Notes;
  effects: EffectRow[];
}

export type ActorContext = LimitedContext | FullContext;

/** What every actor's sheet does alike: tabs, notes, items and effects, and saving one field at a time. */
export abstract class PenanceActorSheet<
  Document extends Actor.Implementation,
> extends InPlaceActorSheet<Document> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance", "penance-sheet"],
    window: { resizable: true },
    position: { width: 800, height: 720 },
    form: { submitOnChange: true },
    actions: {
      showTab(this: AnySheet, _event, target) {
        void this.showTab(around(target, "key"));
      },
      ...pressable<AnySheet>({
        ...EFFECT_CLICKS,
        ...WAITING_CLICKS,
        openRules: (target) => openManual(around(target, "page")),
        openActor: (target) => openSheet(actorAround(target, "uuid")),
        openItem: (target, _event, sheet) => openSheet(sheet.itemAt(target)),
        deleteItem: (target, _event, sheet) => sheet.itemAt(target)?.deleteDialog(),
        createItem: async (target, _event, sheet) => {
          const type = around(target, "type");
          openSheet(
            await createItem(sheet.document, { type, name: game.i18n.localize(`TYPES.Item.${type}`) }),
          );
        },
      }),
    },
  };

  /** Each is named by `Tab.<id>`. Only the open one is drawn, but for the notes, whose editor may hold unsaved text. */
  protected abstract readonly tabs: readonly string[];
  /** The page of the manual, and any heading in it, that explains each tab. */
  protected abstract readonly rules: Partial<Record<string, string>>;
  /** The types of Item that belong on this actor. */
  protected abstract readonly accepts: readonly string[];
  #tab = "";

  /** What the template is given with this tab open, besides what all sheets have. */
  protected abstract view(tab: string): TemplateContext;

  /** Whether the sheet shows something of another actor's. */
  protected shows(_actor: Actor.Implementation): boolean {
    return false;
  }

  /** Acts on a field marked `data-change`, whose value is not simply saved. */
  protected change(_name: string, _value: string, _field: Field): Promise<unknown> {
    return Promise.resolve();
  }

  /** Copies of an enemy share its name, and are told apart by their tokens'. */
  override get title(): string {
    const { token, name } = this.document;
    return token ? super.title.replace(name, () => token.name) : super.title;
  }

  refresh(actor: Actor.Implementation | null): void {
    if (!actor || (actor !== this.document && this.shows(actor))) void this.render();
  }

  async showTab(tab: string): Promise<void> {
    this.#tab = tab;
    await this.render();
  }

  itemAt(target: Element): Item.Implementation | undefined {
    return this.document.items.get(around(target, "item-id"));
  }

  /** The tab that the sheet opens on. */
  protected firstTab(): string {
    return this.tabs[0] ?? "";
  }

  protected get tab(): string {
    if (!this.tabs.includes(this.#tab)) this.#tab = this.firstTab();
    return this.#tab;
  }

  protected override async _prepareContext(): Promise<ActorContext> {
    await partialsLoaded();
    const { document: actor, tab } = this;
    const source = storedSystem(actor);
    const common = { id: this.id, uuid: actor.uuid, name: actor._source.name, img: actor._source.img };
    if (actor.limited)
      return { ...common, limited: true, kind: game.i18n.localize(`TYPES.Actor.${actor.type}`) };
    return {
      ...common,
      source,
      editable: this.isEditable,
      isGM: game.user.isGM,
      open: { [tab]: true },
      tab,
      tabs: this.tabs.map((id) => ({ id, label: t(`Tab.${id}`), active: id === tab })),
      rules: this.rules[tab],
      notes: await notesOf(actor, "notes"),
      effects: effectRows(actor),
      ...(await withParts(() => atAGlance(() => this.view(tab)))),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watch(this);
    this.element.addEventListener("keydown", stepThroughTabs);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    unwatch(this);
  }

  protected override _onChangeForm(form: object, event: Event): void {
    const field = event.target;
    if (!isField(field) || !(field.dataset.change ?? field.dataset.itemField)) {
      super._onChangeForm(form, event);
      return;
    }
    if (!acceptOrReset(field)) return;
    const save = (value: string): Promise<void> => this.#changeElsewhere(field, value);
    const line = field.dataset.change ? this.document : this;
    // Drawn again whatever comes of it, so that a change that was refused does not stay on show.
    void saveInTurn(line, field, save, resetField).finally(() => void this.render());
    // Words name something to add, and make way at once for the next.
    if (!isNumberField(field)) resetField(field);
  }

  async #changeElsewhere(field: Field, value: string): Promise<void> {
    const { change, itemField } = field.dataset;
    const item = this.itemAt(field);
    if (change) await this.change(change, value, field);
    else if (item && itemField)
      await updateDocument(item, { [itemField]: isNumberField(field) ? Number(value) : value });
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (!this.accepts.includes(item.type)) {
      notify(
        "warn",
        t(item.isType("thread") ? "Refusal.tenThreads" : "Sheet.wrongDrop", { name: item.name }),
      );
      return null;
    }
    const take = (): Promise<unknown> => super._onDropItem(event, item);
    // Two of one weapon are two weapons, and an actor's own item is only being sorted.
    const mayRepeat = item.isType("weapon") || item.actor === this.document;
    return await (mayRepeat ? take() : addOnce(this.document, item, take));
  }

  protected override _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    notify("warn", t("Sheet.wrongDrop", { name: actor.name }));
    return Promise.resolve(null);
  }
}
