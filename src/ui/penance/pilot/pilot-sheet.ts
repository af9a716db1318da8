import { api } from "../../../api";
import { attempt } from "../../../actions/attempt";
import { crewIn, pilotPiece } from "../../../data/pieces";
import type { PilotActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { listed, t } from "../../../platform/text";
import { pilotCheckModifiers, shouldRetire } from "../../../rules/penance/pilot/nerves";
import { takesDecay } from "../../../rules/penance/pilot/pilot-damage";
import type { Pilot } from "../../../rules/penance/state";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import { openPilotCheck } from "./pilot-check";
import { openRepair } from "../threads/repair";
import { openRescue } from "./rescue";
import { pressable } from "../../common/clicks";
import { figure, options, signed } from "../../common/figures";
import { onPilot } from "../clicks";
import { CrewSheet } from "../crew-sheet";
import { gritPanel, gritRank } from "./grit-panel";
import { casketStatus } from "../threads/thread-panel";
import { woundName } from "../words";

export class PilotSheet extends CrewSheet<PilotActor> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-pilot"],
    position: { width: 860, height: 740 },
    actions: pressable({
      pilotCheck: onPilot((pilot) => openPilotCheck(pilot)),
      fieldRepair: onPilot((repairer) => openRepair({ repairer })),
      rescueAlly: onPilot((rescuer) => openRescue({ rescuer })),
    }),
  };

  static override PARTS: Parts = { sheet: { template: templatePath("penance/pilot/pilot-sheet") } };

  protected readonly tabs = ["grit", "scars", "record", "notes"];
  protected readonly accepts = ["trait"];

  protected view(tab: string): object {
    const actor = this.document;
    const pilot = pilotPiece(actor);
    const { casket } = this.crew;
    const factionKey = `Faction.${pilot.faction}.effect`;
    return {
      ...this.crewView(),
      factions: options(FACTIONS, "Faction", ".name"),
      factionEffect: game.i18n.has(`PENANCE.${factionKey}`) ? t(factionKey) : "",
      rank: gritRank(pilot),
      status: casket?.testUserPermission(game.user, "OBSERVER") && casketStatus(crewIn(casket)),
      linkMissing: !casket && pilot.casket !== "",
      mission:
        pilot.mission.id && t("Pilot.onMission", { mission: pilot.mission.name || t("Record.unnamed") }),
      pilotCheck: figure(t("Command.pilotCheck"), pilotCheckModifiers(pilot), signed),
      retire: shouldRetire(pilot),
      takesDecay: takesDecay(pilot),
      grit: tab === "grit" && gritPanel(actor),
      traits: tab === "scars" && traits(actor),
      record: tab === "record" && serviceRecord(pilot),
    };
  }

  /** A Wound card is flipped by the rules, which pick its fingers and count it, and is not merely copied in. */
  protected override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (!item.isType("wound")) return super._onDropItem(event, item);
    return attempt(() => api.giveWound(this.document, item.system.card)).then(() => null);
  }
}

function traits(actor: PilotActor): object[] {
  return actor.items.contents
    .filter((item) => item.isType("trait"))
    .map(({ id, name, img, system }) => ({
      id,
      name,
      img,
      kind: t(`TraitKind.${system.kind}`),
      grit: system.grit !== 0 && t("Pilot.gritBonus", { value: signed(system.grit) }),
    }));
}

function serviceRecord({ record }: Pilot): object[] {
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
