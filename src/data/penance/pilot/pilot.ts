import { isByAction, updateSource, worldActor, type Data } from "../../../platform/documents";
import { notify, t } from "../../../platform/text";
import { modifiers, total } from "../../../rules/core/modifiers";
import { noExploits } from "../../../rules/penance/growth/growth-state";
import { grit, gritParts, type GritHistory } from "../../../rules/penance/pilot/grit";
import { CHECK_KINDS, FACTIONS, STARTING_MORALE, TRIGGERS } from "../../../rules/penance/pilot/pilot-tables";
import { WOUND_CARDS } from "../../../rules/penance/pilot/wound-tables";
import { OBJECTIVES } from "../../../rules/penance/settlement/settlement-tables";
import { boonList } from "../settlement/boons";
import { choice, count, flag, group, integer, list, text } from "../../fields";
import { growthSchema } from "../growth/growth";
import { pilotOf } from "./links";
import { setting } from "../../settings";
import { ActorModel, actorSchema } from "../../actor-model";

const schema = () => ({
  ...actorSchema(),
  ...growthSchema(),
  faction: choice(["", ...FACTIONS], ""),
  /** The UUID of their casket: the one place where the link is stored. */
  casket: text(),
  missions: count(),
  severeInjuries: count(),
  snaps: count(),
  repair: count(),
  piloting: count(),
  morale: integer(STARTING_MORALE),
  credits: count(),
  decay: count(),
  lostTurn: flag(),
  vulnerable: flag(),
  boons: boonList(),
  pending: list(
    group({
      id: text(),
      kind: choice(CHECK_KINDS, "grit"),
      trigger: choice(TRIGGERS, "other"),
      casket: text(),
      cause: text(),
    }),
  ),
  mission: group({ id: text(), name: text(), snaps: count(), grit: count() }),
  record: list(
    group({
      id: text(),
      name: text(),
      fate: choice(["survived", "leftBehind", "died"], "survived"),
      pay: count(),
      objectives: list(choice(OBJECTIVES, "main")),
      snaps: count(),
      wounds: list(choice(WOUND_CARDS, "concussion")),
      grit: count(),
    }),
  ),
});

export class PilotData extends ActorModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  /** Derived, 0–3. An Active Effect may change it like any other number. */
  declare grit: number;
  /** What Active Effects added to it. */
  declare private gritFromEffects: number;

  override prepareBaseData(): void {
    // Effects change `grit` from here; how far they move it is then one more of its sources.
    this.gritFromEffects = 0;
    const parts = gritParts(this.history, { injuryTrack: setting("injuryTrack") });
    this.grit = total(parts.filter(({ source }) => source !== "limit"));
    this.gritFromEffects = -this.grit;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.gritFromEffects = Math.round(this.gritFromEffects + this.grit) || 0;
    this.grit = grit(this.history, { injuryTrack: setting("injuryTrack") });
  }

  /** All that Grit is worked out from. */
  get history(): GritHistory {
    const traits = this.parent.items.contents.filter((item) => item.isType("trait"));
    return {
      faction: this.faction,
      missions: this.missions,
      severeInjuries: this.severeInjuries,
      qualities: traits.map(({ name, system }) => ({ name, kind: system.kind, grit: system.grit })),
      gritBonuses: modifiers({ effects: this.gritFromEffects }),
    };
  }

  protected override beforeCreate(data: Data): boolean {
    this.presetToken(data, { actorLink: true, bar1: { attribute: null }, bar2: { attribute: null } });
    if (this.parent._stats.duplicateSource) {
      const mission = { id: "", name: "", snaps: 0, grit: 0 };
      updateSource(this.parent, {
        system: {
          casket: "",
          pending: [],
          boons: [],
          lostTurn: false,
          vulnerable: false,
          mission,
          growth: { pending: [], exploits: noExploits() },
        },
      });
    }
    // An imported copy would otherwise slip into the casket as soon as the original left it.
    if (this.isTaken(this.casket)) updateSource(this.parent, { system: { casket: "" } });
    return super.beforeCreate(data);
  }

  /** Only linking takes a casket from its pilot. An import or an edit that names one leaves this pilot's link as it was. */
  protected override beforeUpdate(changes: Data, options: object): boolean {
    const isTaken = !isByAction(options) && this.isTaken(foundry.utils.getProperty(changes, "system.casket"));
    if (isTaken) {
      foundry.utils.setProperty(changes, "system.casket", this.casket);
      notify("warn", t("Link.taken", { name: this.parent.name }));
    }
    return super.beforeUpdate(changes, options);
  }

  /** Whether another pilot is linked to the casket at this UUID. */
  private isTaken(uuid: unknown): boolean {
    const casket = typeof uuid === "string" && !this.parent.pack ? worldActor(uuid) : null;
    const pilot = casket && pilotOf(casket);
    return pilot !== null && pilot !== this.parent;
  }
}
