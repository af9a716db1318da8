import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import { readMarks } from "../../../data/penance/cards/marks";
import { conditionText, durationText, traitsText } from "../../../data/penance/cards/text";
import { capitalised, counted } from "../../../data/penance/cards/text-phrases";
import type { Unit } from "../../../data/world";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { EFFECT_LIMITS } from "../../../rules/penance/cards/by-hand";
import type { Trait } from "../../../rules/penance/cards/vocabulary";
import { CONDITION_NAMES, COUNTER_LIMITS, COUNTERS, DURATIONS } from "../../../rules/penance/cards/words";
import { around, pressable } from "../../common/clicks";
import { options, type Choices } from "../../common/figures";
import type { Affliction } from "../afflictions";
import { CardWindow } from "./card-window";
import { effectMark } from "./marks";

export function openMarks(unit: Unit): Promise<unknown> {
  return new MarksWindow(unit).open();
}

/** The figures that a table most often changes for a while. A macro can give any trait. */
const BONUSES = ["damage", "targetNumber", "advantage", "defense", "evasion", "maxSp", "moveCost"] as const;
const MOST_BONUS = 99;

interface MarksView {
  effects: Affliction[];
  kinds: Choices;
  durations: Choices;
  isBonus: boolean;
  preview: string;
  limits: { name: number; least: number; most: number };
  counters: { key: string; name: string; value: number; isEmpty: boolean; isFull: boolean }[];
}

/** Sets a unit's conditions, timed bonuses and counters by hand. */
class MarksWindow extends CardWindow<Unit> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-marks"],
    window: { icon: "fa-solid fa-link" },
    position: { width: 520 },
    actions: pressable<MarksWindow>({
      endEffect: (button, _event, { holder }) => attempt(() => api.endEffect(holder, around(button, "key"))),
      changeCounter(button, _event, { holder }) {
        const counter = COUNTERS.find((one) => one === around(button, "counter"));
        return counter
          ? attempt(() => api.changeCounter(holder, counter, Number(around(button, "key"))))
          : null;
      },
    }),
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/marks-window") } };

  constructor(unit: Unit) {
    super(unit);
    this.values = { kind: CONDITION_NAMES[0], until: "endOfNextTurn", by: 1 };
  }

  override get title(): string {
    return t("Marks.title", { name: nameOf(this.holder.uuid) });
  }

  protected override stands(): boolean {
    return this.holder.isOwner;
  }

  protected view(): MarksView {
    const { effects, counters } = readMarks(this.holder.system);
    const condition = this.chosen("kind", CONDITION_NAMES);
    return {
      effects: effects.map(effectMark),
      kinds: { ...options(CONDITION_NAMES, "CardText.condition"), ...options(BONUSES, "Marks.bonus") },
      durations: Object.fromEntries(
        DURATIONS.map((until) => [until, durationText({ until, turns: 1, once: false })]),
      ),
      isBonus: !condition,
      preview: condition ? conditionText(condition) : traitsText(this.#bonus()),
      limits: { name: EFFECT_LIMITS.name, least: -MOST_BONUS, most: MOST_BONUS },
      counters: COUNTERS.map((key) => ({
        key,
        name: capitalised(counted(key, 2, "")),
        value: counters[key],
        isEmpty: counters[key] === 0,
        isFull: counters[key] === COUNTER_LIMITS[key],
      })),
    };
  }

  protected async act(): Promise<boolean> {
    const [condition, until] = [this.chosen("kind", CONDITION_NAMES), this.chosen("until", DURATIONS)];
    const terms = condition ? { condition } : { name: this.text("name"), traits: this.#bonus() };
    return (await attempt(() => api.giveEffect(this.holder, { ...terms, until }))) !== null;
  }

  #bonus(): Trait[] {
    const modify = this.chosen("kind", BONUSES);
    const by = this.whole("by", -MOST_BONUS, MOST_BONUS);
    return modify && by !== 0 ? [{ modify, by }] : [];
  }
}
