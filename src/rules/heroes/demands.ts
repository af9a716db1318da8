import type { HeroCommands } from "./commands";
import type { HeroPlay } from "./play";
import type { Demand, Hero } from "./state";

export function demand(play: HeroPlay, hero: Hero, terms: Omit<Demand, "id" | "cause">): void {
  const owed = { id: play.newId(), cause: play.actionId, ...terms };
  hero.pending.push(owed);
  play.emit({ type: "demanded", actor: hero.id, demand: owed });
}

/** Takes the demand that an action made off the hero's list, to be answered. */
export function takeDemand(play: HeroPlay, hero: Hero, cause: string, kind?: Demand["kind"]): Demand {
  const owed = hero.pending.find((one) => one.cause === cause && one.kind === (kind ?? one.kind));
  if (!owed) play.refuse({ reason: "noDemand", actor: hero.id });
  hero.pending = hero.pending.filter((other) => other !== owed);
  return owed;
}

export function dismissDemand(play: HeroPlay, { hero, cause }: HeroCommands["dismissDemand"]): void {
  takeDemand(play, play.get(hero, "hero"), cause);
  play.emit({ type: "demandDismissed", actor: hero });
}
