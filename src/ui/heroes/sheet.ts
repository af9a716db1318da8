import { heroPiece } from "../../data/heroes/pieces";
import type { Parts, WindowOptions } from "../../platform/applications";
import { updateDocument } from "../../platform/documents";
import { templatePath } from "../../platform/system";
import { PenanceActorSheet, type ActorContext } from "../common/actor-sheet";
import { around, pressable, pressAmong } from "../common/clicks";
import { loadedViews, requireViews } from "../parts";
import { addAbility, loadCatalogue, type AbilityItem } from "./abilities";
import type { HeroActor } from "./pool";
import type { HeroView } from "./sheet-view";

export class HeroSheet extends PenanceActorSheet<HeroActor> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-heroes"],
    position: { width: 700, height: 720 },
    actions: pressable<HeroSheet>({
      addAbility: (target, _event, sheet) => sheet.#add(around(target, "key")),
    }),
  };

  static override PARTS: Parts = { sheet: { template: templatePath("heroes/sheet") } };

  protected readonly tabs = ["play", "creation", "background"];
  protected readonly rules = { play: "grit-system#actions", creation: "grit-system#making-a-hero" };
  protected readonly accepts = ["ability"];
  #catalogue: AbilityItem[] | undefined;

  /** A hero with no points in any ability can do nothing yet, so the sheet opens on creation. */
  protected override firstTab(): string {
    const isNew = this.isEditable && heroPiece(this.document).abilities.every(({ rank }) => rank === 0);
    return isNew ? "creation" : "play";
  }

  protected override async _prepareContext(): Promise<ActorContext> {
    await requireViews("heroes");
    if (this.tab === "creation" && this.isEditable) this.#catalogue ??= await loadCatalogue();
    return await super._prepareContext();
  }

  protected view(tab: string): HeroView | Record<string, never> {
    const { document, isEditable } = this;
    return (
      loadedViews("heroes")?.heroView(document, tab, { isEditable, catalogue: this.#catalogue ?? [] }) ?? {}
    );
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    pressAmong(loadedViews("heroes")?.heroClicks, event, target, this);
  }

  protected override change(name: string, value: string): Promise<unknown> {
    if (name === "skill") return this.#add(value.trim());
    // Extras come in crowds, so each of their tokens keeps its own Guts.
    const prototypeToken = { actorLink: value !== "extra" };
    return updateDocument(this.document, {
      system: { role: value },
      ...(!this.document.isToken && { prototypeToken }),
    });
  }

  #add(name: string): Promise<void> {
    return addAbility(this.document, name, this.#catalogue ?? []);
  }
}
