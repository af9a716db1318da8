import * as v from "valibot";
import { both, chance, either, not, type Chance } from "../core/chance";
import type { Rolling } from "../core/dice";
import { total, type Modifier } from "../core/modifiers";
import { flag, piece, reference } from "../core/schemas";
import { isDown } from "./condition";
import { desperationOf } from "./creation";
import { demand, takeDemand } from "./demands";
import { takeDamage } from "./guts";
import { defineCommand, type HeroPlay } from "./play";
import { isTrained, poolChance, poolOf, throwDice, throwPool } from "./pool";
import { ATTEMPT, POOL, type Attempt, type Pool } from "./schemas";
import type { Demand, Hero } from "./state";

declare module "./events" {
  interface HeroEvents {
    acted: Thrown & { description: string; targetNumber: number; outcome: number; succeeded: boolean };
    /** Tried without the ability: no dice, and the GM owes them something terrible. */
    overreached: { description: string };
    challenged: Thrown & { description: string; target: string; attack: boolean };
    /** Of the defender. Each round holds both Results; all but the last were ties. */
    opposed: {
      opponent: string;
      pool: Modifier[];
      rounds: { attacker: number; defender: number }[];
      winner: string;
      outcome: number;
    };
  }
}

function succeeds(result: number, targetNumber: number): boolean {
  return result >= targetNumber;
}

export function actionChance(dice: number, targetNumber: number): Chance {
  return poolChance(dice, (result) => succeeds(result, targetNumber));
}

/** The chance that so many dice win against an opponent who has already rolled, counting ties rolled again. */
export function opposeChance(dice: number, opponent: Pick<Demand, "against" | "dice">): Chance {
  const outright = poolChance(dice, (result) => result > opponent.against);
  const tie = poolChance(dice, (result) => result === opponent.against);
  return either(outright, both(tie, rematchChance(dice, opponent.dice)));
}

/** Seven less a die is a fair die too, so one pool's lead is the sum of both, less 7 for each die of the other. */
function rematchChance(dice: number, theirDice: number): Chance {
  const level = 7 * theirDice;
  const won = poolChance(dice + theirDice, (result) => result > level);
  const decided = not(poolChance(dice + theirDice, (result) => result === level));
  return chance(won.ways * decided.outOf, won.outOf * decided.ways);
}

function standingHero(play: HeroPlay, id: string): Hero {
  const hero = play.get(id, "hero");
  if (isDown(hero)) play.refuseUnlessForced({ reason: "heroDown", actor: id });
  return hero;
}

function chosenPool(play: HeroPlay, hero: Hero, choice: Pool): Modifier[] {
  const known = choice.ability === undefined || hero.abilities.some(({ id }) => id === choice.ability);
  if (!known) play.refuse({ reason: "noAbility", actor: hero.id });
  return poolOf(hero, choice);
}

/** The pool for an action, or null where the hero lacks the ability and so fails with no roll. */
function attempt(play: HeroPlay, hero: Hero, choice: Pool & { description: string }): Modifier[] | null {
  const pool = chosenPool(play, hero, choice);
  if (isTrained(pool)) return pool;
  play.emit({ type: "overreached", actor: hero.id, description: choice.description });
  return null;
}

function* rollAgainst(
  play: HeroPlay,
  hero: Hero,
  pool: Modifier[],
  { targetNumber, description }: Attempt,
): Rolling<void> {
  const thrown = yield* throwPool(hero, "action", pool);
  const outcome = thrown.result - targetNumber;
  const succeeded = succeeds(thrown.result, targetNumber);
  play.emit({ type: "acted", actor: hero.id, ...thrown, description, targetNumber, outcome, succeeded });
}

export const act = defineCommand({
  schema: { hero: piece, ...POOL.entries, ...ATTEMPT.entries },
  args: null,
  rights: ({ hero }) => hero,
  *run(play: HeroPlay, command) {
    const hero = standingHero(play, command.hero);
    const pool = attempt(play, hero, command);
    if (pool) yield* rollAgainst(play, hero, pool, command);
  },
});

export const desperation = defineCommand({
  schema: { hero: piece, ...ATTEMPT.entries },
  args: ["hero", "targetNumber"],
  rights: ({ hero }) => hero,
  *run(play: HeroPlay, command) {
    const hero = standingHero(play, command.hero);
    yield* rollAgainst(play, hero, [{ source: "desperation", value: desperationOf(hero) }], command);
  },
});

/** The first half of an opposed action. The target's owner picks their own pool for the second. */
export const challenge = defineCommand({
  schema: {
    hero: piece,
    ...POOL.entries,
    target: piece,
    attack: v.optional(flag, false),
    description: ATTEMPT.entries.description,
  },
  args: null,
  rights: ({ hero }) => hero,
  *run(play: HeroPlay, command) {
    const { description, attack } = command;
    const hero = standingHero(play, command.hero);
    const target = standingHero(play, command.target);
    if (target === hero) play.refuse({ reason: "selfTarget", actor: hero.id });
    const pool = attempt(play, hero, command);
    if (!pool) return;

    const thrown = yield* throwPool(hero, "action", pool);
    play.emit({ type: "challenged", actor: hero.id, ...thrown, description, target: target.id, attack });
    demand(play, target, {
      kind: "oppose",
      against: thrown.result,
      opponent: hero.id,
      dice: total(pool),
      attack,
    });
  },
});

export const oppose = defineCommand({
  schema: {
    hero: piece,
    ...POOL.entries,
    /** The opposed action that this answers, and who made it. */
    cause: reference,
    opponent: piece,
  },
  args: null,
  rights: ({ hero }) => hero,
  *run(play: HeroPlay, command) {
    const hero = play.get(command.hero, "hero");
    const { against, opponent, dice, attack } = takeDemand(play, hero, command.cause, "oppose");
    const pool = chosenPool(play, hero, command);

    let round = { attacker: against, defender: (yield* throwPool(hero, "oppose", pool)).result };
    const rounds = [round];
    while (round.attacker === round.defender) {
      const attacker = (yield* throwDice(opponent, "action", dice)).result;
      round = { attacker, defender: (yield* throwPool(hero, "oppose", pool)).result };
      rounds.push(round);
    }

    const lead = round.attacker - round.defender;
    const winner = lead > 0 ? opponent : hero.id;
    play.emit({ type: "opposed", actor: hero.id, opponent, pool, rounds, winner, outcome: Math.abs(lead) });
    if (attack && lead > 0) yield* takeDamage(play, hero, lead);
  },
});
