import { pilotPiece, supportPiece } from "../../../data/penance/pieces";
import { penanceOptions } from "../../../data/settings";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { updateDocument, worldActor } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { supportMorale } from "../../../rules/penance/pilot/grit";
import { PenanceActorSheet } from "../../common/actor-sheet";
import { asToken } from "../../common/as-token";
import { isInWorld, pressable, pressAmong } from "../../common/clicks";
import { figure, level, type Figure, type Level } from "../../common/figures";
import { waitingRows, type WaitingRow } from "../../common/waiting";
import { loadedViews, viewsOf } from "../../parts";
import type { Affliction } from "../afflictions";
import { marksOn } from "../cards/wording";
import { ChooseActor } from "../pilot/choose-actor";
import { partnerView, type PartnerView } from "../pilot/linking";
import type { BehaviourPanel } from "../units/behaviour-panel";
import { COMBAT_CLICKS, combatPanel, type CombatPanel } from "./combat-panel";
import { openDamageDialog } from "./damage-dialog";

interface SupportView {
  hp: Level;
  morale: Figure;
  waiting: WaitingRow[];
  afflictions: Affliction[];
  partner: PartnerView | null;
  combat: CombatPanel | false | null;
  behaviour?: BehaviourPanel | false;
}

export class SupportSheet extends PenanceActorSheet<Actor.OfType<"support">> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-support"],
    position: { width: 720, height: 680 },
    actions: pressable<SupportSheet>({
      ...COMBAT_CLICKS,
      damage: (_target, _event, { document }) => asToken(document, (unit) => openDamageDialog([unit])),
      choosePartner: (_target, _event, { document }) =>
        new ChooseActor(document, "pilot", ({ uuid }) => putInCommand(document, uuid)).open(),
      dismissCommander: (_target, _event, { document }) => putInCommand(document, ""),
    }),
  };

  static override PARTS: Parts = { sheet: { template: templatePath("penance/combat/support-sheet") } };

  protected readonly tabs = ["combat", "behaviour", "effects", "notes"];
  protected readonly rules = { combat: "combat", behaviour: "units" };
  protected readonly accepts = ["weapon"];

  protected override shows({ uuid }: Actor.Implementation): boolean {
    return uuid === this.document.system.commander;
  }

  protected view(tab: string): SupportView {
    const unit = supportPiece(this.document);
    const linked = worldActor(unit.commander);
    const commander = linked?.isType("pilot") ? linked : null;
    return {
      hp: level(unit.hp, unit.maxHp),
      morale: figure(
        t("Support.morale"),
        supportMorale(unit, commander && pilotPiece(commander), penanceOptions()),
      ),
      waiting: waitingRows([this.document]),
      afflictions: marksOn(this.document),
      partner: commander && partnerView(commander),
      combat: tab === "combat" && combatPanel(this.document),
      behaviour: tab === "behaviour" && viewsOf("units")?.behaviourPanel(this.document),
    };
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    pressAmong(loadedViews("units")?.behaviourClicks, event, target, this);
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    if (!actor.isType("pilot")) return await super._onDropActor(event, actor);
    if (isInWorld(actor) && this.isEditable) await putInCommand(this.document, actor.uuid);
    return null;
  }
}

function putInCommand(unit: Actor.Implementation, commander: string): Promise<void> {
  return updateDocument(unit, { system: { commander } });
}
