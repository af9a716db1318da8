import { attempt } from "../../actions/attempt";
import type { ActionResult } from "../../actions/commands";
import { api } from "..";
import { applyDamage, heal } from "./damage";

/** Turns an edit of a token's bar into an action. Null for an attribute that no rule is about. */
export function editBar(
  actor: Actor.Implementation,
  attribute: string,
  value: number,
  isDelta: boolean,
): Promise<ActionResult | null> | null {
  const path = attribute.replace(/\.value$/, "");
  if (!["hp", "guts", "heat", "taint"].includes(path)) return null;
  const current = Number(foundry.utils.getProperty(actor.system, path === "taint" ? path : `${path}.value`));
  const shift = isDelta ? value : value - current;
  if (shift === 0) return Promise.resolve(null);

  // The bar being edited is that of the token whose HUD is open, which is also selected.
  const target = canvas.tokens?.controlled.find((token) => token.actor === actor) ?? actor;
  return attempt(() => {
    if (path === "heat") return api.changeHeat(target, shift, { exact: !isDelta });
    if (path === "taint") return api.changeTaint(target, shift);
    return shift > 0 ? heal(target, shift) : applyDamage(target, -shift);
  });
}
