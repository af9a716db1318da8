import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { stepsIn } from "./card";
import type { TraitSource } from "./card-state";
import { shiftCounter } from "./effects";

// What a deck's faction gains by a kill. What it can choose to do is in deed-tables.ts.

const SHARDS_FOR = { casket: 3, support: 1 };
const SCRAP_A_KILL = 2;

/** `riders` are those of the attack that made the kill. */
export function rewardKill(
  play: PenancePlay,
  killer: Fighter,
  victim: Fighter,
  riders: readonly TraitSource[],
): void {
  const faction = killer.kind === "casket" ? killer.deck.recipe.faction : "";
  if (faction === "nomads") shiftCounter(play, killer, "scrap", SCRAP_A_KILL);
  if (faction !== "ossuarium") return;
  const onKill = riders
    .flatMap(({ traits }) => traits)
    .filter((trait) => "on" in trait && trait.on === "kill");
  const printsItsOwn = stepsIn({ traits: onKill }).some(
    (step) => step.do === "gain" && step.what === "soulShards",
  );
  if (!printsItsOwn) shiftCounter(play, killer, "soulShards", SHARDS_FOR[victim.kind]);
}
