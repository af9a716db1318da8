import { gmOnly } from "../core/command";
import { piece, reference } from "../core/schemas";
import { startWaiting, stopWaiting } from "../core/waiting";
import { defineCommand, type HeroPlay } from "./play";
import type { Demand, Hero } from "./state";

declare module "./events" {
  interface HeroEvents {
    demanded: { demand: Demand };
    demandDismissed: object;
  }
}

export function demand(play: HeroPlay, hero: Hero, details: Omit<Demand, "id" | "cause">): void {
  const owed = startWaiting(play, hero, details);
  play.emit({ type: "demanded", actor: hero.id, demand: owed });
}

/** Takes the demand that an action made off the hero's list, to be answered. */
export function takeDemand(play: HeroPlay, hero: Hero, cause: string, kind?: Demand["kind"]): Demand {
  const owed = stopWaiting(hero, (one) => one.cause === cause && one.kind === (kind ?? one.kind));
  return owed ?? play.refuse({ reason: "noDemand", actor: hero.id });
}

export const dismissDemand = defineCommand({
  schema: { hero: piece, cause: reference },
  args: null,
  rights: gmOnly,
  run(play: HeroPlay, { hero, cause }) {
    takeDemand(play, play.get(hero, "hero"), cause);
    play.emit({ type: "demandDismissed", actor: hero });
  },
});
