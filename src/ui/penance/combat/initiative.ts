import type { ActionEvent } from "../../../data/action-record";
import { t } from "../../../platform/text";
import type { Reader, Summary } from "../../chat/parts";
import { arithmetic } from "../words";

interface InitiativeList {
  order: { name: string; total: number; why: string }[];
}

/** Initiative as one list, highest first. Ties keep the order that they were rolled in. */
export function initiativeSummary(events: readonly ActionEvent[], reader: Reader): Summary {
  const rolls = events.filter((event) => event.type === "initiative").sort((a, b) => b.total - a.total);
  const round = rolls[0]?.round;
  const context: InitiativeList = {
    order: rolls.map((roll) => ({ name: reader.name(roll.actor), total: roll.total, why: arithmetic(roll) })),
  };
  return {
    heading: round ? t("Line.initiativeOf", { round }) : t("Command.rollInitiative"),
    partial: "penance/combat/initiative",
    context,
  };
}
