import { same } from "../../../rules/core/changes";
import { subjectOf } from "../../../rules/penance/cards/card";
import { CONDITION_TRAITS } from "../../../rules/penance/cards/card-tables";
import type {
  Amount,
  AttackStep,
  EffectStep,
  Figure,
  Requirement,
  Step,
  Trait,
  Trigger,
} from "../../../rules/penance/cards/vocabulary";
import type { Moment } from "../../../rules/penance/cards/words";
import { listed, t, type Values } from "../../../platform/text";
import { boardStepText } from "../board/step-text";
import { modifierClauses, nextAttackText, type Scope } from "./text-modifiers";
import {
  about,
  amountText,
  counted,
  isSentence,
  led,
  party,
  qualified,
  runsOf,
  setName,
  severalOf,
  soleQuestion,
  type Cast,
  type Party,
  type PartyName,
  type Unit,
} from "./text-phrases";

// Steps and triggers, each of which can hold the other, as clauses with no capital and no full stop.

export function stepClauses(steps: readonly Step[], cast: Cast): string[] {
  // A question is put once for all the steps that hang on it.
  const questionOf = (step: Step): unknown =>
    (step.do !== "attack" && soleQuestion(step.if ?? [])) || steps.indexOf(step);
  return runsOf(steps, questionOf).flatMap((run) => {
    const [step] = run;
    const text = joined(run.map((one) => stepText(one, cast)));
    const clause = qualified(inAddition(text, step, steps), step, cast);
    return step.do === "attack" ? [clause, ...riderClauses(step, cast)] : clause;
  });
}

/** Says that a step adds to the like one before it, and does not take its place. */
function inAddition(text: string, step: Step, steps: readonly Step[]): string {
  const previous = steps[steps.indexOf(step) - 1];
  const isAlike = previous?.do === step.do && step.do !== "effect" && step.do !== "manual";
  if (isAlike && same(previous, step)) return t("CardText.again", { text });
  return isAlike && step.if && !previous.if ? t("CardText.asWell", { text }) : text;
}

export function traitClauses(traits: readonly Trait[], cast: Cast, scope: Scope = "all"): string[] {
  const modifiers = traits.filter((trait) => "modify" in trait || "grant" in trait);
  const triggers = traits.filter((trait) => "on" in trait);
  const [hit, miss, ...rest] = triggers;
  // A miss that only uses the effect up ties it to one attack.
  const isRider = hit?.on === "hit" && miss?.on === "miss" && miss.steps.length + rest.length === 0;
  if (isRider && scope === "next" && modifiers.length === 0) {
    const lead = t("CardText.ifNextHits", { attack: nextAttackText(hit, cast) });
    return [led(lead, outcomeText(hit, castIn(hit, cast)))];
  }
  return [
    ...modifierClauses(modifiers, cast, scope),
    ...triggers.map((trigger) => triggerText(trigger, cast, scope, modifiers.length > 0)),
  ];
}

/** Clauses that must stay in one sentence, because its opening words govern them all. */
function joined(clauses: readonly string[]): string {
  const mark = (clause: string): string => t(isSentence(clause) ? "CardText.stop" : "CardText.separator");
  return clauses.map((clause, index) => (index > 0 ? mark(clause) + clause : clause)).join("");
}

function sequenceText(steps: readonly Step[], cast: Cast): string {
  // Orders to the reader make a list. Anything else in it would read as one more order.
  const isOrder = (step: Step): boolean =>
    step.do !== "manual" && step.do !== "effect" && cast[subjectOf(step)].person === "you";
  return joined(
    runsOf(steps, (step) => [step.if, isOrder(step)]).map((run) => {
      const [first] = run;
      const clauses = run.map((step) => stepText(step, cast));
      const text = isOrder(first) ? listed(clauses) : joined(clauses);
      return qualified(inAddition(text, first, steps), first, cast);
    }),
  );
}

function stepText(step: Step, cast: Cast): string {
  const whom = cast[subjectOf(step)];
  const say = (verb: string, values?: Values): string => about(whom, `CardText.step.${verb}`, values);
  const of = (amount: Amount | Figure | "all", unit: Unit): Values => ({
    amount: amountText(amount, unit, cast),
  });

  switch (step.do) {
    case "attack": {
      const damage = of(step.damage, "damage");
      const times = step.times === 2 ? t("CardText.twice") : t("CardText.times", { count: step.times ?? 1 });
      const key = `CardText.${step.times ? "strikes" : "strike"}.${step.to === "others" ? "others" : "target"}`;
      return t(key, { ...damage, who: whom.who, times });
    }
    case "effect":
      return effectText(step, whom, cast);
    case "damage":
      return say("damage", of(step.amount, "damage"));
    case "gain":
      return say(step.what === "seeds" ? "plant" : "gain", of(step.amount, step.what));
    case "remove":
      return say("remove", of(step.amount, step.what));
    case "draw":
      return say("draw", of(step.amount, "card"));
    case "discard":
      if (step.amount === "all") return say("discardHand");
      return say(step.random ? "discardAtRandom" : "discard", of(step.amount, "card"));
    case "lose":
      return say(step.fromHand ? "loseFromHand" : "lose", of(step.amount, "card"));
    case "recover":
      return say(step.regardless ? "recoverRegardless" : "recover", of(step.amount, "card"));
    case "fetch": {
      const sorts = [step.set && setName(step.set), step.kind && t(`CardText.kind.${step.kind}`)];
      return say("fetch", {
        amount: counted("card", step.amount, [step.amount, ...sorts].filter(Boolean).join(" ")),
      });
    }
    case "foresee":
      return step.amount === 1 ? say("foreseeOne") : say("foresee", of(step.amount, "card"));
    case "purge":
      return say("purge", of(step.amount, "damageCard"));
    case "move": {
      const manners = (["straight", "ignoreTerrain"] as const).filter((manner) => step[manner]);
      const move = say(step.teleport ? "teleport" : "move", of(step.hexes, "hex"));
      return manners.reduce((text, manner) => t(`CardText.manner.${manner}`, { text }), move);
    }
    case "turn":
      return step.sides === 3 ? say("turnFreely") : say("turn", of(step.sides, "side"));
    case "push":
    case "zone":
    case "summon":
    case "sow":
    case "sprout":
    case "reap":
      return boardStepText(step, whom, cast);
    case "clear":
      return say("clear", { condition: t(`CardText.condition.${step.condition}`) });
    case "reduce": {
      const text = t("CardText.prevent", of(step.amount, "damage"));
      return step.minimum ? t("CardText.minimum", { text, count: step.minimum }) : text;
    }
    case "guardComponent":
      return t("CardText.prevent", of(step.amount, "componentDamage"));
    case "mend":
      return say("mend", of(step.amount, "componentDamage"));
    case "dishearten":
      return say("dishearten", of(step.amount, "number"));
    case "killPilot":
    case "refresh":
    case "hurtPilot":
    case "reshuffle":
    case "redirect":
      return say(step.do);
    case "manual":
      return step.text.replace(/\.$/, "");
  }
}

function riderClauses(attack: AttackStep, outer: Cast): string[] {
  const isSpread = attack.to === "others";
  const cast = isSpread ? { ...outer, target: party("struck") } : outer;
  const isSeveral = isSpread || Boolean(attack.times);
  return [
    ...traitClauses(attack.traits ?? [], cast, isSeveral ? "strikes" : "attack"),
    ...(["onHit", "onKill", "onMiss"] as const).flatMap((outcome) => {
      const steps = attack[outcome] ?? [];
      const lead = t(`CardText.${outcome}.${isSeveral ? "each" : "single"}`);
      return steps.length > 0 ? led(lead, sequenceText(steps, cast)) : [];
    }),
  ];
}

/** Whom a trigger's steps mean by the other unit. */
const OTHER_UNIT: Partial<Record<Moment, PartyName>> = {
  attacked: "attacker",
  damaged: "attacker",
  componentDamaged: "attacker",
  lethal: "attacker",
  destroyed: "attacker",
  allyLethal: "it",
  allyDestroyed: "it",
  enemyDestroyed: "it",
};

/** `follows` a clause that has already named the attack. */
function triggerText(trigger: Trigger, outer: Cast, scope: Scope, follows: boolean): string {
  const { on, limit } = trigger;
  const cast = castIn(trigger, outer);
  const steps = sequenceText(trigger.steps, cast);
  if (scope === "next" && follows && (on === "hit" || on === "attacked" || on === "miss"))
    return led(t(on === "miss" ? "CardText.ifItMisses" : "CardText.ifItHits"), outcomeText(trigger, cast));
  // A standing rule for the table is announced as a mission starts, but holds all through it.
  if (
    on === "missionStart" &&
    trigger.steps.length > 0 &&
    trigger.steps.every((step) => step.do === "manual")
  )
    return qualified(steps, trigger, cast);

  const text = scope === "next" ? t("CardText.onlyOnce", { text: steps }) : steps;
  const [first, ...rest] = trigger.if ?? [];
  const narrowed = first && narrowedMoment(on, first, cast);
  return narrowed
    ? led(narrowed, qualified(text, { if: rest, limit }, cast))
    : led(about(cast.self, `CardText.moment.${on}`), qualified(text, trigger, cast));
}

/** What follows from an attack that has been named, as melee or ranged. */
function outcomeText({ steps, limit, if: requirements }: Trigger, cast: Cast): string {
  const unsaid = requirements?.filter((one) => !("is" in one && one.is === "melee"));
  return qualified(sequenceText(steps, cast), { limit, if: unsaid }, cast);
}

function castIn({ on }: Trigger, outer: Cast): Cast {
  const other = party(OTHER_UNIT[on] ?? "target");
  const cause = party(on === "heatGained" || on === "sacrificed" ? "amount" : "damage");
  return { ...outer, target: other, attacker: other, cause };
}

/** A moment and a condition that read better as one: "when an enemy within 3 hexes is destroyed". */
function narrowedMoment(on: Moment, requirement: Requirement, { self }: Cast): string | undefined {
  if (on === "attacked" && "is" in requirement && requirement.is === "melee" && !requirement.not)
    return about(self, "CardText.hitInMelee");
  const isDeath = on === "allyDestroyed" || on === "enemyDestroyed";
  if (isDeath && self.person === "you" && "atMost" in requirement && requirement.count === "range")
    return t(`CardText.destroyedNear.${on}`, { hexes: counted("hex", requirement.atMost) });
  return undefined;
}

function effectText(effect: EffectStep, bearer: Party, outer: Cast): string {
  const { condition, until, turns, once, againstTarget } = effect;
  const traits = effect.traits ?? (condition ? CONDITION_TRAITS[condition] : []);
  const isForGroup = !condition && effect.to === "others" && traits.length > 1;
  // Once its bearer has been named, "it" will do.
  const self = (condition || isForGroup) && bearer.person === "they" ? party("it") : bearer;
  const cast = { ...outer, self, source: outer.self };
  const clauses = joined(traitClauses(traits, cast, once ? "next" : "all"));
  const text = againstTarget ? t("CardText.against", { text: clauses, who: outer.target.who }) : clauses;
  const span = turns ? severalOf(until) : until;
  const duration = about(bearer, `CardText.until.${span}`, { count: turns ?? 1 });
  if (isForGroup) return t("CardText.forGroup", { who: bearer.who, duration, text });
  if (!condition) {
    if (once && until === "mission") return text;
    const [only] = traits.length === 1 && until === "endOfNextTurn" && !(once && turns) ? traits : [];
    if (only && "on" in only && only.on === "turnStart")
      return led(
        about(bearer, turns ? "CardText.atNextTurns" : "CardText.atNextTurn", { count: turns ?? 1 }),
        qualified(sequenceText(only.steps, cast), only, cast),
      );
    return t(
      once || traits.length > 1 || traits.some(isInvolved) ? "CardText.lastsFirst" : "CardText.lasts",
      {
        text,
        duration,
      },
    );
  }
  const state = about(bearer, "CardText.is", { condition: t(`CardText.condition.${condition}`) });
  const lasting = t("CardText.lasts", { text: state, duration });
  return text ? t("CardText.explained", { text: lasting, meaning: text }) : lasting;
}

/** A duration after it would seem to belong to its last words. */
function isInvolved(trait: Trait): boolean {
  return "on" in trait || trait.if !== undefined;
}
