import { SPROUTS_AT } from "../board/card-words";
import { sproutRipe } from "../board/seeds";
import type { PenancePlay } from "../play";
import type { Casket, Fighter } from "../state";
import { stepsIn } from "./card";
import type { TraitSource } from "./card-state";
import { shiftCounter } from "./effects";
import { fighterIn } from "./occasion";

// What a deck's faction brings besides its cards. What it can choose to do is in deed-tables.ts.

declare module "../events" {
  interface PenanceEvents {
    /** For the table to place, beside the unit under which it grew. */
    seedsSprouted: { plant: "snare" | "sentinel" };
  }
}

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

/** As an Elf's turn ends. */
export function sproutSeeds(play: PenancePlay, casket: Casket): void {
  if (casket.deck.recipe.faction !== "elves") return;
  sproutRipe(play, casket);
  for (const unit of Object.keys(play.state).flatMap((id) => fighterIn(play.state, id) ?? [])) {
    const { seeds } = unit.counters;
    if (seeds < SPROUTS_AT.snare || !unit.writable) continue;
    shiftCounter(play, unit, "seeds", -seeds);
    play.emit({
      type: "seedsSprouted",
      actor: unit.id,
      plant: seeds < SPROUTS_AT.sentinel ? "snare" : "sentinel",
    });
  }
}
