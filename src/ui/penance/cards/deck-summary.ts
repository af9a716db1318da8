import { explain, explainEach } from "../../../actions/errors";
import { crewIn } from "../../../data/penance/pieces";
import { plural, t } from "../../../platform/text";
import { rebuildObstacle } from "../../../rules/penance/cards/building";
import { DEAREST_COLUMN, figuresOf } from "../../../rules/penance/cards/deck-figures";
import { odds, type Odds } from "../../common/figures";
import type { Verdict } from "../../common/verdict";
import { threadName } from "../words";
import type { Draft, FileReport } from "./draft";
import { cardNames } from "./pile-lines";

export interface DeckSummary {
  report: FileReport | null;
  hp: number;
  curve: { sp: string; count: number; share: number; label: string }[];
  opening: Odds[];
  locks: { thread: string; count: string; names: string }[];
  /** What is illegal, and why. */
  faults: string[];
  uneven: boolean;
  verdict: Verdict | null;
  label: string;
}

export function summaryOf({ casket, library, recipe, plan, report }: Draft): DeckSummary {
  const { curve, openingAttack, locks } = figuresOf(library, plan.cards);
  const obstacle = rebuildObstacle(crewIn(casket));
  const lacksGear = plan.objections.some((one) => one.reason === "notOwned");
  const illegal = plan.objections.length > 0 && t(lacksGear ? "Builder.lacksGear" : "Builder.illegal");
  const reason = obstacle ? explain(obstacle) : illegal;
  const verb = casket.system.hasDeck ? "Builder.rebuild" : "Builder.build";
  return {
    report,
    hp: plan.cards.length,
    curve: curve.map((count, cost) => {
      const sp = cost === DEAREST_COLUMN ? `${cost}+` : String(cost);
      const share = (100 * count) / Math.max(1, ...curve);
      return { sp, count, share, label: plural("Builder.atCost", count, { sp }) };
    }),
    opening: [odds(t("Builder.openingAttack"), openingAttack, "good")],
    locks: [...locks].map(([thread, cards]) => ({
      thread: threadName(thread),
      count: plural("Builder.cards", cards.length),
      names: cardNames(cards) ?? "",
    })),
    faults: plan.objections.flatMap(explainEach),
    uneven: Boolean(recipe.counts?.length),
    verdict: reason ? { reason, blocked: !game.user.isGM } : null,
    label: t(report ? "Builder.accept" : verb),
  };
}
