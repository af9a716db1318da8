import { plural, t } from "../../../platform/text";
import type { BoardStep } from "../../../rules/penance/board/card-steps";
import { SPROUTS_AT } from "../../../rules/penance/board/card-words";
import { choiceIn } from "../../../rules/penance/board/hex-choice";
import { TERRAIN } from "../../../rules/penance/board/terrain";
import type { StepOf } from "../../../rules/penance/cards/vocabulary";
import { about, counted, type Cast, type Party } from "../cards/text-phrases";

/** The clause for a step that acts on the board. */
export function boardStepText(step: BoardStep, whom: Party, cast: Cast): string {
  const reach = counted("hex", choiceIn(step)?.max ?? 0);
  switch (step.do) {
    case "push":
      return about(whom, `CardText.step.${step.pull ? "pull" : "push"}`, {
        amount: counted("hex", step.hexes),
      });
    case "zone":
      return zoneText(step, whom);
    case "summon": {
      const where = (["within", "nearTarget"] as const).find((field) => step[field]) ?? "beside";
      const text = t(`BoardText.summon.${where}`, {
        unit: t(`Summon.${step.unit}`),
        reach,
        who: cast.target.who,
      });
      return step.most ? t("BoardText.most", { text, count: step.most }) : text;
    }
    case "sow":
      return t("BoardText.sow", {
        amount: counted("seeds", step.amount),
        reach: counted("hex", step.within),
        who: whom.who,
      });
    case "sprout":
      return t("BoardText.sprout", { reach, count: SPROUTS_AT.snare, unit: t("Summon.snare") });
    case "reap":
      return t("BoardText.reap", { amount: counted("damage", step.damage) });
  }
}

function zoneText(step: StepOf<"zone">, whom: Party): string {
  const { terrain, extra, rounds = terrain && TERRAIN[terrain].rounds } = step;
  const choice = choiceIn(step);
  const where = choice
    ? plural(`BoardText.${choice.min > 1 ? "between" : "chosen"}`, choice.count, {
        min: choice.min,
        max: choice.max,
      })
    : about(whom, "BoardText.under");
  const made = terrain
    ? t("BoardText.fill", { where, terrain: t(`Obstacle.${terrain}`) })
    : t("BoardText.mark", { where });
  const text = rounds ? plural("BoardText.rounds", rounds, { text: made }) : made;
  return extra === undefined ? text : t("BoardText.extra", { text, extra });
}
