import { t } from "../../../platform/text";
import type { Sight } from "../../../rules/penance/board/sight";

/** What the map says of a line of sight, and why. */
export function sightWords(sight: Sight | undefined): string {
  if (!sight) return t("Board.byHand");
  if (!sight.because) return t("Board.open");
  const key = !sight.clear ? "blocked" : sight.cover === "none" ? "overlooked" : "covered";
  return t(`Board.${key}`, { cover: t(`Cover.${sight.cover}`), because: t(`Obstacle.${sight.because}`) });
}
