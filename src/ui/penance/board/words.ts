import { t } from "../../../platform/text";
import type { Sight } from "../../../rules/penance/board/sight";

/** What the map says of a line of sight, and why. */
export function sightWords(sight: Sight | undefined): string {
  if (!sight) return t("Board.byHand");
  if (!sight.because) return t("Board.open");
  const seen = sight.cover === "none" ? "overlooked" : "covered";
  const key = sight.clear ? seen : "blocked";
  return t(`Board.${key}`, { cover: t(`Cover.${sight.cover}`), because: t(`Obstacle.${sight.because}`) });
}
