import { isByAction, type Data } from "../../../platform/documents";
import { SystemModel } from "../../../platform/models";
import { notify, t } from "../../../platform/text";
import type { Thread } from "../../../rules/penance/state";
import { FIBRES, THREAD_NUMBERS, THREAD_STATES } from "../../../rules/penance/threads/thread-tables";
import { ITEM_ART } from "../../art";
import { choice, count, flag, prose } from "../../fields";

const schema = () => ({
  number: count(1, { min: 1, max: THREAD_NUMBERS.length }),
  state: choice(THREAD_STATES, "intact"),
  fibre: choice(FIBRES, "standard"),
  unfixable: flag(),
  description: prose(),
});

/** One of a casket's ten threads. It cannot be added, removed or renumbered if that would leave other than ten. */
export class ThreadData extends SystemModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get entry(): Thread {
    const { number, state, fibre, unfixable } = this;
    return { id: String(number), number, state, fibre, unfixable };
  }

  /** How many of the parent's other threads have this number. */
  private get twins(): number {
    const others = this.parent.actor?.items.filter((item) => item !== this.parent) ?? [];
    return others.filter((item) => item.isType("thread") && item.system.number === this.number).length;
  }

  protected override beforeCreate(): boolean {
    const { actor } = this.parent;
    return !actor || (actor.isType("casket") && this.twins === 0) || keepTen();
  }

  protected override beforeUpdate(changes: Data, options: object): boolean {
    if (isByAction(options)) return true;
    const number: unknown = foundry.utils.getProperty(changes, "system.number") ?? this.number;
    return !this.parent.actor || number === this.number || this.twins > 0 || keepTen();
  }

  protected override beforeDelete(): boolean {
    return !this.parent.actor?.isType("casket") || this.twins > 0 || keepTen();
  }
}

function keepTen(): false {
  notify("warn", t("Refusal.tenThreads"));
  return false;
}

export function threadItemData({ number, state, fibre, unfixable }: Thread): Data {
  return {
    _id: `penanceThread${String(number).padStart(3, "0")}`,
    type: "thread",
    name: t(`Thread.${number}.name`),
    img: ITEM_ART.thread,
    system: { number, state, fibre, unfixable },
  };
}
