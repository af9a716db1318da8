import * as v from "valibot";
import { whole, words } from "../../core/schemas";
import { SHAPES } from "../board/card-words";
import { CASKET_CLASSES } from "../combat/casket-tables";
import { FACTIONS } from "../pilot/pilot-tables";
import {
  PRICE,
  REQUIREMENTS,
  size,
  slug,
  STEP,
  TRAIT,
  yes,
  type Step,
  type Trait,
  type Requirement,
  type TerrainRequirement,
} from "./vocabulary";
import { CARD_KINDS, LIMITS, SCHOOLS } from "./words";

export const cardKey = words(170);
export const MAX_TITLE = 80;
export const title = v.pipe(words(MAX_TITLE), v.nonEmpty());

export const SPAN = v.pipe(
  v.strictObject({ min: size, max: size }),
  v.check(({ min, max }) => min <= max, "The nearest hex comes first."),
);

/** Written as the furthest hex, or as the nearest and the furthest. */
const RANGE = v.pipe(
  v.union([size, v.strictTuple([size, size])]),
  v.transform((range) => (Array.isArray(range) ? { min: range[0], max: range[1] } : { min: 1, max: range })),
  SPAN,
);

/** A card as it is written. */
export const CARD = v.strictObject({
  name: title,
  /** What the game's own deck builder calls it, where that is not the end of its key. */
  ids: v.optional(v.array(slug)),
  kind: v.picklist(CARD_KINDS),
  school: v.optional(v.picklist(SCHOOLS)),
  copies: v.optional(whole(1, 4), 1),
  /** In SP. */
  cost: v.optional(whole(0, 9), 0),
  price: v.optional(v.array(PRICE)),
  /** A further price that the player may pay, which makes the card `boosted`. */
  boost: v.optional(v.array(PRICE)),
  /** To its target; for a reaction, to the ally whom it protects. */
  range: v.optional(RANGE),
  /** Whom it is played on; for a reaction, whom it protects. */
  target: v.optional(v.picklist(["self", "enemy", "ally", "selfOrAlly", "wreck"]), "self"),
  /** Its further targets: all who stand there, or at most `max` whom the player picks. */
  others: v.optional(
    v.strictObject({
      who: v.picklist(["enemies", "allies", "kin", "units"]),
      within: size,
      of: v.picklist(["self", "target"]),
      shape: v.optional(v.picklist(SHAPES)),
      max: v.optional(size),
    }),
  ),
  requires: REQUIREMENTS,
  limit: v.optional(v.picklist(LIMITS)),
  singleUse: yes,
  steps: v.optional(v.array(STEP), []),
  /** These hold while any copy is HP and usable. */
  traits: v.optional(v.array(TRAIT), []),
});

/** Anything that is played like a card. */
export type Playable = v.InferOutput<typeof CARD>;

export interface Card extends Playable {
  key: string;
  /** The key of its set. */
  set: string;
  /** The component that makes it Scrap when destroyed, other than an arm. */
  mountedOn?: "head" | "legs";
}

/** A `secondary` set goes in a shield slot if there is one free, and is an accessory otherwise. */
const SET_KINDS = ["universal", "core", "tactics", "weapon", "shield", "secondary", "accessory"] as const;

/** One file of the library. */
export const CARD_SET = v.strictObject({
  name: title,
  kind: v.picklist(SET_KINDS),
  /** Only these factions' decks may hold it. */
  factions: v.optional(v.pipe(v.array(v.picklist(FACTIONS)), v.nonEmpty())),
  /** What it costs to make. A set without this cannot be crafted. */
  craft: v.optional(v.strictObject({ scrap: v.optional(whole(1, 99)), credits: v.optional(whole(1, 999)) })),
  weight: v.optional(v.picklist(["light", "medium", "heavy"])),
  /** What its cards' keys start with, if not its own. */
  prefix: v.optional(slug),
  /** That of each of its cards. */
  school: CARD.entries.school,
  twoHanded: yes,
  mountedOn: v.optional(v.picklist(["head", "legs"])),
  cards: v.record(slug, CARD),
});

export interface CardSet extends Omit<
  v.InferOutput<typeof CARD_SET>,
  "cards" | "prefix" | "mountedOn" | "school"
> {
  key: string;
  /** The keys of its cards. */
  cards: string[];
}

const keys = v.optional(v.pipe(v.array(cardKey), v.maxLength(50)), []);

export const MAX_COPIES = 50;

/** What a deck is built from. */
export const RECIPE = v.strictObject({
  faction: v.picklist(["", ...FACTIONS]),
  core: keys,
  tactics: keys,
  /** The keys of sets. The first weapon goes in the right hand. */
  equipment: keys,
  /** Cards of which the deck holds another number than its sets give, as one from the game's own builder may. */
  counts: v.optional(
    v.pipe(v.array(v.strictObject({ key: cardKey, copies: whole(0, MAX_COPIES) })), v.maxLength(300)),
  ),
});
export type Recipe = v.InferOutput<typeof RECIPE>;

/** The lists of keys in a recipe. */
export const RECIPE_PARTS = ["core", "tactics", "equipment"] as const;
export type RecipePart = (typeof RECIPE_PARTS)[number];

export const READY_DECK = v.strictObject({
  name: title,
  class: v.picklist(CASKET_CLASSES),
  ...RECIPE.entries,
});
export type ReadyDeck = v.InferOutput<typeof READY_DECK>;

/** Everything by its key. */
export interface Library {
  cards: Record<string, Card>;
  sets: Record<string, CardSet>;
  readyDecks: Record<string, ReadyDeck>;
}

/** Every step and trait of a card, however deep. */
export function partsOf({ steps, traits }: { steps?: Step[]; traits?: Trait[] }): (Step | Trait)[] {
  return [...(steps ?? []), ...(traits ?? [])].flatMap((part) => [part, ...partsOf(inside(part))]);
}

function inside(part: Step | Trait): { steps?: Step[]; traits?: Trait[] } {
  if ("on" in part) return { steps: part.steps };
  if (!("do" in part)) return {};
  if (part.do !== "attack") return part.do === "effect" ? { traits: part.traits } : {};
  return { traits: part.traits, steps: [part.onHit, part.onKill, part.onMiss].flatMap((some) => some ?? []) };
}

export function stepsIn(card: { steps?: Step[]; traits?: Trait[] }): Step[] {
  return partsOf(card).filter((part) => "do" in part);
}

type Conditional = Pick<Playable, "requires" | "steps">;

function requirementsOn(card: Conditional): Requirement[] {
  return [...(card.requires ?? []), ...partsOf(card).flatMap((part) => part.if ?? [])];
}

/** What the table is asked as the card is played, on any map. */
export function questionsOn(card: Playable): string[] {
  return [...new Set(requirementsOn(card).flatMap((one) => ("ask" in one ? one.ask : [])))];
}

/** A unit, as far as a card asks here. The state is made of cards, so its own type cannot be named. */
interface Footed {
  readonly footing?: unknown;
}

/** What a card would know of the terrain that its player stands in, and the map cannot tell it. */
export function unmappedOn(card: Conditional, { footing }: Footed): TerrainRequirement[] {
  return footing ? [] : requirementsOn(card).filter((one) => "terrain" in one);
}

export function asksTheTable(card: Playable, player: Footed): boolean {
  return questionsOn(card).length > 0 || unmappedOn(card, player).length > 0;
}

export type Automation = "full" | "partial" | "table";

export function automationOf(card: Playable): Automation {
  const deeds = partsOf(card).filter((part) => !("on" in part));
  const byHand = deeds.filter((part) => "do" in part && part.do === "manual");
  if (byHand.length === deeds.length) return "table";
  return byHand.length > 0 || questionsOn(card).length > 0 ? "partial" : "full";
}

/** The base figure of its first strike. */
export function damageOf({ steps }: Playable): number | null {
  const damage = steps.find((step) => step.do === "attack")?.damage;
  if (damage === undefined) return null;
  return typeof damage === "number" ? damage : (damage.base ?? 0);
}

/** Whether a step changes the hit that a reaction answers. */
export function actsBeforeHit(
  step: Step,
): step is Extract<Step, { do: "reduce" | "guardComponent" | "redirect" }> {
  return step.do === "reduce" || step.do === "guardComponent" || step.do === "redirect";
}

/** What the schema lets through, and the rules could not play as it reads. Each is a key under `CardFlaw`. */
export function flawsOf(card: Playable): string[] {
  const { kind, steps, traits, target } = card;
  const nested = stepsIn(card).filter((step) => !steps.includes(step));
  const isReaction = kind === "reaction";
  const needsTarget = steps.some((step) => subjectOf(step) === "target");
  const flaws = {
    passiveSteps: kind === "passive" && (steps.length > 0 || traits.length === 0),
    noSteps: kind !== "passive" && steps.length === 0,
    strayAttack: [...nested, ...(isReaction ? steps : [])].some((step) => step.do === "attack"),
    strayReaction: [...nested, ...(isReaction ? [] : steps)].some(actsBeforeHit),
    noTarget: needsTarget && !isReaction && target === "self",
    noOthers: !card.others && stepsIn(card).some(({ to }) => to === "others"),
    reactionTarget: isReaction && (target === "enemy" || target === "wreck"),
    twoQuestions: questionsOn(card).length > 1,
    noRange: target !== "self" && !card.range,
    emptyEffect: stepsIn(card).some((step) => step.do === "effect" && !step.condition && !step.traits),
  };
  return Object.entries(flaws).flatMap(([flaw, found]) => (found ? flaw : []));
}

export function subjectOf(step: Step): NonNullable<Step["to"]> {
  return step.to ?? (step.do === "attack" || step.do === "damage" || step.do === "push" ? "target" : "self");
}

/** Whether its player picks cards in hand to lose. */
export function losesFromHand(card: Playable): boolean {
  return stepsIn(card).some((step) => step.do === "lose" && step.fromHand);
}
