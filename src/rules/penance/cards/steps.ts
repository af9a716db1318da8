import { rollDie, type Rolling } from "../../core/dice";
import { isInArea, neighbourOrder } from "../board/areas";
import { boardStep } from "../board/card-steps";
import { makeAttack } from "../combat/attack";
import { takeHit } from "../combat/hit";
import { isWreck } from "../combat/wreck";
import { crewOf } from "../crew";
import { fighterIn } from "../fighters";
import { hurtThrough } from "../pilot/pilot-damage";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { agendaOf, type Task } from "./agenda";
import { subjectOf, unmappedOn } from "./card";
import { attackFor } from "./card-attack";
import { addEffect, endEffects } from "./effects";
import { foresee } from "./foresight";
import { cardMovement } from "./locks";
import { allHold, figureOf, type Occasion } from "./occasion";
import { discardStep, fetchStep, loseStep, purgeStep, recoverStep } from "./pile-steps";
import { draw, reshuffle } from "./draw";
import { held, shiftResource } from "./resources";
import { traitsOf } from "./traits";
import type { Amount, AttackStep, Step } from "./vocabulary";
import { maxSp } from "../combat/sp";
import { disheartenStep, killPilotStep, mendStep } from "../growth/quality-steps";

// The one interpreter of the vocabulary, for cards, triggers and units' behaviours alike.

declare module "../events" {
  interface PenanceEvents {
    triggered: { source: string; name: string };
    triggersStopped: object;
    freeMove: { hexes: number; teleport: boolean };
    freeTurn: { sides: number };
    /** `name` is that of the trait that has set it off. */
    manualStep: { text: string; name?: string };
    /** A trigger's steps that turn on terrain, where the map marks none. */
    terrainUnknown: { steps: Step[]; name: string };
  }
}

/** How long a chain of triggers may grow, and how many may act on one step, before the rest are dropped. */
export const TRIGGER_LIMITS = { chain: 5, inAll: 2000 };

/** Takes some steps in order. What each sets off acts before the next. */
export function* perform(play: PenancePlay, task: Task): Rolling<void> {
  const missed = new Set<Fighter>();
  for (const step of task.steps) {
    yield* takeStep(play, step, task, missed);
    yield* workAgenda(play);
  }
}

/** Has every trigger that has been set off act, and then those that these set off. */
export function* workAgenda(play: PenancePlay): Rolling<void> {
  const agenda = agendaOf(play);
  let count = 0;
  let isStopped = false;
  for (let link = 1; agenda.length > 0; link++) {
    for (const item of agenda.splice(0)) {
      if (typeof item === "function") {
        const rest = item();
        if (rest) yield* rest;
      } else if (link <= TRIGGER_LIMITS.chain && ++count <= TRIGGER_LIMITS.inAll) {
        yield* trigger(play, item);
      } else if (!isStopped) {
        isStopped = true;
        play.emit({ type: "triggersStopped", actor: item.occasion.unit.id });
      }
    }
  }
}

/** A trigger is named only if something came of it. */
function* trigger(play: PenancePlay, task: Task): Rolling<void> {
  const at = play.events.length;
  const { source, name = "" } = task.from;
  const actor = task.occasion.unit.id;
  const byHand = task.steps.filter((step) => isUnanswered(step, task.occasion));
  for (const step of task.steps) if (!byHand.includes(step)) yield* takeStep(play, step, task, new Set());
  // A message gathers lines by unit, so the name goes to the one that it first acted on.
  const [first] = play.events.slice(at);
  if (task.moment && first)
    play.events.splice(at, 0, { type: "triggered", actor: first.actor, source, name });
  if (byHand.length > 0) play.emit({ type: "terrainUnknown", actor, name, steps: structuredClone(byHand) });
}

/** Neither the map nor the table has said what terrain the unit stands in, and a trigger cannot stop to ask. */
function isUnanswered(step: Step, { unit, confirmed }: Occasion): boolean {
  return confirmed === undefined && unmappedOn({ steps: [step] }, unit).length > 0;
}

function* takeStep(play: PenancePlay, step: Step, task: Task, missed: Set<Fighter>): Rolling<void> {
  const { unit } = task.occasion;
  for (const subject of subjectsOf(play, step, task)) {
    // Whatever a step asks about its target, it asks of each further target in turn.
    const occasion =
      step.to === "others" ? { ...task.occasion, other: subject, range: undefined } : task.occasion;
    if (!allHold(step.if, occasion)) continue;
    if (step.do === "attack") {
      if (!(yield* strike(play, step, { ...task, occasion }, subject))) missed.add(subject);
    } else if (
      !missed.has(subject) &&
      (subject === unit || !isWreck(subject) || task.moment === "allyLethal")
    ) {
      yield* applyStep(play, step, { ...task, occasion }, subject);
    }
  }
}

function subjectsOf(play: PenancePlay, step: Step, { occasion, from, target, others = [] }: Task): Fighter[] {
  const subjects = {
    self: occasion.unit,
    target: target ?? occasion.other,
    attacker: occasion.other,
    source: fighterIn(play.state, from.giver ?? ""),
    others,
    splash: (occasion.other?.neighbours ?? [])
      .filter((one) => one.ally && one.hexes <= 1 && isInArea(one))
      .sort(neighbourOrder)
      .flatMap(({ id }) => fighterIn(play.state, id) ?? []),
  };
  return [subjects[subjectOf(step)] ?? []].flat();
}

/** Says whether any of its strikes hit. */
function* strike(play: PenancePlay, step: AttackStep, task: Task, target: Fighter): Rolling<boolean> {
  let hasHit = false;
  for (let made = 0; made < (step.times ?? 1); made++) {
    if (made > 0 && (isWreck(target) || isWreck(task.occasion.unit))) break;
    hasHit = (yield* makeAttack(play, attackFor(play.state, step, task, target))) || hasHit;
    yield* workAgenda(play);
  }
  return hasHit;
}

function* amountOf(amount: Amount, occasion: Occasion): Rolling<number> {
  if (typeof amount === "object" && "die" in amount)
    return yield* rollDie(occasion.unit.id, "cardDie", amount.die);
  return Math.max(0, figureOf(amount, occasion));
}

function* applyStep(
  play: PenancePlay,
  step: Exclude<Step, AttackStep>,
  task: Task,
  unit: Fighter,
): Rolling<void> {
  const { occasion, from } = task;
  const actor = unit.id;
  const casket = unit.kind === "casket" ? unit : null;
  const isOwn = unit === occasion.unit;
  switch (step.do) {
    case "damage": {
      const amount = yield* amountOf(step.amount, occasion);
      const blame = isOwn ? undefined : { by: occasion.unit, circumstances: { amount } };
      if (amount > 0) yield* takeHit(play, unit, { amount }, "damage", { blame });
      return;
    }
    case "hurtPilot":
      if (casket) hurtThrough(play, casket, "other");
      return;
    case "killPilot":
      if (casket) killPilotStep(play, casket);
      return;
    case "dishearten":
      if (casket) disheartenStep(play, casket, step.amount);
      return;
    case "mend":
      if (casket) mendStep(play, casket, step.amount);
      return;
    case "refresh":
      if (casket)
        yield* shiftResource(play, casket, "sp", Math.max(0, maxSp(crewOf(play.state, casket)) - casket.sp));
      return;
    case "gain": {
      const isDoubled = step.what === "bleed" && !isOwn && traitsOf(occasion).grants("doubleBleed");
      if (isDoubled) traitsOf(occasion).use("doubleBleed");
      yield* shiftResource(
        play,
        unit,
        step.what,
        (yield* amountOf(step.amount, occasion)) * (isDoubled ? 2 : 1),
      );
      return;
    }
    case "remove": {
      const amount = step.amount === "all" ? held(unit, step.what) : yield* amountOf(step.amount, occasion);
      yield* shiftResource(play, unit, step.what, -amount);
      return;
    }
    case "draw":
      if (casket) yield* draw(play, casket, yield* amountOf(step.amount, occasion));
      return;
    case "discard": {
      const count = step.amount === "all" ? Infinity : yield* amountOf(step.amount, occasion);
      if (casket) yield* discardStep(play, casket, count, { isOwn, atRandom: step.random ?? false });
      return;
    }
    case "lose": {
      const amount = yield* amountOf(step.amount, occasion);
      yield* loseStep(play, unit, amount, { isOwn, fromHand: step.fromHand ? (task.offered ?? []) : null });
      return;
    }
    case "recover": {
      const amount = yield* amountOf(step.amount, occasion);
      recoverStep(play, unit, amount, {
        regardless: step.regardless ?? false,
        beforeDefeat: task.moment === "lethal" || task.moment === "allyLethal",
      });
      return;
    }
    case "fetch":
      if (casket) fetchStep(play, casket, step);
      return;
    case "foresee":
      if (casket) yield* foresee(play, casket, step.amount);
      return;
    case "purge":
      if (casket) purgeStep(play, casket, step.amount);
      return;
    case "reshuffle":
      if (casket) yield* reshuffle(play, casket);
      return;
    case "move": {
      const teleport = step.teleport ?? false;
      const hexes = casket ? cardMovement(crewOf(play.state, casket), step.hexes, teleport) : step.hexes;
      unit.ledger.turn.freeHexes += hexes;
      if (teleport) unit.ledger.turn.teleportHexes += hexes;
      if (step.ignoreTerrain) unit.ledger.turn.smoothHexes += hexes;
      play.emit({ type: "freeMove", actor, hexes, teleport });
      return;
    }
    case "turn":
      unit.ledger.turn.freeSides += step.sides;
      play.emit({ type: "freeTurn", actor, sides: step.sides });
      return;
    case "push":
    case "zone":
    case "summon":
    case "sow":
    case "sprout":
    case "reap":
      yield* boardStep(play, step, task, unit);
      return;
    case "effect":
      addEffect(play, unit, step, {
        name: from.name ?? "",
        origin: from.name ? "" : from.source,
        giver: occasion,
      });
      return;
    case "clear":
      endEffects(play, unit, ({ condition }) => condition === step.condition);
      return;
    case "manual": {
      const name = task.moment && task.from.name;
      play.emit({ type: "manualStep", actor: occasion.unit.id, text: step.text, ...(name && { name }) });
      return;
    }
    // These change a hit before it lands, which is in reactions.ts.
    case "reduce":
    case "guardComponent":
    case "redirect":
      return;
    default:
      step satisfies never;
  }
}
