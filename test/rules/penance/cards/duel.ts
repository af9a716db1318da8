import { expect } from "vitest";
import * as v from "valibot";
import { CARD, type Card } from "../../../../src/rules/penance/cards/card";
import { noDeck, type DeckCard } from "../../../../src/rules/penance/cards/card-state";
import { cardsIn } from "../../../../src/rules/penance/cards/piles";
import { PLAIN_SITUATION } from "../../../../src/rules/penance/combat/attack-plan";
import type { PenanceEvent } from "../../../../src/rules/penance/events";
import { DEFAULT_OPTIONS, type PenanceOptions } from "../../../../src/rules/penance/options";
import type { Casket, PenancePiece, PenanceState } from "../../../../src/rules/penance/state";
import { readLibrary } from "../../../../tools/builder/cards";
import { newCasket } from "../../../../tools/simulate/pieces";
import { penanceRules, Session } from "../../session";

export const LIBRARY = readLibrary();

const FILLER = "universal/wardens-pivot";
const HELD = { weapon: ["primary", "right"], shield: ["offhand", "left"] };

/** A card that is not in the library, as it would be written there. */
export function written(key: string, card: Partial<v.InferInput<typeof CARD>>): Card {
  return { key, set: "", ...v.parse(CARD, { name: key, kind: "utility", ...card }) };
}

type Held = string | Card;

/** A casket of 30 cards: these in hand, each with its key for an id, and the rest universal ones in the deck. */
export function holding(
  id: string,
  hand: Held[],
  fields: Partial<Casket> & { faction?: string; lost?: number } = {},
) {
  const { faction = "", lost = 0, ...rest } = fields;
  const held = hand.map((card) => (typeof card === "string" ? LIBRARY.cards[card] : card));
  const all = [...held, ...Array.from({ length: 30 - held.length }, () => LIBRARY.cards[FILLER])];
  const cards = all.map(({ key, set }, index) => {
    const [slot, grip] = HELD[LIBRARY.sets[set]?.kind] ?? ["none", "none"];
    const pile = index < held.length ? "hand" : index >= 30 - lost ? "graveyard" : "deck";
    const isFirst = all.findIndex((card) => card.key === key) === index;
    const place = pile === "deck" ? 0 : index + 1;
    return { id: isFirst ? key : String(index), key, pile, place, slot, grip, spent: false } as DeckCard;
  });
  const deck = { ...noDeck(), cards, deal: "kept" as const };
  deck.recipe.faction = faction as never;
  const definitions = Object.fromEntries(all.map((card) => [card.key, card]));
  return newCasket(id, { deck, definitions, hp: 30 - lost, ...rest });
}

/** Attack dice that hit a target number of 5 with no grade. */
export const HITS = "d6:3,3";
export const MISSES = "d6:1,1";
/** So many defence dice that each wound, and do nothing more. */
export const wounds = (count: number) => `d6:${Array.from({ length: count }, () => 3).join(",")}`;

/** Units that play cards at each other. Dice are written as "d6:3,4 d10:7", and every pick takes the first card. */
export class Duel extends Session<PenanceState, PenanceEvent> {
  constructor(pieces: PenancePiece[], options: Partial<PenanceOptions> = {}) {
    const state = structuredClone(Object.fromEntries(pieces.map((piece) => [piece.id, piece])));
    super(state, penanceRules({ ...DEFAULT_OPTIONS, ...options }));
  }

  unit(id: string) {
    return this.state[id] as Casket;
  }

  get a() {
    return this.unit("a");
  }

  get b() {
    return this.unit("b");
  }

  /** Deck, hand, discard and graveyard. */
  piles(id: string) {
    return (["deck", "hand", "discard", "graveyard"] as const)
      .map((pile) => cardsIn(this.unit(id), pile).length)
      .join("/");
  }

  events<Type extends PenanceEvent["type"]>(type: Type) {
    return this.latest.events.filter((event) => event.type === type) as Extract<
      PenanceEvent,
      { type: Type }
    >[];
  }

  /** Gives "" or the reason for which the command is refused. */
  try(command: object, dice = "") {
    const script = dice.split(" ").filter(Boolean);
    const outcome = this.send(command, ({ count, sides, purpose, among }) => {
      if (among) return [1];
      const [die, list = ""] = script.shift()?.split(":") ?? [];
      const faces = list.split(",").map(Number);
      expect(die ? `${faces.length}${die}` : "no dice", `the dice for ${purpose}`).toBe(`${count}d${sides}`);
      return faces;
    });
    expect(script, "dice left over").toEqual([]);
    return outcome.ok ? "" : outcome.refusal.reason;
  }

  do(command: object, dice = "") {
    expect(this.try(command, dice)).toBe("");
  }

  /** The command by which a plays a card at the chassis of b. */
  order(card: string, { situation = {}, ...rest }: Record<string, unknown> = {}) {
    const order = { casket: "a", target: "b", component: "chassis", others: [], pay: [], ...rest };
    return { type: "playCard", card, ...order, situation: { ...PLAIN_SITUATION, ...(situation as object) } };
  }

  play(card: string, dice = "", choices: Record<string, unknown> = {}) {
    this.do(this.order(card, choices), dice);
  }

  /** The command that answers the oldest hit on b. */
  answer(choices: Record<string, unknown> = {}, target = "b") {
    const [{ id: hit, cause }] = this.unit(target).pending;
    return { type: "defend", holder: target, casket: target, target, hit, cause, pay: [], ...choices };
  }

  defend(choices: Record<string, unknown> = {}, dice = "") {
    this.do(this.answer(choices), dice);
  }

  /** Deals the oldest hit on b, as the GM's Apply does. */
  apply(dice = "") {
    const [{ id, hit }] = this.b.pending;
    this.do({ type: "damage", targets: ["b"], hit, answers: { holder: "b", id } }, dice);
  }

  turn(phase: "start" | "end", actor: string, dice = "") {
    this.do({ type: `${phase}Turn`, actor }, dice);
  }
}
