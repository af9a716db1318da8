import * as v from "valibot";
import { whole } from "../../core/schemas";
import { MOST_CHOSEN, SUMMON_NAMES } from "../board/card-words";
import { TERRAINS } from "../board/terrain";
import {
  CARD_KINDS,
  CONDITION_NAMES,
  DURATIONS,
  FACTS,
  FLAGS,
  MOMENTS,
  QUANTITIES,
  RESOURCES,
  STATS,
  SUBJECTS,
  TRAIT_LIMITS,
} from "./words";

// What a card can say. Steps happen once, in order; traits hold for as long as whatever carries them.

export const MOST = 99;

export const size = whole(1, MOST);
export const yes = v.optional(v.literal(true));
export const sentence = v.pipe(v.string(), v.nonEmpty(), v.maxLength(400));
export const slug = v.pipe(v.string(), v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/), v.maxLength(80));

const figure = whole(-MOST, MOST);
/** The bearer, if left out. */
const whose = v.optional(v.picklist(["self", "target"]));
const MEASURE = { count: v.picklist(QUANTITIES), of: whose, within: v.optional(size) };
export type Measure = v.InferOutput<v.ObjectSchema<typeof MEASURE, undefined>>;

/** `base`, plus `each` for every one counted, of which at most `max` is added. */
const SCALED = v.strictObject({
  ...MEASURE,
  base: v.optional(figure),
  each: v.optional(figure),
  max: v.optional(size),
});

/** A figure that is known without dice. */
const FIGURE = v.union([figure, SCALED]);
export type Figure = v.InferOutput<typeof FIGURE>;

const AMOUNT = v.union([whole(0, MOST), SCALED, v.strictObject({ die: whole(2, 20) })]);
export type Amount = v.InferOutput<typeof AMOUNT>;

const REQUIREMENT = v.union([
  v.strictObject({ ...MEASURE, atLeast: size }),
  v.strictObject({ ...MEASURE, atMost: whole(0, MOST) }),
  v.strictObject({ is: v.picklist(FACTS), not: yes }),
  v.strictObject({ has: v.picklist(CONDITION_NAMES), of: whose, not: yes }),
  /** The deck holds this set. */
  v.strictObject({ equipped: slug }),
  /** The bearer stands in this terrain. Where the map marks none, the table is asked. */
  v.strictObject({ terrain: v.picklist(TERRAINS), orBeside: yes, not: yes }),
  /** A question for the table, answered as the card is played. */
  v.strictObject({ ask: sentence, not: yes }),
]);
export type Requirement = v.InferOutput<typeof REQUIREMENT>;
export type TerrainRequirement = Extract<Requirement, { terrain: string }>;

/** All of them must hold. */
export const REQUIREMENTS = v.optional(v.array(REQUIREMENT));

export const PRICE = v.strictObject({ what: v.picklist(RESOURCES), amount: size, of: whose });
export type Price = v.InferOutput<typeof PRICE>;

const limit = v.optional(v.picklist(TRAIT_LIMITS));
const steps = v.array(v.lazy((): v.GenericSchema<Step> => STEP));
const traits = v.array(v.lazy((): v.GenericSchema<Trait> => TRAIT));

const MODIFIER = v.strictObject({ modify: v.picklist(STATS), by: FIGURE, if: REQUIREMENTS, limit });
const GRANT = v.strictObject({ grant: v.picklist(FLAGS), if: REQUIREMENTS, limit });
const TRIGGER = v.strictObject({ on: v.picklist(MOMENTS), if: REQUIREMENTS, limit });

export interface Trigger extends v.InferOutput<typeof TRIGGER> {
  steps: Step[];
}

export type Trait = v.InferOutput<typeof MODIFIER> | v.InferOutput<typeof GRANT> | Trigger;

export const TRAIT: v.GenericSchema<Trait> = v.union([
  MODIFIER,
  GRANT,
  v.strictObject({ ...TRIGGER.entries, steps }),
]);

const COMMON = { to: v.optional(v.picklist(SUBJECTS)), if: REQUIREMENTS };

/** A step acts on `self` unless it says otherwise, but `attack`, `damage` and `push` act on `target`. */
function verb<const Name extends string, Fields extends v.ObjectEntries>(
  name: Name,
  fields: Fields,
): v.StrictObjectSchema<{ do: v.LiteralSchema<Name, undefined> } & typeof COMMON & Fields, undefined> {
  return v.strictObject({ do: v.literal(name), ...COMMON, ...fields });
}

const amountOrAll = v.union([AMOUNT, v.literal("all")]);

const PLAIN_STEPS = [
  /** A hit without dice. */
  verb("damage", { amount: AMOUNT }),
  /** One instance of pilot damage. */
  verb("hurtPilot", {}),
  verb("killPilot", {}),
  /** Lowers the pilot's Morale. */
  verb("dishearten", { amount: size }),
  /** Takes Component Damage off the component that has the most. */
  verb("mend", { amount: size }),
  /** Raises SP to its maximum. */
  verb("refresh", {}),
  verb("gain", { what: v.picklist(RESOURCES), amount: AMOUNT }),
  verb("remove", { what: v.picklist(RESOURCES), amount: amountOrAll }),
  verb("draw", { amount: AMOUNT }),
  /** From hand to discard, by the holder's choice. */
  verb("discard", { amount: amountOrAll, random: yes }),
  /** To the graveyard, from the deck unless `fromHand`. */
  verb("lose", { amount: AMOUNT, fromHand: yes }),
  /** From the graveyard to the deck. `regardless` overrides `cannotRecover`. */
  verb("recover", { amount: AMOUNT, regardless: yes }),
  /** From the discard to hand: the newest cards of a set or of a kind. */
  verb("fetch", { amount: size, set: v.optional(slug), kind: v.optional(v.picklist(CARD_KINDS)) }),
  /** Looks at the deck's top cards, which its holder may then put in any order. */
  verb("foresee", { amount: size }),
  /** Takes Damage cards in the discard out of the game. */
  verb("purge", { amount: size }),
  /** Shuffles the discard into the deck. */
  verb("reshuffle", {}),
  /** Hexes that cost no SP. Before an attack, they add to the card's reach. */
  verb("move", { hexes: size, teleport: yes, straight: yes, ignoreTerrain: yes }),
  /** Sides that cost no SP. Three reach any facing. */
  verb("turn", { sides: whole(1, 3) }),
  /** Straight away from whoever takes the step, or toward them. */
  verb("push", { hexes: size, pull: yes }),
  /** On the subject's hex, or on up to so many `hexes` that the player chooses. With no terrain it only marks them. */
  verb("zone", {
    terrain: v.optional(v.picklist(TERRAINS)),
    extra: v.optional(size),
    rounds: v.optional(size),
    hexes: v.optional(whole(1, MOST_CHOSEN)),
    atLeast: v.optional(size),
    within: v.optional(size),
  }),
  /** Beside whoever takes the step, unless they choose a hex `within` so many. It fails while they have their `most`. */
  verb("summon", {
    unit: v.picklist(SUMMON_NAMES),
    within: v.optional(size),
    nearTarget: yes,
    most: v.optional(size),
  }),
  /** Plants seeds in every hex so near the subject. */
  verb("sow", { amount: size, within: size }),
  /** A hex that the player chooses, with seeds enough, grows a Snare at once. */
  verb("sprout", { within: size }),
  /** Each enemy takes this for each seed under it, and then every seed is gone. */
  verb("reap", { damage: size }),
  verb("clear", { condition: v.picklist(CONDITION_NAMES) }),
  // These three belong to reactions, and act before the hit lands.
  verb("reduce", { amount: v.union([FIGURE, v.literal("all")]), minimum: v.optional(size) }),
  verb("guardComponent", { amount: v.union([size, v.literal("all")]) }),
  verb("redirect", {}),
  /** What the table must do. */
  verb("manual", { text: sentence }),
] as const;

const ATTACK = verb("attack", {
  damage: FIGURE,
  /** Each strike is an attack of its own. */
  times: v.optional(whole(2, 6)),
});

export interface AttackStep extends v.InferOutput<typeof ATTACK> {
  /** For this attack only. */
  traits?: Trait[];
  /** These wait with the hit, and happen when it lands. */
  onHit?: Step[];
  onKill?: Step[];
  onMiss?: Step[];
}

const EFFECT = verb("effect", {
  condition: v.optional(v.picklist(CONDITION_NAMES)),
  until: v.picklist(DURATIONS),
  /** How many of the bearer's turns count as the next. */
  turns: v.optional(whole(2, 9)),
  /** Ends as soon as it has applied. */
  once: yes,
  /** Counts only against the card's target. */
  againstTarget: yes,
});

export interface EffectStep extends v.InferOutput<typeof EFFECT> {
  /** A condition has its usual ones if these are left out. */
  traits?: Trait[];
}

export type Step = v.InferOutput<(typeof PLAIN_STEPS)[number]> | AttackStep | EffectStep;
export type StepOf<Verb extends Step["do"]> = Extract<Step, { do: Verb }>;

export const STEP: v.GenericSchema<Step> = v.variant("do", [
  ...PLAIN_STEPS,
  v.strictObject({
    ...ATTACK.entries,
    traits: v.optional(traits),
    onHit: v.optional(steps),
    onKill: v.optional(steps),
    onMiss: v.optional(steps),
  }),
  v.strictObject({ ...EFFECT.entries, traits: v.optional(traits) }),
]);
