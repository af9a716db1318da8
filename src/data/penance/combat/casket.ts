import { isByAction, updateSource, type Data } from "../../../platform/documents";
import type { Deck } from "../../../rules/penance/cards/card-state";
import { hpOf, sizeOf } from "../../../rules/penance/cards/piles";
import {
  CASKET_CLASSES,
  CLASSES,
  COMPONENTS,
  DEFAULT_CLASS,
  EXTRACTION_STATES,
  MAX_HEAT,
  type Frame,
} from "../../../rules/penance/combat/casket-tables";
import { ENERGY } from "../../../rules/penance/growth/growth-tables";
import type { WaitingHit } from "../../../rules/penance/state";
import { THREAD_NUMBERS } from "../../../rules/penance/threads/thread-tables";
import { newThread } from "../../../rules/penance/threads/threads";
import { ActorModel, followMaximum } from "../../actor-model";
import { choice, count, each, flag, group, override } from "../../fields";
import { deckSchema, followHpEdit, storedDeck } from "../cards/deck";
import { threadItemData } from "../threads/thread";
import { repainted } from "./livery";
import { ownHits, unitSchema } from "./unit";

const schema = () => ({
  ...unitSchema(),
  class: choice(CASKET_CLASSES, DEFAULT_CLASS),
  sp: group({ value: override({ min: 0, integer: false }) }),
  heat: group({ value: count(0, { max: MAX_HEAT }) }),
  taint: count(),
  energy: count(ENERGY.start, { max: ENERGY.most }),
  damage: group(each(COMPONENTS, () => count())),
  /** The GM's figures in place of the class's. `hp.max` is one too. */
  overrides: group({
    sp: override({ min: 0 }),
    moveCost: override({ min: 0, integer: false }),
    initiative: override(),
    zones: group(
      each(COMPONENTS, () =>
        group({
          compromised: override({ min: 1 }),
          exposed: override({ min: 1 }),
          destroyed: override({ min: 1 }),
        }),
      ),
    ),
  }),
  extraction: group({ state: choice(EXTRACTION_STATES, "none"), turns: count() }),
  cutLoose: flag(),
  shopDays: count(),
  spOwed: count(),
  deck: group(deckSchema()),
});

export class CasketData extends ActorModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  declare hp: { value: number; max: number };
  declare sp: { value: number };
  declare heat: { value: number; max: number };

  // Before Active Effects, so that one can add to a figure that the class supplies.
  override prepareBaseData(): void {
    const stored = this._source;
    this.hp.max = stored.hp.max ?? CLASSES[this.class].hp;
    this.hp.value = stored.hp.value ?? this.hp.max;
    this.sp.value = stored.sp.value ?? this.frame.sp;
    this.countCards();
  }

  /** A deck's HP is the count of its cards, whatever is stored or an Active Effect says. */
  private countCards(): void {
    if (!this.hasDeck) return;
    this.hp.value = hpOf(this.piles);
    this.hp.max = sizeOf(this.piles);
  }

  override keepInBounds(): void {
    super.keepInBounds();
    this.countCards();
    this.hp.value = Math.min(this.hp.value, this.hp.max);
    this.heat.max = MAX_HEAT;
  }

  get hasDeck(): boolean {
    return this.piles.cards.length > 0;
  }

  /** As stored, for no Active Effect has a say in it. */
  get piles(): Deck {
    return storedDeck(this._source.deck);
  }

  get waiting(): WaitingHit[] {
    return ownHits(this.pending, this.parent);
  }

  get frame(): Frame {
    const standard: Frame = CLASSES[this.class];
    const { sp, moveCost, initiative, zones } = this.overrides;
    return {
      hp: this.hasDeck ? (this._source.hp.max ?? standard.hp) : this.hp.max,
      sp: sp ?? standard.sp,
      moveCost: moveCost ?? standard.moveCost,
      initiative: initiative ?? standard.initiative,
      zones: each(COMPONENTS, (part) => ({
        compromised: zones[part].compromised ?? standard.zones[part].compromised,
        exposed: zones[part].exposed ?? standard.zones[part].exposed,
        destroyed: zones[part].destroyed ?? standard.zones[part].destroyed,
      })),
    };
  }

  /** The numbers for which it holds no thread item. */
  get missingThreads(): number[] {
    const held = this.parent.items.map((item) => (item.isType("thread") ? item.system.number : 0));
    return THREAD_NUMBERS.filter((number) => !held.includes(number));
  }

  protected override beforeCreate(data: Data): boolean {
    const { hp, sp, overrides } = this._source;
    const standard = CLASSES[this.class];
    const threads = this.missingThreads.map((number) => threadItemData(newThread(number)));
    updateSource(this.parent, {
      ...repainted(this.parent, this.class),
      system: {
        hp: { value: hp.value ?? hp.max ?? standard.hp },
        sp: { value: sp.value ?? overrides.sp ?? standard.sp },
      },
      items: [...this.parent.items.map((item) => item.toObject()), ...threads],
    });
    this.presetToken(data, { bar1: { attribute: "hp" }, bar2: { attribute: "heat" } });
    return super.beforeCreate(data);
  }

  protected override beforeUpdate(changes: Data, options: object): boolean {
    if (!isByAction(options)) this.followEdit(changes);
    return super.beforeUpdate(changes, options);
  }

  private followEdit(changes: Data): void {
    const named: unknown = foundry.utils.getProperty(changes, "system.class");
    const casketClass = CASKET_CLASSES.find((one) => one === named) ?? this.class;
    const typed: unknown = foundry.utils.getProperty(changes, "system.hp.max");
    const max = typed === undefined ? this._source.hp.max : typed;
    const before = this._source.hp.max ?? CLASSES[this.class].hp;
    // What Active Effects add to the maximum stays added.
    const after = (max === null ? CLASSES[casketClass].hp : Number(max)) + this.hp.max - before;
    if (this.hasDeck) followHpEdit(changes, this.piles);
    else if (after >= 1) followMaximum(changes, "system.hp.value", this.hp, after);

    if (casketClass === this.class) return;
    followMaximum(
      changes,
      "system.sp.value",
      { ...this.sp, max: this.frame.sp },
      this.overrides.sp ?? CLASSES[casketClass].sp,
    );
    if (!this.parent.isToken)
      foundry.utils.mergeObject(changes, repainted(this.parent, casketClass), { overwrite: false });
  }
}
