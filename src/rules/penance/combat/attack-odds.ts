import { both, either, NEVER, not, type Chance } from "../../core/chance";
import type { Rolling } from "../../core/dice";
import { chanceOf, convolve, merged, walk, type Distribution } from "../../core/odds";
import { Play } from "../../core/play";
import { crewOf, type Crew } from "../crew";
import type { PenanceOptions } from "../options";
import type { PenancePlay } from "../play";
import type { Casket, PenanceState } from "../state";
import { strainThreads } from "../threads/snap";
import { PATCHES } from "../threads/thread-tables";
import { beforeDefence, isHit, rollToHit, snapsOutright } from "./attack";
import { planAttack, type Attack, type AttackPlan } from "./attack-plan";
import { addDefenceDie, type AttackResult, type Grade, type Wounding } from "./attack-tables";
import { MAX_HEAT } from "./casket-tables";
import { gainHeat } from "./heat";
import { isWreck } from "./hit";

export interface AttackOdds {
  hit: Chance;
  /** A Critical or an Execution. */
  critical: Chance;
  execution: Chance;
  jam: Chance;
  /** At least one of the target's threads snaps, by the blow or by the Heat that it brings. */
  snap: Chance;
}

export function attackOdds(attack: Attack, options: PenanceOptions): AttackOdds {
  const plan = planAttack(attack);
  const results = resultsOf(plan);

  let snap = NEVER;
  if (attack.target?.kind === "casket" && !isWreck(attack.target)) {
    const snapAfter = snapOdds(crewOf(attack.state, attack.target), plan, options);
    for (const { result, chance } of results) {
      if (isHit(result)) snap = either(snap, both(chance, snapAfter(result)));
    }
  }
  return { ...chancesIn(results), snap };
}

/** The odds of the attack roll alone. They cost far less than a snap's, and tell nothing of the target's state. */
export function rollOdds(plan: AttackPlan): Omit<AttackOdds, "snap"> {
  return chancesIn(resultsOf(plan));
}

function resultsOf(plan: AttackPlan): Distribution<AttackResult> {
  return merged(
    walk(function* () {
      return (yield* rollToHit("", plan)).result;
    }),
  );
}

function chancesIn(results: Distribution<AttackResult>): Omit<AttackOdds, "snap"> {
  return {
    hit: chanceOf(results, isHit),
    critical: chanceOf(results, (result) => result === "critical" || result === "execution"),
    execution: chanceOf(results, (result) => result === "execution"),
    jam: chanceOf(results, (result) => result === "jam"),
  };
}

type Blow = (play: PenancePlay, casket: Casket) => Rolling<void>;

/** Gives the chance of a snap for a hit of each grade. The blow and its Heat roll apart, so are walked apart. */
function snapOdds(crew: Crew, plan: AttackPlan, options: PenanceOptions): (grade: Grade) => Chance {
  const known = new Map<string, Chance>();
  const holds = (key: string, blow: Blow): Chance => {
    const chance = known.get(key) ?? not(chanceOfSnap(crew, options, blow));
    known.set(key, chance);
    return chance;
  };

  return (grade) => {
    const critical = snapsOutright(grade, options);
    const { count, unblocked } = beforeDefence(plan, grade);
    const woundings = convolve({ count, sides: 6 }, unblocked, (soFar, face) =>
      asThreadsFeelIt(addDefenceDie(soFar, face), options),
    );
    return woundings.reduce((snaps, { result: { amount, heat }, chance }) => {
      const whole = both(
        holds(`hit ${amount} ${String(critical)}`, (play, casket) =>
          strainThreads(play, casket, { amount, critical }),
        ),
        holds(`heat ${heat}`, (play, casket) => gainHeat(play, casket, heat)),
      );
      return either(snaps, both(chance, not(whole)));
    }, NEVER);
  };
}

/** Threads can't tell one heavy blow from another, so a pool of any size has only a few results. */
function asThreadsFeelIt({ amount, heat }: Wounding, { snapThreshold }: PenanceOptions): Wounding {
  const heavy = Math.max(snapThreshold, ...Object.values(PATCHES).map(({ snapsAt }) => snapsAt));
  return { amount: Math.min(amount, heavy), heat: Math.min(heat, MAX_HEAT), componentDamage: 0 };
}

function chanceOfSnap({ casket, pilot }: Crew, options: PenanceOptions, blow: Blow): Chance {
  const odds = walk(function* () {
    // Copies only what a snap can change, as the dialog runs this some thousand times.
    const target = { ...casket, threads: casket.threads.map((thread) => ({ ...thread })) };
    const state: PenanceState = {
      [casket.id]: target,
      ...(pilot && { [pilot.id]: { ...pilot, pending: [] } }),
    };
    const play: PenancePlay = new Play({ state, options, actionId: "" }, state);
    yield* blow(play, target);
    return play.events.some(({ type }) => type === "threadSnapped");
  });
  return chanceOf(odds, (snapped) => snapped);
}
