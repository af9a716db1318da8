import { listed, t } from "../../platform/text";
import type { Tally, Test } from "../../rules/penance/events";
import type { Check } from "../../rules/penance/state";
import { RANKS, type GritResult } from "../../rules/penance/pilot/pilot-tables";
import type { WoundCard, WoundState } from "../../rules/penance/pilot/wound-tables";
import type { Tone } from "../chat/parts";
import { spelledOut } from "../common/figures";

export const GRIT_TONES: Record<GritResult, Tone> = {
  fullWound: "bad",
  toughItOut: "warn",
  shrugItOff: "void",
  ironWill: "good",
};

export function threadName(number: number): string {
  return t(`Thread.${number}.name`);
}

export function threadNames(numbers: readonly number[]): string {
  return listed(numbers.map(threadName));
}

export function woundName(card: WoundCard): string {
  return t(`Wound.${card}.name`);
}

export function woundEffect({
  card,
  state,
  fingers,
}: {
  card: WoundCard;
  state: WoundState;
  fingers: number[];
}): string {
  if (state === "toughed") return t("Wound.toughedEffect");
  const effect = t(`Wound.${card}.effect`);
  return fingers.length > 0 ? `${effect} ${t("Wound.fingers", { fingers: threadNames(fingers) })}` : effect;
}

export function rankName(grit: number): string {
  return t(`Rank.${RANKS[grit] ?? RANKS[0]}`);
}

export function checkName({ kind, trigger }: Pick<Check, "kind" | "trigger">): string {
  const name = t(`Check.${kind}`);
  return kind === "grit" && trigger !== "other"
    ? t("Check.from", { check: name, trigger: t(`Trigger.${trigger}`) })
    : name;
}

/** A list of checks, in which one that is owed more than once is named once, with its count. */
export function checkNames(checks: readonly Check[]): string {
  const names = checks.map(checkName);
  return listed(
    [...new Set(names)].map((check) => {
      const count = names.filter((name) => name === check).length;
      return count > 1 ? t("Check.times", { check, count }) : check;
    }),
  );
}

/** "Rolled 4, +2 Grit", and for a test what it had to reach. */
export function arithmetic(roll: Tally | Test): string {
  const sum = [t("Message.rolled", { die: roll.die }), spelledOut(roll.modifiers)].filter(Boolean).join(", ");
  return "dc" in roll ? t("Message.against", { sum, dc: roll.dc }) : sum;
}

export function reachWords(range: number): string {
  return range > 1 ? t("Combat.range", { range }) : t("Combat.melee");
}
