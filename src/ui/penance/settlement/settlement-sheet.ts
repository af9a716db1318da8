import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { partnerOf } from "../../../data/penance/pilot/links";
import { loadCatalog, type SettlementActor } from "../../../data/penance/settlement/settlements";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import type { Catalog } from "../../../rules/penance/settlement/gear";
import { PenanceActorSheet, type ActorContext } from "../../common/actor-sheet";
import { around, isInWorld, pressAmong } from "../../common/clicks";
import { loadedViews, requireViews } from "../../parts";
import type { TownSheet } from "./clicks";
import type { SettlementView } from "./sheet-view";
import { ownPilots, townContext, type PilotContext, type TownContext } from "./town-context";

export class SettlementSheet extends PenanceActorSheet<SettlementActor> implements TownSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-settlement"],
    position: { width: 900, height: 720 },
    actions: {
      actAs(this: SettlementSheet, _event, target) {
        void this.actAs(around(target, "key"));
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: templatePath("penance/settlement/sheet") } };

  protected readonly tabs = ["phase", "buildings", "roster", "stores", "memorial", "notes"];
  protected readonly rules = Object.fromEntries(this.tabs.map((tab) => [tab, "settlement"]));
  protected readonly accepts = [];

  /** The id of the scene that the GM has picked for the next mission. */
  scene = "";
  #pilot = "";
  #catalog: Catalog | null = null;

  get acting(): PilotContext | null {
    return this.#catalog && this.#actingIn(townContext(this.document, this.#catalog));
  }

  #actingIn(context: TownContext): PilotContext | null {
    const own = ownPilots(context);
    const pilot = own.find(({ id }) => id === this.#pilot) ?? own[0];
    return pilot ? { ...context, pilot } : null;
  }

  actAs(pilot: string): Promise<unknown> {
    this.#pilot = pilot;
    return this.render();
  }

  protected override shows(actor: Actor.Implementation): boolean {
    const { roster, memorial } = this.document.system;
    const uuids = [actor.uuid, partnerOf(actor)?.uuid];
    return (
      (roster.length === 0 && actor.isType("pilot")) ||
      [...roster, ...memorial].some(({ id }) => uuids.includes(id))
    );
  }

  protected override change(name: string, value: string): Promise<unknown> {
    if (name === "scene") this.scene = value;
    else this.#pilot = value;
    return Promise.resolve();
  }

  protected override async _prepareContext(): Promise<ActorContext> {
    [this.#catalog] = await Promise.all([loadCatalog(), requireViews("campaign")]);
    return await super._prepareContext();
  }

  protected view(tab: string): SettlementView | Record<string, never> {
    if (!this.#catalog) return {};
    const context = townContext(this.document, this.#catalog);
    return loadedViews("campaign")?.settlementView(context, this.#actingIn(context), tab, this.scene) ?? {};
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    pressAmong(loadedViews("campaign")?.townClicks, event, target, this);
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    if (!actor.isType("pilot") && !actor.isType("casket")) return await super._onDropActor(event, actor);
    if (isInWorld(actor)) await attempt((options) => api.settlement.enlist(this.document, [actor], options));
    return null;
  }
}
