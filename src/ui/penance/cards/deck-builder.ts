import { attempt } from "../../../actions/attempt";
import { refuse } from "../../../actions/errors";
import { api } from "../../../api";
import { libraryFor, previewDeck } from "../../../api/penance/deck-files";
import { nameOf } from "../../../data/appearance";
import { libraryOf } from "../../../data/penance/cards/decks";
import type { CasketActor } from "../../../data/penance/pilot/links";
import {
  formValues,
  type Parts,
  type RenderOptions,
  type WindowOptions,
} from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import type { Recipe } from "../../../rules/penance/cards/card";
import { writeDeckFile } from "../../../rules/penance/cards/deck-export";
import { MAX_DECK_FILE } from "../../../rules/penance/cards/deck-file";
import { withoutUnknown } from "../../../rules/penance/cards/deck-plan";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import { around, pressable, type Click } from "../../common/clicks";
import { isField } from "../../common/morph";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { controlsOf, listOf, previewOf, type Controls, type EntryList, type Preview } from "./builder-view";
import { prepareSearch, SHELVES, type Filter } from "./catalogue";
import { printDeck } from "./deck-print";
import { summaryOf, type DeckSummary } from "./deck-summary";
import { Draft } from "./draft";

/** The preview, and the rows that are out of view, wait for a pause in typing. */
const PAUSE_MS = 150;

export function openDeckBuilder(casket: CasketActor): Promise<unknown> {
  return attempt(async () => {
    if (!casket.isOwner) refuse("notOwner", {}, casket.uuid);
    return await new DeckBuilder(new Draft(casket, await libraryFor(casket))).open();
  });
}

/** Only the parts that are being drawn are worked out. */
interface BuilderView {
  controls: Controls | false;
  list: EntryList | false;
  preview: Preview | false;
  summary: DeckSummary | false;
}

/** A button that changes only the draft, and so is free again at once. */
function startFrom(recipeFor: (draft: Draft) => Recipe): Click<DeckBuilder> {
  return (_button, _event, builder) => {
    builder.draft.start(recipeFor(builder.draft));
    builder.refresh();
    return null;
  };
}

class DeckBuilder extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-deck-builder"],
    window: { icon: "fa-solid fa-layer-group", resizable: true },
    position: { width: 1020, height: 660 },
    actions: pressable<DeckBuilder>({
      ready: startFrom(({ ready, recipe }) => ready ?? recipe),
      clear: startFrom(({ empty }) => empty),
      wholeSets: startFrom(({ recipe }) => ({ ...recipe, counts: [] })),
      importDeck: (_button, _event, builder) => builder.#chooseFile(),
      exportDeck(_button, _event, { draft: { casket, recipe } }) {
        const text = writeDeckFile(casket.name, recipe);
        foundry.utils.saveDataToFile(text, "application/json", `${casket.name}.deck.json`);
      },
      printDeck: (_button, _event, { draft }) =>
        printDeck(draft.casket.name, draft.library, draft.plan.cards),
    }),
  };

  static override PARTS: Parts = {
    controls: { template: templatePath("penance/cards/builder/controls") },
    list: { template: templatePath("penance/cards/builder/list") },
    preview: { template: templatePath("penance/cards/builder/preview") },
    summary: { template: templatePath("penance/cards/builder/summary") },
  };

  /** The draft can still be exported. */
  protected override readonly outlastsOwnership = true;

  #drawing: readonly string[] = [];
  #previewed = "";
  /** The timer that runs while the user types. */
  #pause = 0;

  constructor(readonly draft: Draft) {
    super();
    this.values = { shelf: "core", search: "", kind: "", cost: "" };
  }

  protected subject(): WindowSubject {
    return [this.draft.casket];
  }

  override get title(): string {
    const { uuid, system } = this.draft.casket;
    return t("Builder.title", { name: nameOf(uuid), class: t(`Class.${system.class}.name`) });
  }

  override refresh(): void {
    this.draft.library = libraryOf(this.draft.casket) ?? this.draft.library;
    super.refresh();
  }

  get #filter(): Filter {
    return {
      shelf: this.chosen("shelf", SHELVES) ?? "core",
      search: this.text("search"),
      kind: this.text("kind"),
      cost: this.text("cost"),
      automated: this.ticked("automated"),
      everyFaction: this.ticked("everyFaction"),
    };
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#drawing = options.parts ?? [];
  }

  protected view(): BuilderView {
    const { draft } = this;
    const filter = this.#filter;
    const draws = (part: keyof BuilderView): boolean => this.#drawing.includes(part);
    const found = draft.matching(filter);
    const previewed = found.find(({ key }) => key === this.#previewed) ?? found[0];
    return {
      controls: draws("controls") && controlsOf(draft, filter.shelf),
      list: draws("list") && listOf(draft, found, this.#pause !== 0),
      preview: draws("preview") && previewed !== undefined && previewOf(draft, previewed),
      summary: draws("summary") && summaryOf(draft),
    };
  }

  protected async act(): Promise<boolean> {
    const { casket, recipe, plan } = this.draft;
    const known = withoutUnknown(recipe, plan.unknown);
    return (await attempt(({ force }) => api.cards.build(casket, { ...known, force }))) !== null;
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    window.setTimeout(prepareSearch, 0, this.draft.entries);
    // Before the form is read and redrawn.
    this.element.addEventListener("input", this.#onInput, { capture: true });
    for (const type of ["pointerover", "focusin"]) this.element.addEventListener(type, this.#onLook);
    this.element.addEventListener("keydown", (event) => {
      // Enter in the search, or on a tick, is not an order to build.
      if (event.key === "Enter" && isField(event.target)) event.preventDefault();
    });
  }

  readonly #onInput = (event: Event): void => {
    const { target } = event;
    if (!isField(target)) return;
    const key = around(target, "entry");
    if (key) {
      this.draft.toggle(key, this.#filter.shelf);
      return;
    }
    const faction = target.name === "faction" && FACTIONS.find((one) => one === target.value);
    if (faction) this.draft.changeFaction(faction);
    this.draft.pin();
    this.#scrollToTop("list");
    if (target.name !== "search") return;

    // A letter redraws only the rows in view, which keeps it within a frame.
    event.stopPropagation();
    Object.assign(this.values, formValues(this.element));
    window.clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => {
      this.#pause = 0;
      this.#drawPreview("list");
    }, PAUSE_MS);
    void this.render({ parts: ["list"] });
  };

  readonly #onLook = ({ target }: Event): void => {
    const key = around(target as Element, "entry");
    if (!key || key === this.#previewed) return;
    this.#previewed = key;
    this.#drawPreview();
  };

  #drawPreview(...others: (keyof BuilderView)[]): void {
    if (!this.rendered) return;
    this.#scrollToTop("preview");
    void this.render({ parts: ["preview", ...others] });
  }

  #scrollToTop(part: keyof BuilderView): void {
    const pane = this.element.querySelector(`[data-application-part="${part}"]`);
    if (pane) pane.scrollTop = 0;
  }

  #chooseFile(): null {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,.txt" });
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      if (file) void attempt(() => this.#read(file));
    });
    input.click();
    return null;
  }

  async #read(file: File): Promise<void> {
    // No character takes more than four bytes, so a larger file need not be read.
    if (file.size > 4 * MAX_DECK_FILE) refuse("deckFileTooLarge", { most: MAX_DECK_FILE });
    const text = await foundry.utils.readTextFromFile(file);
    const { recipe, ...report } = previewDeck(this.draft.casket, text);
    Object.assign(this.values, { shelf: "chosen", search: "", kind: "", cost: "", automated: false });
    this.draft.start(recipe, { ...report, file: file.name });
    this.refresh();
  }
}
