import { rollAmount } from "../../actions/amount";
import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { isUnit } from "../../data/world";
import type { Hit } from "../../rules/penance/combat/schemas";
import { optionsIn } from "../arguments";
import { order } from "../order";
import { resolveAll, type Targets } from "../targets";

/** A whole number, or text that holds one or a dice formula. */
export type Amount = number | string;

/** One hit on each target. A formula is rolled once for them all. Heroes make a Guts roll instead. */
export async function applyDamage(
  targets: Targets,
  typed: Amount,
  options?: Omit<Hit, "amount">,
): Promise<ActionResult> {
  const { critical, breach, componentDamage, component, destroysComponent, heat } = optionsIn(options);
  const heroes = areHeroes(targets);
  const { amount, rolls } = await rollAmount(typed);
  const hit = { amount, critical, breach, componentDamage, component, destroysComponent, heat };
  return await order(
    (name) =>
      heroes
        ? { type: "hurt", targets: name.all(targets), amount }
        : { type: "damage", targets: name.all(targets), hit },
    { rolls },
  );
}

/** Gives back HP, or a hero's Guts. */
export async function heal(targets: Targets, typed: Amount): Promise<ActionResult> {
  const type = areHeroes(targets) ? "restoreGuts" : "heal";
  const { amount, rolls } = await rollAmount(typed);
  return await order((name) => ({ type, targets: name.all(targets), amount }), { rolls });
}

/** Which game the targets belong to. Checked before any die is rolled for them. */
export function areHeroes(targets: Targets): boolean {
  const actors = resolveAll(targets).map(({ actor }) => actor);
  for (const actor of actors) {
    if (!isUnit(actor) && !actor.isType("hero")) refuse("wrongType", {}, actor.uuid);
    if (!actor.isOwner) refuse("notOwner", {}, actor.uuid);
  }
  const heroes = actors.filter((actor) => actor.isType("hero")).length;
  return heroes === 0 || heroes === actors.length ? heroes > 0 : refuse("mixedGames");
}
