import type { ActionEvent } from "../../../data/action-record";
import { nameOn } from "../../../data/appearance";
import { behaviourText } from "../../../data/penance/units/text";
import { plural, t } from "../../../platform/text";
import { total } from "../../../rules/core/modifiers";
import type { Behaviour } from "../../../rules/penance/units/behaviour";
import { idleText, intentReason, intentTitle } from "./lines";

/** One card of a plan, or a casket's whole turn. */
export interface PlanStep {
  title: string;
  why: string;
  deeds: string[];
  /** The card's own text. */
  text: string;
}

const name = (uuid: string): string => nameOn(null, uuid);

/** A plan is the turn itself, played with dice that all miss, and told as what is to come. */
export function planSteps(events: readonly ActionEvent[], unit: string, { cards }: Behaviour): PlanStep[] {
  const steps: PlanStep[] = [];
  for (const event of events.filter(({ actor }) => actor === unit)) {
    if (event.type === "intended") {
      const card = event.order ? undefined : cards.find((one) => one.name === event.card);
      const why = intentReason(event, { name });
      steps.push({ title: intentTitle(event), why, deeds: [], text: card ? behaviourText(card) : "" });
    } else if (event.type === "idled") {
      steps.push({ title: idleText(event.card), why: "", deeds: [], text: "" });
    } else {
      steps.at(-1)?.deeds.push(...deedsIn(event));
    }
  }
  return steps;
}

function deedsIn(event: ActionEvent): string[] {
  switch (event.type) {
    case "moved":
      return [plural("Plan.move", event.hexes)];
    case "attack": {
      const needs = total(event.targetNumber) - total(event.roll);
      return [t("Plan.attack", { name: name(event.target), side: t(`Side.${event.side}`), needs })];
    }
    case "cardPlayed":
      return [event.card.name];
    case "outOfReach":
      return [t("Plan.outOfReach")];
    case "chargePlanted":
      return [t("Command.plant")];
    case "detonated":
      return [t("Command.detonate")];
    case "scanned":
      return [t("Command.scan")];
    default:
      return [];
  }
}
