import { isCardItem } from "../../../data/penance/cards/card-item";
import { offers } from "../../../data/settings";
import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { crewIn } from "../../../data/penance/pieces";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { observed } from "../../../data/world";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { plural, t } from "../../../platform/text";
import {
  CASKET_CLASSES,
  CLASSES,
  COMPONENTS,
  MAX_HEAT,
  type Frame,
} from "../../../rules/penance/combat/casket-tables";
import { isWreck, maxHp } from "../../../rules/penance/combat/wreck";
import { moveCostParts } from "../../../rules/penance/combat/movement";
import { LEAST_MAX_SP, maxSpParts } from "../../../rules/penance/combat/sp";
import { strainFrom } from "../../../rules/penance/combat/heat";
import type { Crew } from "../../../rules/penance/crew";
import { TAINT_LEVELS } from "../../../rules/penance/threads/taint";
import { pressable, pressAmong } from "../../common/clicks";
import {
  figure,
  level,
  options,
  pips,
  type Choices,
  type Figure,
  type Level,
  type Pip,
} from "../../common/figures";
import type { Field } from "../../common/morph";
import { loadedViews, usePart, viewsOf } from "../../parts";
import type { DeckPanel } from "../cards/deck-panel";
import { onCasket } from "../clicks";
import { CrewSheet, type CrewView } from "../crew-sheet";
import { energyView, type EnergyView } from "../growth/energy";
import { gritPanel, gritRank, type GritPanel, type GritRank } from "../pilot/grit-panel";
import {
  casketStatus,
  setThreadFrom,
  THREAD_CLICKS,
  threadPanel,
  type StatusView,
  type ThreadPanel,
} from "../threads/thread-panel";
import { COMBAT_CLICKS, combatPanel, type CombatPanel } from "./combat-panel";
import { openDamageDialog } from "./damage-dialog";

interface CasketView extends CrewView, Vitals {
  classes: Choices;
  classAbout: string;
  status: StatusView;
  energy: EnergyView | null;
  rank: GritRank | null;
  threads: ThreadPanel | false;
  grit: GritPanel | false | null;
  combat: CombatPanel | false | null;
  cards?: DeckPanel | false;
  frame: FrameView | false;
}

export class CasketSheet extends CrewSheet<CasketActor> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-casket"],
    position: { width: 920, height: 800 },
    actions: pressable({
      ...THREAD_CLICKS,
      ...COMBAT_CLICKS,
      damage: onCasket((casket) => openDamageDialog([casket])),
    }),
  };

  static override PARTS: Parts = { sheet: { template: templatePath("penance/combat/casket-sheet") } };

  protected get tabs(): string[] {
    const deck = offers("cards") || this.document.system.hasDeck ? ["deck"] : [];
    return ["threads", "grit", "combat", ...deck, "frame", "notes"];
  }

  protected readonly rules = {
    threads: "rules#threads",
    grit: "rules#grit",
    combat: "combat",
    deck: "cards",
    frame: "combat#classes-and-components",
  };
  protected readonly accepts = ["weapon"];

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    pressAmong(loadedViews("cards")?.deckClicks, event, target, this);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (!isCardItem(item)) return await super._onDropItem(event, item);
    await usePart("cards", ({ dropInDeck }) => dropInDeck(this.document, item));
    return null;
  }

  protected view(tab: string): CasketView {
    const actor = this.document;
    const crew = crewIn(actor);
    const pilot = observed(this.crew.pilot);
    return {
      ...this.crewView(),
      ...vitals(crew),
      classes: options(CASKET_CLASSES, "Class", ".name"),
      classAbout: t(`Class.${actor.system.class}.about`),
      status: casketStatus(crew),
      energy: energyView(crew),
      rank: pilot && crew.pilot && gritRank(crew.pilot),
      threads: tab === "threads" && threadPanel(actor, crew),
      grit: tab === "grit" && pilot && gritPanel(pilot),
      combat: tab === "combat" && combatPanel(actor),
      cards: tab === "deck" && viewsOf("cards")?.deckPanel(actor),
      frame: tab === "frame" && frame(actor),
    };
  }

  /** Heat and Taint have consequences, so a new level is an action and not a correction. */
  protected override change(name: string, value: string, field: Field): Promise<unknown> {
    const actor = this.document;
    if (name === "thread") return setThreadFrom(actor, field, value);
    const shift = Number(value) - (name === "taint" ? actor.system.taint : actor.system.heat.value);
    if (shift === 0) return Promise.resolve();
    return attempt(() =>
      name === "taint" ? api.changeTaint(actor, shift) : api.changeHeat(actor, shift, { exact: true }),
    );
  }
}

interface Vitals {
  hp: Level;
  wrecked: boolean;
  heat: { value: number; max: number; why: string; pips: (Pip & { hot: boolean })[] };
  taint: Level & { high: boolean; why: string; thresholds: { value: number; share: number; why: string }[] };
  sp: { value: number; max: Figure };
  moveCost: Figure;
  inWorkshop: string | false;
}

/** A little past the last threshold. */
const TAINT_TRACK = 24;

function vitals(crew: Crew): Vitals {
  const { casket } = crew;
  return {
    hp: level(casket.hp, maxHp(casket)),
    wrecked: isWreck(casket),
    heat: {
      value: casket.heat,
      max: MAX_HEAT,
      why: t(strainFrom(crew) > MAX_HEAT ? "Vital.heatWhyNoStrain" : "Vital.heatWhy", {
        strain: strainFrom(crew),
        max: MAX_HEAT,
      }),
      pips: pips(casket.heat, MAX_HEAT).map((pip) => ({ ...pip, hot: pip.value >= strainFrom(crew) })),
    },
    taint: {
      ...level(casket.taint, TAINT_TRACK),
      thresholds: Object.entries(TAINT_LEVELS).map(([name, value]) => ({
        ...level(value, TAINT_TRACK),
        why: t(`Vital.taintAt.${name}`, { value }),
      })),
      high: casket.taint >= TAINT_LEVELS.overload,
      why: t("Vital.taintWhy", TAINT_LEVELS),
    },
    sp: { value: casket.sp, max: figure(t("Vital.maxSp"), maxSpParts(crew)) },
    moveCost: figure(t("Vital.moveCost"), moveCostParts(crew)),
    inWorkshop: casket.shopDays > 0 && plural("Casket.inWorkshop", casket.shopDays),
  };
}

interface FrameView {
  standard: Frame;
  leastSp: number;
  about: string;
  zones: {
    name: string;
    cells: { field: string; label: string; value: number | null; standard: number | string }[];
  }[];
}

/** The class's figures, each beside the GM's own for it. */
function frame({ system }: CasketActor): FrameView {
  const standard = CLASSES[system.class];
  return {
    standard,
    leastSp: LEAST_MAX_SP,
    about: t(`Class.${system.class}.about`),
    zones: COMPONENTS.map((component) => ({
      name: t(`Component.${component}`),
      cells: (["compromised", "exposed", "destroyed"] as const).map((zone) => ({
        field: `system.overrides.zones.${component}.${zone}`,
        label: `${t(`Component.${component}`)}: ${t(`Condition.${zone}`)}`,
        value: system._source.overrides.zones[component][zone],
        standard: standard.zones[component][zone] ?? "–",
      })),
    })),
  };
}
