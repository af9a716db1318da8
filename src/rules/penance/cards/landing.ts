import type { Rolling } from "../../core/dice";
import type { Modifier } from "../../core/modifiers";
import { takeHit, type Payment } from "../combat/hit";
import type { Hit } from "../combat/schemas";
import { isHarmful } from "../combat/waiting-hits";
import { isWreck } from "../combat/wreck";
import { fighterIn } from "../fighters";
import type { PenancePlay } from "../play";
import type { Fighter, PenanceState, WaitingHit } from "../state";
import { announce } from "./agenda";
import type { TraitSource } from "./card-state";
import { occasionFor, type Circumstances } from "./occasion";
import { traitsOf, type Traits } from "./traits";
import type { Fact } from "./words";

declare module "../events" {
  interface PenanceEvents {
    /** By the victim's own traits. */
    hitSoftened: { parts: Modifier[] };
  }
}

/** An attack's hit, whether or not it has had to wait. */
export type Blow = Pick<WaitingHit, "attacker" | "target" | "hit" | "strike">;

/** What a victim's reactions and traits may ask about a hit. */
export function circumstancesOfBlow(state: PenanceState, blow: Blow, victim: Fighter): Circumstances {
  const { hit, strike } = blow;
  const facts: Fact[] = (strike?.facts ?? []).filter((fact) => fact !== "boosted");
  if (hit.amount >= victim.hp) facts.push("lethal");
  if (victim.kind === "casket" && (hit.componentDamage || hit.destroysComponent))
    facts.push("harmsComponent");
  return { other: fighterIn(state, blow.attacker), range: strike?.range, amount: hit.amount, facts };
}

function wardsOf({ target, strike }: Blow, victim: Fighter): TraitSource[] {
  return target === victim.id ? (strike?.wards ?? []) : [];
}

/** A hit less what the victim's traits take off it, which they do even after a pierce. */
export function softened(
  state: PenanceState,
  blow: Blow,
  victim: Fighter,
): { hit: Hit; parts: Modifier[]; traits: Traits } {
  const occasion = occasionFor(state, victim, circumstancesOfBlow(state, blow, victim));
  const traits = traitsOf(occasion, wardsOf(blow, victim));
  const parts: Modifier[] = [];
  let { amount } = blow.hit;
  const lower = (part: Modifier, to: number): void => {
    const left = Math.max(0, to);
    if (left < amount) parts.push({ ...part, value: left - amount });
    amount = Math.min(amount, left);
  };
  const ward = traits.granting("unharmed");
  if (ward) lower({ source: ward.source, ...(ward.name && { name: ward.name }), value: 0 }, 0);
  for (const part of traits.parts("reduction")) lower(part, amount - part.value);
  for (const part of traits.parts("damageCap")) lower(part, part.value);
  return { hit: { ...blow.hit, amount }, parts, traits };
}

/** Deals an attack's hit, and sets off all that waited for it to land. */
export function* landBlow(
  play: PenancePlay,
  blow: Blow,
  victim: Fighter,
  payment: Payment = {},
): Rolling<void> {
  const { strike } = blow;
  if (!strike || isWreck(victim)) {
    const killer = play.options.growth ? fighterIn(play.state, blow.attacker) : null;
    const blame = killer ? { by: killer, circumstances: {} } : undefined;
    yield* takeHit(play, victim, blow.hit, "damage", { ...payment, blame });
    return;
  }
  const { hit, parts, traits } = softened(play.state, blow, victim);
  const struck = { ...circumstancesOfBlow(play.state, blow, victim), amount: hit.amount };
  if (parts.length > 0) {
    traits.use("unharmed", "reduction", "damageCap");
    play.emit({ type: "hitSoftened", actor: victim.id, parts });
  }
  // Before the hit, which may cost the victim the very cards that answer it.
  announce(play, victim, "attacked", struck, [...wardsOf(blow, victim), ...traits.ended]);

  const by = fighterIn(play.state, blow.attacker);
  const { range, facts, confirmed, riders, componentDamageIfPaid } = strike;
  const striking = { other: victim, amount: hit.amount, range, facts, confirmed };
  if (by) announce(play, by, "hit", striking, riders);
  const blame = by ? { by, circumstances: striking, riders } : undefined;
  if (isHarmful(hit, victim))
    yield* takeHit(play, victim, hit, "damage", { ...payment, componentDamageIfPaid, blame });
}
