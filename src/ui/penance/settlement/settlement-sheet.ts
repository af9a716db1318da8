import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { partnerOf } from "../../../data/penance/pilot/links";
import { loadCatalog, type SettlementActor } from "../../../data/penance/settlement/settlements";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { listed, signed, t } from "../../../platform/text";
import type { Catalog } from "../../../rules/penance/settlement/gear";
import { MAX_MORALE } from "../../../rules/penance/settlement/settlement-tables";
import { moodOf } from "../../../rules/penance/settlement/town";
import { PenanceActorSheet, type ActorContext } from "../../common/actor-sheet";
import { around, isInWorld, pressable } from "../../common/clicks";
import type { Choices } from "../../common/figures";
import type { Field } from "../../common/morph";
import { TOWN_CLICKS, type TownSheet } from "./clicks";
import { unenlistedParty } from "./party";
import { phaseView, type PhaseView } from "./phase-view";
import {
  buildingsView,
  memorialView,
  rosterView,
  storesView,
  type BuildingsView,
  type RosterView,
  type Row,
  type StoresView,
} from "./tabs";
import { nameIn, ownPilots, townContext, type PilotContext, type TownContext } from "./town-context";

const FIGURES = ["population", "morale", "scrap", "debt", "salvage"] as const;

interface SettlementView {
  figures: { field: string; label: string; about: string; value: number; max?: number }[];
  /** What each scar on the roster does to Morale. */
  mood: string[];
  nobody: boolean;
  /** The words of the GM's button that enlists everyone. */
  party: string | false;
  /** Shown where this user has several pilots to act as. */
  actAs: { choices: Choices; value: string } | false;
  phase: PhaseView | false;
  buildings: BuildingsView | false;
  roster: RosterView | false;
  stores: StoresView | false;
  memorial: { rows: Row[] } | false;
}

export class SettlementSheet extends PenanceActorSheet<SettlementActor> implements TownSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-settlement"],
    position: { width: 900, height: 720 },
    actions: {
      ...pressable<SettlementSheet>(TOWN_CLICKS),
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

  protected override change(name: string, { value }: Field): Promise<unknown> {
    if (name === "scene") this.scene = value;
    else this.#pilot = value;
    return Promise.resolve();
  }

  protected override async _prepareContext(): Promise<ActorContext> {
    this.#catalog = await loadCatalog();
    return await super._prepareContext();
  }

  protected view(tab: string): SettlementView | Record<string, never> {
    if (!this.#catalog) return {};
    const context = townContext(this.document, this.#catalog);
    const acting = this.#actingIn(context);
    const own = ownPilots(context);
    const nobody = context.town.roster.length === 0;
    const party = game.user.isGM && nobody ? unenlistedParty() : [];
    return {
      figures: FIGURES.map((figure) => ({
        field: `system.${figure}`,
        label: `PENANCE.Settlement.${figure}`,
        about: `PENANCE.TownAbout.${figure}`,
        value: context.town[figure],
        ...(figure === "morale" && { max: MAX_MORALE }),
      })),
      mood: moodOf(context.state, context.town).map(({ name = "", value }) =>
        t("Settlement.mood", { name, by: signed(value) }),
      ),
      nobody,
      party:
        party.length > 0 && t("Settlement.enlistParty", { names: listed(party.map(({ name }) => name)) }),
      actAs: own.length > 1 && {
        choices: Object.fromEntries(own.map(({ id }) => [id, nameIn(context, id)])),
        value: acting?.pilot.id ?? "",
      },
      phase: tab === "phase" && phaseView(context, acting, this.scene),
      buildings: tab === "buildings" && buildingsView(context),
      roster: tab === "roster" && rosterView(context),
      stores: tab === "stores" && storesView(context, acting),
      memorial: tab === "memorial" && memorialView(context, acting),
    };
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    if (!actor.isType("pilot") && !actor.isType("casket")) return await super._onDropActor(event, actor);
    if (isInWorld(actor)) await attempt((options) => api.settlement.enlist(this.document, [actor], options));
    return null;
  }
}
