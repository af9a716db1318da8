import type { Rolling } from "../../core/dice";
import { allHold } from "../cards/occasion";
import type { PenancePlay } from "../play";
import type { Support } from "../state";
import { needsTarget, picksEnemy, type BehaviourCard, type Movement, type Order } from "./behaviour";
import { cardNamed, drawForTurn, takeDrawn } from "./behaviour-deck";
import { APPROACH, bestIntent, intentOf, unaimed, weaponCard, type Intent } from "./intent";
import { responseTo } from "./orders";
import { playIntent, type Look } from "./play-behaviour";
import { occasionIn, type Presence } from "./survey";
import type { Motive } from "./targets";

declare module "../events" {
  interface PenanceEvents {
    /** What a unit sets out to do, and why. */
    intended: {
      /** "" where it only approaches. */
      card: string;
      /** The drawn card whose condition failed, or "". */
      inPlaceOf: string;
      order: Order | "";
      target: string;
      motive: Motive | "";
      movement: Movement;
    };
    /** `card` is the one whose condition failed, or "". */
    idled: { card: string };
  }
}

/** What the GM has settled for the unit. */
export interface Instructions {
  card?: BehaviourCard;
  target?: Presence;
}

/** A whole turn of a unit that is not a casket. `between` follows each card. */
export function* takeUnitTurn(
  play: PenancePlay,
  look: Look,
  instructions: Instructions,
  between: () => Rolling<void>,
): Rolling<void> {
  const { unit } = look();
  function* pursue(intent: Intent | null, why: { inPlaceOf?: string; order?: Order } = {}): Rolling<void> {
    const { inPlaceOf = "", order = "" } = why;
    if (!intent) {
      play.emit({ type: "idled", actor: unit.id, card: inPlaceOf });
      return;
    }
    const { card, choice } = intent;
    play.emit({
      type: "intended",
      actor: unit.id,
      card: card === APPROACH ? "" : card.name,
      inPlaceOf,
      order,
      target: choice?.target.unit.id ?? "",
      motive: choice?.motive ?? "",
      movement: card.move,
    });
    yield* playIntent(play, look, intent);
    yield* between();
  }

  const { order, orderTarget } = unit.conduct;
  const response = order && !instructions.card ? responseTo(unit, order) : null;
  Object.assign(unit.conduct, { order: "", orderTarget: "" });
  if (instructions.card) {
    const { card, target } = instructions;
    while (takeDrawn(unit) !== undefined);
    yield* pursue(intentOf(look(), { ...card, when: [] }, aimFor(card, target)));
  } else if (order && response) {
    yield* pursue(obeying(look, response, orderTarget), { order });
  } else if (unit.behaviour.cards.length === 0) {
    yield* pursue(intentOf(look(), weaponCard(unit), instructions.target));
  } else {
    yield* drawForTurn(unit);
    // Its own damage can cost it a card that it had drawn, and a rebirth all of them.
    for (let name = takeDrawn(unit); name !== undefined; name = unit.hp > 0 ? takeDrawn(unit) : undefined) {
      const drawn = cardNamed(unit, name);
      const intent = drawn && intentOf(look(), drawn, aimFor(drawn, instructions.target));
      yield* intent ? pursue(intent) : pursue(secondThought(look, unit), { inPlaceOf: name });
    }
  }
}

/** A chosen target is for the cards that pick an enemy. */
function aimFor(card: BehaviourCard, target?: Presence): Presence | undefined {
  return picksEnemy(card) && needsTarget(card) ? target : undefined;
}

/** A boss whose deck is its HP plays what it draws, or nothing. */
function secondThought(look: Look, unit: Support): Intent | null {
  if (unit.behaviour.deckIsHp) return null;
  return bestIntent(look()) ?? (unit.move > 0 ? intentOf(look(), APPROACH) : null);
}

/** An order whose target has since fallen is carried out on whomever the unit would pick. */
function obeying(look: Look, response: BehaviourCard, targetId: string): Intent | null {
  const outlook = look();
  const target = outlook.others.find(({ unit }) => unit.id === targetId && unit.hp > 0);
  if (!needsTarget(response)) return unaimed(outlook, response);
  return intentOf(
    outlook,
    response,
    allHold(response.when, occasionIn(outlook, target)) ? target : undefined,
  );
}
