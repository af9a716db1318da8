import { distance, hexOf } from "../../src/rules/core/hex";
import { placed } from "../../src/rules/penance/board/areas";
import { fieldIn } from "../../src/rules/penance/board/on-board";

/** Tells each unit on the map who stands near it, and what auras reach it. Those first among `pieces` are told where. */
export function withNeighbours(state, pieces: string[]) {
  const field = fieldIn(state);
  const principals = pieces.filter((id) => ["casket", "support"].includes(state[id]?.kind)).slice(0, 2);
  const units = field.places.map((own) => {
    const neighbours = field.places
      .filter((other) => other !== own && !other.isWreck)
      .map(({ unit, team, at }) => ({
        id: unit,
        ally: team === own.team,
        hexes: distance(hexOf(own.at), hexOf(at)),
      }))
      .sort((a, b) => b.hexes - a.hexes)
      .reverse();
    const traits = neighbours
      .filter(({ ally }) => ally)
      .flatMap(({ id, hexes }) => aurasOf(state, id).filter(({ within }) => hexes <= within));
    const told = principals.includes(own.unit) ? placed(field, own, neighbours) : neighbours;
    return [own.unit, { ...state[own.unit], traits, neighbours: told }];
  });
  return { ...state, ...Object.fromEntries(units) };
}

function aurasOf(state, giver: string) {
  const { qualities = [] } = Object.values(state).find(({ casket }) => casket === giver) ?? {};
  return qualities
    .filter(({ aura }) => aura)
    .map(({ key, kind, name, aura }) => ({ id: `aura ${key}`, source: kind, name, giver, ...aura }));
}
