import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { casketPiece, crewIn, pilotPiece } from "../../../data/penance/pieces";
import type { PilotActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { listed, signed, t } from "../../../platform/text";
import { pilotCheckModifiers, shouldRetire } from "../../../rules/penance/pilot/nerves";
import { takesDecay } from "../../../rules/penance/pilot/pilot-damage";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import type { Pilot } from "../../../rules/penance/state";
import { pressable } from "../../common/clicks";
import { figure, options, type Choices, type Figure } from "../../common/figures";
import { qualityInWords } from "../cards/wording";
import { onPilot } from "../clicks";
import { CrewSheet, type CrewView } from "../crew-sheet";
import {
  GROWTH_CLICKS,
  growthPanel,
  storyFields,
  type GrowthPanel,
  type StoryField,
} from "../growth/growth-panel";
import { openRepair } from "../threads/repair";
import { casketStatus, type StatusView } from "../threads/thread-panel";
import { woundName } from "../words";
import { gritPanel, gritRank, type GritPanel, type GritRank } from "./grit-panel";
import { openPilotCheck } from "./pilot-check";
import { openRescue } from "./rescue";

interface PilotView extends CrewView {
  factions: Choices;
  factionEffect: string;
  factionAbout: string;
  /** It has no scar, but is not unmarked. */
  injured: boolean;
  rank: GritRank;
  status?: StatusView | false;
  linkMissing: boolean;
  mission: string;
  pilotCheck: Figure;
  retire: boolean;
  takesDecay: boolean;
  grit: GritPanel | false;
  traits: TraitRow[] | false;
  growth: GrowthPanel | false;
  story: StoryField[] | false;
  record: RecordRow[] | false;
  retired: boolean;
}

export class PilotSheet extends CrewSheet<PilotActor> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-pilot"],
    position: { width: 860, height: 740 },
    actions: pressable({
      ...GROWTH_CLICKS,
      pilotCheck: onPilot((pilot) => openPilotCheck(pilot)),
      fieldRepair: onPilot((repairer) => openRepair({ repairer })),
      rescueAlly: onPilot((rescuer) => openRescue({ rescuer })),
    }),
  };

  static override PARTS: Parts = { sheet: { template: templatePath("penance/pilot/pilot-sheet") } };

  protected readonly tabs = ["grit", "scars", "record", "notes"];
  protected readonly rules = { grit: "rules#grit", scars: "rules#the-stat", record: "rules#missions" };
  protected readonly accepts = ["trait"];

  protected view(tab: string): PilotView {
    const actor = this.document;
    const pilot = pilotPiece(actor);
    const { casket } = this.crew;
    const factionKey = `Faction.${pilot.faction}.effect`;
    return {
      ...this.crewView(),
      factions: options(FACTIONS, "Faction", ".name"),
      factionEffect: game.i18n.has(`PENANCE.${factionKey}`)
        ? t(factionKey)
        : pilot.faction && t("Faction.noEffect"),
      factionAbout: t(pilot.faction ? `Faction.${pilot.faction}.about` : "Faction.choose"),
      injured: pilot.wounds.length > 0,
      rank: gritRank(pilot),
      status: casket?.testUserPermission(game.user, "OBSERVER") && casketStatus(crewIn(casket)),
      linkMissing: !casket && pilot.casket !== "",
      mission:
        pilot.mission.id && t("Pilot.onMission", { mission: pilot.mission.name || t("Record.unnamed") }),
      pilotCheck: figure(
        t("Command.pilotCheck"),
        pilotCheckModifiers(pilot, casket && casketPiece(casket)),
        signed,
      ),
      retire: shouldRetire(pilot),
      takesDecay: takesDecay(pilot),
      grit: tab === "grit" && gritPanel(actor),
      traits: tab === "scars" && traits(actor),
      growth: tab === "scars" && growthPanel(actor),
      story: tab === "record" && storyFields(actor),
      retired: pilot.retired,
      record: tab === "record" && serviceRecord(pilot),
    };
  }

  /** A Wound card is flipped by the rules, which pick its fingers and count it, and is not merely copied in. */
  protected override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (!item.isType("wound")) return super._onDropItem(event, item);
    const { card, state, custom } = item.system.entry;
    return attempt(() => api.giveWound(this.document, card, { state, custom })).then(() => null);
  }
}

interface TraitRow {
  id: string | null;
  name: string;
  img: string | null;
  kind: string;
  grit: string | false;
  effect: string;
  hasPower: boolean;
}

function traits(actor: PilotActor): TraitRow[] {
  return actor.items.contents
    .filter((item) => item.isType("trait"))
    .map(({ id, name, img, system }) => ({
      id,
      name,
      img,
      kind: t(`TraitKind.${system.kind}`),
      effect: qualityInWords({ ...system.entry, grit: 0 }),
      hasPower: system.entry.power !== null,
      grit: system.grit !== 0 && t("Pilot.gritBonus", { value: signed(system.grit) }),
    }));
}

interface RecordRow {
  number: number;
  name: string;
  outcome: string;
  wounds: string;
  snaps: number;
  grit: number;
  pay: number;
}

function serviceRecord({ record }: Pilot): RecordRow[] {
  return record
    .map((entry, index) => ({
      ...entry,
      number: index + 1,
      name: entry.name || t("Record.unnamed"),
      outcome: t(`Record.fate.${entry.fate}`),
      wounds: listed(entry.wounds.map(woundName)),
    }))
    .reverse();
}
