import { chance, either, NEVER, type Chance } from "./chance";
import type { DiceRequest, Rolling } from "./dice";

export type Distribution<Result> = { result: Result; chance: Chance }[];

/**
 * Runs a rule once for every way that its dice can fall, which gives its exact odds.
 * A generator cannot be forked, so each branch starts the rule afresh and replays the dice so far.
 */
export function walk<Result>(start: () => Rolling<Result>): Distribution<Result> {
  const branches: Distribution<Result> = [];
  const explore = (rolled: number[][], outOf: number): void => {
    const rule = start();
    let step = rule.next();
    for (const faces of rolled) step = rule.next(faces);
    if (step.done) {
      branches.push({ result: step.value, chance: chance(1, outOf) });
      return;
    }
    const throws = everyThrow(step.value);
    for (const faces of throws) explore([...rolled, faces], outOf * throws.length);
  };
  explore([], 1);
  return branches;
}

export function chanceOf<Result>(odds: Distribution<Result>, test: (result: Result) => boolean): Chance {
  return odds.reduce((found, branch) => (test(branch.result) ? either(found, branch.chance) : found), NEVER);
}

/** The chance of each of a fixed set of results. */
export function chancesOf<Result extends string>(
  odds: Distribution<Result>,
  results: readonly Result[],
): Record<Result, Chance> {
  const entries = results.map((wanted) => [wanted, chanceOf(odds, (result) => result === wanted)]);
  return Object.fromEntries(entries) as Record<Result, Chance>;
}

/** Joins the branches whose results are alike. */
export function merged<Result>(odds: Distribution<Result>): Distribution<Result> {
  const byResult = new Map<string, Distribution<Result>[number]>();
  for (const { result, chance: share } of odds) {
    const key = JSON.stringify(result);
    byResult.set(key, { result, chance: either(byResult.get(key)?.chance ?? NEVER, share) });
  }
  return [...byResult.values()];
}

/**
 * The odds of a pool too large to walk: each die's face is folded into a running result.
 * It counts whole ways and reduces them once, as reducing a fraction costs far more than adding.
 */
export function convolve<Result>(
  { count, sides }: Pick<DiceRequest, "count" | "sides">,
  start: Result,
  fold: (soFar: Result, face: number) => Result,
): Distribution<Result> {
  const stages = new Map<string, Stage<Result>>();
  const stageOf = (result: Result): Stage<Result> => {
    const key = JSON.stringify(result);
    const stage = stages.get(key) ?? { result };
    stages.set(key, stage);
    return stage;
  };

  let reached = new Map([[stageOf(start), 1n]]);
  for (let die = 0; die < count; die++) {
    const further = new Map<Stage<Result>, bigint>();
    for (const [stage, ways] of reached) {
      stage.next ??= everyFace(sides).map((face) => stageOf(fold(stage.result, face)));
      for (const next of stage.next) further.set(next, (further.get(next) ?? 0n) + ways);
    }
    reached = further;
  }
  const outOf = BigInt(sides) ** BigInt(count);
  return [...reached].map(([{ result }, ways]) => ({ result, chance: chance(ways, outOf) }));
}

/** A running result, and where each face of one more die takes it. */
interface Stage<Result> {
  result: Result;
  next?: Stage<Result>[];
}

function everyFace(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

function everyThrow({ count, sides }: DiceRequest): number[][] {
  let throws: number[][] = [[]];
  for (let die = 0; die < count; die++) {
    throws = throws.flatMap((faces) => everyFace(sides).map((face) => [...faces, face]));
  }
  return throws;
}
