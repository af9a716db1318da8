import * as v from "valibot";
import { gmOnly } from "../core/command";
import { piece, reference, some, whole } from "../core/schemas";
import { maxGuts } from "./creation";
import { giveBackGuts } from "./guts";
import { defineCommand, type HeroPlay } from "./play";
import { ATTRIBUTES, MAX_RATING, type Hero } from "./state";

declare module "./events" {
  interface HeroEvents {
    rewarded: { points: number };
    /** `name` is an ability's, and "" for anything else. */
    raised: { on: string; name: string; value: number };
  }
}

export const REWARD = { min: 1, max: 3 };

export const endSession = defineCommand({
  schema: { awards: some(v.strictObject({ hero: piece, points: whole(REWARD.min, REWARD.max) })) },
  args: ["awards"],
  rights: gmOnly,
  run(play: HeroPlay, { awards }) {
    for (const { hero: id, points } of awards) {
      const hero = play.get(id, "hero");
      hero.points += points;
      play.emit({ type: "rewarded", actor: id, points });
      if (hero.guts < maxGuts(hero)) giveBackGuts(play, hero, Infinity);
    }
  },
});

export const spendPoint = defineCommand({
  schema: {
    hero: piece,
    /** An attribute, "resources", or the id of an ability. */
    on: reference,
  },
  args: ["hero", "on"],
  rights: ({ hero }) => hero,
  run(play: HeroPlay, { hero: id, on }) {
    const hero = play.get(id, "hero");
    if (hero.points < 1) play.refuse({ reason: "noPoints", actor: id });
    hero.points--;

    const gutsBefore = maxGuts(hero);
    const { name, value } = raise(play, hero, on);
    if (value > MAX_RATING) play.refuse({ reason: "atMaximum", actor: id, details: { max: MAX_RATING } });
    hero.guts += maxGuts(hero) - gutsBefore;
    play.emit({ type: "raised", actor: id, on, name, value });
  },
});

function raise(play: HeroPlay, hero: Hero, on: string): { name: string; value: number } {
  const attribute = ATTRIBUTES.find((one) => one === on);
  hero.raised[attribute ? "attributes" : "abilities"]++;
  if (attribute) return { name: "", value: ++hero.attributes[attribute] };
  if (on === "resources") return { name: "", value: ++hero.resources };

  const ability = hero.abilities.find(({ id }) => id === on);
  if (!ability) play.refuse({ reason: "noAbility", actor: hero.id });
  return { name: ability.name, value: ++ability.rank };
}
