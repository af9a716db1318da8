import { updateSource, type Data } from "../../../platform/documents";
import { GOODS } from "../../../rules/penance/settlement/settlement-state";
import {
  BUILDINGS,
  DEEDS,
  EVENT_TABLES,
  FOUNDING,
  MAX_MORALE,
  OPENINGS,
  STEPS,
  TIERS,
} from "../../../rules/penance/settlement/settlement-tables";
import { ActorModel, actorSchema } from "../../actor-model";
import { choice, count, flag, group, list, text } from "../../fields";

const phaseSchema = () => ({
  number: count(),
  done: list(group({ id: choice(STEPS, "return"), action: text() })),
  returned: list(text()),
  deeds: list(group({ id: text(), pilot: text(), deed: choice(DEEDS, "rest") })),
  events: list(group({ id: choice(EVENT_TABLES, "settlement-events"), row: text() })),
  consulted: flag(),
  measureTaken: flag(),
  offers: list(
    group({
      id: text(),
      difficulty: text(),
      faction: text(),
      enemies: list(group({ name: text(), tier: choice(TIERS, "swarm"), count: count(), hp: count() })),
      modifier: text(),
      waves: list(group({ round: count(), count: count() })),
    }),
  ),
  chosen: group({ offer: text(), action: text() }),
});

const schema = () => ({
  ...actorSchema(),
  population: count(FOUNDING.population),
  morale: count(FOUNDING.morale, { max: MAX_MORALE }),
  scrap: count(),
  debt: count(),
  salvage: count(FOUNDING.salvage),
  /** Each `id` is a pilot's UUID: the one place where their home is stored. */
  roster: list(group({ id: text(), seen: text() })),
  buildings: list(group({ id: choice(BUILDINGS, "forge"), opens: count() })),
  stores: list(
    group({ id: text(), kind: choice(GOODS, "loot"), key: text(), holder: text(), upgraded: flag() }),
  ),
  memorial: list(
    group({
      id: text(),
      name: text(),
      img: text(),
      mission: text(),
      missions: count(),
      phase: count(),
      honoured: flag(),
    }),
  ),
  openings: list(group({ id: choice(OPENINGS, "merchant") })),
  inoperable: list(group({ id: text() })),
  phase: group(phaseSchema()),
});

export class SettlementData extends ActorModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  protected override beforeCreate(data: Data): boolean {
    this.presetToken(data, { actorLink: true, bar1: { attribute: null }, bar2: { attribute: null } });
    // The party shares it. As owners, players can act with no GM online, and take back their own slips.
    if (this.isBrandNew && !foundry.utils.hasProperty(data, "ownership.default"))
      updateSource(this.parent, { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    // A pilot has one home, so a copy starts with nobody.
    if (this.parent._stats.duplicateSource) {
      const stores = this.stores.map((item) => ({ ...item, holder: "" }));
      updateSource(this.parent, { system: { roster: [], stores } });
    }
    return super.beforeCreate(data);
  }
}
