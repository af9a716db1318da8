import { pickUnseen, type Rolling } from "../../core/dice";
import type { PenancePlay } from "../play";
import type { Support } from "../state";
import type { BehaviourCard } from "./behaviour";

declare module "../events" {
  interface PenanceEvents {
    /** `swapped` is how many of the phase's cards replaced older ones, in a deck that is HP. */
    phaseBegan: { phase: number; name: string; swapped: number };
    reborn: { name: string; hp: number };
  }
}

function copiesOf(cards: readonly BehaviourCard[]): string[] {
  return cards.flatMap(({ name, copies }) => Array.from({ length: copies }, () => name));
}

/** One pile less one card for each of another. */
function less(pile: readonly string[], taken: readonly string[]): string[] {
  const left = [...pile];
  for (const name of taken) if (left.includes(name)) left.splice(left.indexOf(name), 1);
  return left;
}

function unlocked({ behaviour, conduct }: Support): string[] {
  return copiesOf(behaviour.cards.filter(({ phase }) => phase <= conduct.phase));
}

/** The cards that it can still come to play. */
export function liveCards(unit: Support): string[] {
  return less(unlocked(unit), [...unit.conduct.gone, ...unit.conduct.lost]);
}

export function deckOf(unit: Support): string[] {
  return less(liveCards(unit), [...unit.conduct.drawn, ...unit.conduct.played]);
}

export function cardNamed({ behaviour }: Support, name: string): BehaviourCard | undefined {
  return behaviour.cards.find((card) => card.name === name);
}

function pickFrom({ id }: Support, names: readonly string[]): Rolling<string> {
  return pickUnseen(id, "behaviour", names, (name) => name);
}

/** The top card, after a reshuffle if need be. Null if every card is drawn or lost. */
function* topCard(unit: Support): Rolling<string | null> {
  if (deckOf(unit).length === 0) unit.conduct.played = [];
  const deck = deckOf(unit);
  return deck.length > 0 ? yield* pickFrom(unit, deck) : null;
}

/** Draws a turn's cards, unless they are drawn. */
export function* drawForTurn(unit: Support): Rolling<void> {
  while (unit.conduct.drawn.length < unit.behaviour.cardsATurn) {
    const name = yield* topCard(unit);
    if (name === null) return;
    unit.conduct.drawn.push(name);
  }
}

/** Discards the next drawn card, and gives its name. */
export function takeDrawn({ conduct }: Support): string | undefined {
  const name = conduct.drawn.shift();
  if (name !== undefined) conduct.played.push(name);
  return name;
}

/** Takes every copy of a card out of the game. */
export function retireCard({ conduct }: Support, card: BehaviourCard): void {
  conduct.played = conduct.played.filter((name) => name !== card.name);
  conduct.gone.push(...copiesOf([card]));
}

/** Brings a unit's cards and phase into line with its HP, however that has changed. */
export function* followHp(play: PenancePlay, unit: Support): Rolling<void> {
  const { behaviour, conduct } = unit;
  if (behaviour.deckIsHp) yield* matchHp(unit);
  for (const [index, { name, at }] of behaviour.phases.entries()) {
    const phase = index + 2;
    if (phase <= conduct.phase || unit.hp > at || unit.hp === 0) continue;
    conduct.phase = phase;
    const swapped = behaviour.deckIsHp ? yield* swapIn(unit) : 0;
    play.emit({ type: "phaseBegan", actor: unit.id, phase, name, swapped });
  }
}

function* matchHp(unit: Support): Rolling<void> {
  const { conduct } = unit;
  // With no card left to choose among, no pick is needed.
  if (unit.hp === 0)
    Object.assign(conduct, { lost: [...conduct.lost, ...liveCards(unit)], drawn: [], played: [] });
  while (liveCards(unit).length > unit.hp) {
    const name = (yield* topCard(unit)) ?? conduct.drawn.pop();
    if (name === undefined) return;
    conduct.lost.push(name);
  }
  while (liveCards(unit).length < unit.hp && conduct.lost.length > 0)
    conduct.lost = less(conduct.lost, [yield* pickFrom(unit, conduct.lost)]);
}

/** The new phase's cards replace random ones of the earliest phase, as many as fit, and the deck is shuffled. */
function* swapIn(unit: Support): Rolling<number> {
  const { conduct } = unit;
  const phaseOf = (name: string): number => cardNamed(unit, name)?.phase ?? 1;
  const arrivals = liveCards(unit).filter((name) => phaseOf(name) === conduct.phase).length;
  const fitting = Math.min(arrivals, unit.hp);
  conduct.played = [];
  while (liveCards(unit).length > unit.hp) {
    const live = liveCards(unit);
    const earliest = Math.min(...live.map(phaseOf));
    const name = yield* pickFrom(
      unit,
      live.filter((one) => phaseOf(one) === earliest),
    );
    if (!deckOf(unit).includes(name)) conduct.drawn = less(conduct.drawn, [name]);
    conduct.gone.push(name);
  }
  return fitting;
}

/** At its first 0 HP a unit with a rebirth stands up. A deck that is HP keeps its last phase's cards, and `followHp` adds others. */
export function riseAgain(play: PenancePlay, unit: Support): void {
  const { behaviour, conduct } = unit;
  if (unit.hp > 0 || conduct.reborn || !behaviour.rebirth) return;
  conduct.reborn = true;
  unit.hp = Math.min(behaviour.rebirth.hp, unit.maxHp);
  play.emit({ type: "reborn", actor: unit.id, name: behaviour.rebirth.name, hp: unit.hp });
  const last = behaviour.phases.at(-1);
  const phase = behaviour.phases.length + 1;
  if (last && conduct.phase < phase)
    play.emit({ type: "phaseBegan", actor: unit.id, phase, name: last.name, swapped: 0 });
  conduct.phase = phase;
  if (!behaviour.deckIsHp) return;

  const finale = copiesOf(behaviour.cards.filter((card) => card.phase === phase));
  const gone = conduct.gone.filter((name) => !finale.includes(name));
  Object.assign(conduct, { drawn: [], played: [], gone, lost: less(unlocked(unit), [...gone, ...finale]) });
}
