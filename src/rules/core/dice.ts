/** Dice with faces of their own. The rules read their faces as 1–6, like any d6. */
export type DieKind = "attack" | "defence";

export interface DiceRequest {
  /** Whom the dice are about. With the purpose, it lets a roll be reused when a rule runs again. */
  actor: string;
  purpose: string;
  count: number;
  sides: number;
  kind?: DieKind;
  /** Makes it a pick among things of these names: only the referee's answer counts, and it is never shown or typed in. */
  among?: readonly string[];
}

/** A rule in progress: it yields a request, is handed the faces, and at last returns its result. */
export type Rolling<Result> = Generator<DiceRequest, Result, number[]>;

export function* rollDice(request: DiceRequest): Rolling<number[]> {
  return request.count > 0 ? yield request : [];
}

export function* rollDie(actor: string, purpose: string, sides: number): Rolling<number> {
  return sum(yield { actor, purpose, count: 1, sides });
}

/** Picks evenly among the choices, in their order. A lone choice needs no die. */
export function* pick<Choice>(actor: string, purpose: string, choices: readonly Choice[]): Rolling<Choice> {
  const face = choices.length > 1 ? yield* rollDie(actor, purpose, choices.length) : 1;
  return onFace(choices, face);
}

/** Picks evenly and unseen. Even a lone choice is asked for, so that the record shows that something was turned up. */
export function* pickUnseen<Choice>(
  actor: string,
  purpose: string,
  choices: readonly Choice[],
  name: (choice: Choice) => string,
): Rolling<Choice> {
  const faces = yield { actor, purpose, count: 1, sides: choices.length, among: choices.map(name) };
  return onFace(choices, sum(faces));
}

/**
 * Rolls on a table, and if that row is ruled out, once more over the rows that are not.
 * Every allowed row is equally likely, in two rolls at most.
 */
export function* pickAllowed<Row>(
  actor: string,
  purpose: string,
  table: readonly Row[],
  allowed: (row: Row) => boolean,
): Rolling<Row | null> {
  const remaining = table.filter(allowed);
  if (new Set(remaining).size <= 1) return remaining[0] ?? null;
  const row = yield* pick(actor, purpose, table);
  return allowed(row) ? row : yield* pick(actor, purpose, remaining);
}

/** Reads a table whose rows are the faces of a die, from 1. */
export function onFace<Row>(table: readonly Row[], face: number): Row {
  const row = table[face - 1];
  if (row === undefined) throw new RangeError(`A d${table.length} has no face ${face}.`);
  return row;
}

/** A request for dice, and how it was answered. */
export interface Throw {
  purpose: string;
  sides: number;
  faces: number[];
  /** It was a pick, so no roll on the message stands for it. */
  unseen?: true;
}

/** Passes a rule's requests on, and notes each with its answer. */
export function* noting<Result>(rule: Rolling<Result>, throws: Throw[]): Rolling<Result> {
  let step = rule.next();
  while (!step.done) {
    const faces = yield step.value;
    const { purpose, sides, among } = step.value;
    throws.push({ purpose, sides, faces, ...(among && { unseen: true }) });
    step = rule.next(faces);
  }
  return step.value;
}

/** Runs a rule on noted throws. Null unless it asks for just those. */
export function rerun<Result>(rule: Rolling<Result>, throws: readonly Throw[]): Result | null {
  let step = rule.next();
  for (const { purpose, sides, faces } of throws) {
    if (step.done) return null;
    const asked = step.value;
    if (asked.purpose !== purpose || asked.sides !== sides || asked.count !== faces.length) return null;
    step = rule.next(faces);
  }
  return step.done ? step.value : null;
}

/** Runs a rule to its end with dice that answer at once. */
export function drive<Result>(rule: Rolling<Result>, dice: (request: DiceRequest) => number[]): Result {
  let step = rule.next();
  while (!step.done) step = rule.next(dice(step.value));
  return step.value;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
