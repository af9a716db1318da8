import { t } from "../../../platform/text";
import type { Sight } from "../../../rules/penance/board/sight";

/** What the map says of a line of sight, and why. "" where it says nothing. */
export function sightWords(sight: Sight | undefined): string {
  if (!sight) return "";
  if (!sight.because) return t("Board.open");
  const key = !sight.clear ? "blocked" : sight.cover === "none" ? "overlooked" : "covered";
  return t(`Board.${key}`, { cover: t(`Cover.${sight.cover}`), because: t(`Obstacle.${sight.because}`) });
}
