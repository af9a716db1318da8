import { attempt } from "../../../actions/attempt";
import { explain, refuse } from "../../../actions/errors";
import { api } from "../../../api";
import { libraryFor, previewDeck } from "../../../api/penance/deck-files";
import { nameOf } from "../../../data/appearance";
import type { DeckReport } from "../../../data/penance/cards/deck-report";
import { equipmentOwned, factionOf, libraryOf } from "../../../data/penance/cards/decks";
import { crewIn } from "../../../data/penance/pieces";
import type { CasketActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { worldActor } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { same } from "../../../rules/core/changes";
import { rebuildObstacle } from "../../../rules/penance/cards/building";
import type { Library, Recipe } from "../../../rules/penance/cards/card";
import { MAX_DECK_FILE, writeDeckFile } from "../../../rules/penance/cards/deck-file";
import { DEAREST_COLUMN } from "../../../rules/penance/cards/deck-figures";
import { planDeck, withoutUnknown } from "../../../rules/penance/cards/deck-plan";
import { CARD_KINDS } from "../../../rules/penance/cards/words";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import { around, pressable } from "../../common/clicks";
import { options, type Choices } from "../../common/figures";
import { isField } from "../../common/morph";
import type { Verdict } from "../../common/verdict";
import { PenanceWindow } from "../../common/window";
import * as views from "./builder-view";
import { entriesOf, matching, partHolding, SHELVES, type Entry, type Filter } from "./catalogue";
import { printDeck } from "./deck-print";
import { emptyRecipe, movedTo, readyRecipe, toggled } from "./draft";

/** The most rows that are drawn, which keeps a search within a frame. No one faction's shelf has as many. */
const MOST_ROWS = 50;

export function openDeckBuilder(casket: CasketActor): Promise<unknown> {
  return attempt(async () => {
    if (!casket.isOwner) refuse("notOwner", {}, casket.uuid);
    return await new DeckBuilder(casket, await libraryFor(casket)).open();
  });
}

interface BuilderView {
  faction: string;
  factions: Choices;
  kinds: Choices;
  costs: Choices;
  hasReady: boolean;
  shelves: views.ShelfTab[];
  rows: views.EntryRow[];
  more: number;
  preview: views.Preview | null;
  summary: views.DeckSummary;
  report: (DeckReport & { file: string }) | null;
  verdict: Verdict | null;
  label: string;
}

class DeckBuilder extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-deck-builder"],
    window: { icon: "fa-solid fa-layer-group", resizable: true },
    position: { width: 1020, height: 660 },
    actions: pressable<DeckBuilder>({
      ready: (_button, _event, app) => app.#edit(app.#ready(app.#recipe.faction) ?? app.#recipe),
      clear: (_button, _event, app) => app.#edit(emptyRecipe(app.#recipe.faction)),
      wholeSets: (_button, _event, app) => app.#edit({ ...app.#recipe, counts: [] }),
      importDeck: (_button, _event, app) => app.#chooseFile(),
      exportDeck: (_button, _event, app) => {
        const { name } = app.casket;
        foundry.utils.saveDataToFile(
          writeDeckFile(name, app.#recipe),
          "application/json",
          `${name}.deck.json`,
        );
      },
      printDeck: (_button, _event, app) => printDeck(app.casket.name, app.library, app.#draft.plan.cards),
    }),
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/deck-builder") } };

  #recipe: Recipe;
  #entries: Entry[];
  /** The recipe as the open shelf came into view. Its entries come first, and no row moves as it is ticked. */
  #pinned: Recipe;
  #previewed = "";
  #report: BuilderView["report"] = null;

  constructor(
    private readonly casket: CasketActor,
    private library: Library,
  ) {
    super();
    const { hasDeck, piles } = casket.system;
    const faction = factionOf(casket) || FACTIONS[0];
    this.#entries = entriesOf(library);
    this.#recipe = hasDeck ? structuredClone(piles.recipe) : (this.#ready(faction) ?? emptyRecipe(faction));
    this.#pinned = this.#recipe;
    this.values = { shelf: "core", search: "", kind: "", cost: "" };
  }

  protected subject(): string {
    return this.casket.uuid;
  }

  override get title(): string {
    return t("Builder.title", {
      name: nameOf(this.casket.uuid),
      class: t(`Class.${this.casket.system.class}.name`),
    });
  }

  override refresh(): void {
    const library = worldActor(this.casket.uuid) && libraryOf(this.casket);
    if (library && library !== this.library) [this.library, this.#entries] = [library, entriesOf(library)];
    if (library) super.refresh();
    else void this.close();
  }

  #ready(faction: Recipe["faction"]): Recipe | null {
    return readyRecipe(this.library, faction, this.casket.system.class);
  }

  get #draft(): views.Draft {
    const { library, casket } = this;
    const casketClass = casket.system.class;
    const plan = planDeck(library, casketClass, this.#recipe, equipmentOwned(casket));
    return { library, casketClass, recipe: this.#recipe, plan };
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

  /** Gives null, so that the button that asked is free again at once. */
  #edit(recipe: Recipe, report: BuilderView["report"] = null): null {
    [this.#recipe, this.#pinned, this.#report] = [recipe, recipe, report];
    this.refresh();
    return null;
  }

  protected view(): BuilderView {
    const [draft, filter, owned] = [this.#draft, this.#filter, equipmentOwned(this.casket)];
    const rank = (entry: Entry): number =>
      Number(filter.shelf !== "chosen" && !partHolding(this.#pinned, entry));
    const found = matching(this.#entries, this.#recipe, filter).sort((a, b) => rank(a) - rank(b));
    const previewed = found.find(({ key }) => key === this.#previewed) ?? found[0];
    const costs = Array.from(
      { length: DEAREST_COLUMN + 1 },
      (_, sp) => [sp, t("Builder.sp", { sp })] as const,
    );
    return {
      faction: this.#recipe.faction,
      factions: options(FACTIONS, "Faction", ".name"),
      kinds: options(CARD_KINDS, "CardFace.kind"),
      costs: Object.fromEntries(costs),
      hasReady: this.#ready(this.#recipe.faction) !== null,
      shelves: views.shelfTabs(draft, filter.shelf),
      rows: found.slice(0, MOST_ROWS).map((entry) => views.entryRow(draft, entry, owned)),
      more: Math.max(0, found.length - MOST_ROWS),
      preview: previewed ? views.previewOf(draft, previewed) : null,
      summary: views.summaryOf(draft),
      report: this.#report,
      verdict: this.#verdict(draft),
      label: t(
        this.#report ? "Builder.accept" : this.casket.system.hasDeck ? "Builder.rebuild" : "Builder.build",
      ),
    };
  }

  #verdict({ plan }: views.Draft): Verdict | null {
    const obstacle = rebuildObstacle(crewIn(this.casket));
    const reason = obstacle ? explain(obstacle) : plan.objections.length > 0 && t("Builder.illegal");
    return reason ? { reason, blocked: !game.user.isGM } : null;
  }

  protected async act(): Promise<boolean> {
    const recipe = withoutUnknown(this.#recipe, this.#draft.plan.unknown);
    return (await attempt(({ force }) => api.cards.build(this.casket, { ...recipe, force }))) !== null;
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // Before the form is read and redrawn.
    this.element.addEventListener("input", this.#onInput, { capture: true });
    for (const type of ["pointerover", "focusin"]) this.element.addEventListener(type, this.#onLook);
    this.element.addEventListener("keydown", (event) => {
      // Enter in the search, or on a tick, is not an order to build.
      if (event.key === "Enter" && isField(event.target)) event.preventDefault();
    });
  }

  readonly #onInput = ({ target }: Event): void => {
    if (!isField(target)) return;
    const entry = this.#entries.find(({ key }) => key === around(target, "entry"));
    const faction = target.name === "faction" && FACTIONS.find((one) => one === target.value);
    if (faction) this.#recipe = this.#recipeFor(faction);
    if (entry) this.#recipe = toggled(this.#recipe, entry, this.#filter.shelf);
    else this.#pinned = this.#recipe;
  };

  /** A ready deck that nobody has touched gives way to the new faction's. */
  #recipeFor(faction: Recipe["faction"]): Recipe {
    const isUntouched = same(this.#recipe, this.#ready(this.#recipe.faction));
    return (isUntouched ? this.#ready(faction) : null) ?? movedTo(this.library, this.#recipe, faction);
  }

  readonly #onLook = ({ target }: Event): void => {
    const key = around(target as Element, "entry");
    if (!key || key === this.#previewed) return;
    this.#previewed = key;
    this.refresh();
  };

  #chooseFile(): null {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      accept: ".json,application/json",
    });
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
    const { recipe, ...report } = await previewDeck(this.casket, await foundry.utils.readTextFromFile(file));
    Object.assign(this.values, { shelf: "chosen", search: "", kind: "", cost: "", automated: false });
    this.#edit(recipe, { ...report, file: file.name });
  }
}
