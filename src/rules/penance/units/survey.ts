import { distance, hexOf, type Hex } from "../../core/hex";
import type { Place } from "../board/board";
import { areEnemies, type Field } from "../board/field";
import { situationOn } from "../board/situation";
import { occasionFor, type Occasion } from "../cards/occasion";
import { PLAIN_SITUATION } from "../combat/attack-plan";
import type { Situation } from "../combat/schemas";
import { fighterIn } from "../fighters";
import type { Fighter, PenanceState } from "../state";

/** A unit, where it stands. */
export interface Presence {
  unit: Fighter;
  place: Place;
  hex: Hex;
}

/** The battlefield as one unit sees it, at one moment. */
export interface Survey {
  state: PenanceState;
  field: Field;
  self: Presence;
  /** Wrecks too, but nobody who is hidden. */
  others: Presence[];
}

function presencesOn(state: PenanceState, { places }: Field): Presence[] {
  return places.flatMap((place) => {
    const unit = fighterIn(state, place.unit);
    return unit ? { unit, place, hex: hexOf(place.at) } : [];
  });
}

/** Null unless the unit is on the field. `unseen` are units that it must act as if it did not know of. */
export function surveyOf(
  state: PenanceState,
  field: Field,
  id: string,
  unseen: readonly string[] = [],
): Survey | null {
  const all = presencesOn(state, field);
  const self = all.find(({ unit }) => unit.id === id);
  const others = all.filter(
    ({ unit, place }) => unit.id !== id && !place.hidden && !unseen.includes(unit.id),
  );
  return self ? { state, field, self, others } : null;
}

export function isStanding({ unit }: Presence): boolean {
  return unit.hp > 0;
}

export function enemiesIn({ self, others }: Survey): Presence[] {
  return others.filter((other) => isStanding(other) && areEnemies(self.place, other.place));
}

export function alliesIn({ self, others }: Survey): Presence[] {
  return others.filter((other) => isStanding(other) && !areEnemies(self.place, other.place));
}

/** All that the field and the turn so far say of an attack by one unit on another. */
export function situationBetween(field: Field, attacker: Presence, target: Presence): Situation {
  return {
    ...PLAIN_SITUATION,
    ...situationOn(field, attacker.place, target.place),
    attackerMoved: attacker.unit.turn.moved,
    defenderMoved: target.unit.turn.moved,
  };
}

/** What a card's requirements are read against: the field as it is now, and not as the turn began. */
export function occasionIn({ state, self, others }: Survey, other?: Presence): Occasion {
  const neighbours = others.filter(isStanding).map(({ unit, place, hex }) => ({
    id: unit.id,
    hexes: distance(self.hex, hex),
    ally: !areEnemies(self.place, place),
  }));
  const toward = other && { other: other.unit, range: distance(self.hex, other.hex) };
  return occasionFor(state, { ...self.unit, neighbours }, toward);
}
