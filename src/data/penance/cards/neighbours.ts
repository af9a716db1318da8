import { worldActor } from "../../../platform/documents";
import type { Field } from "../../../rules/penance/board/field";
import { placed } from "../../../rules/penance/board/areas";
import { partsOf, stepsIn, type Card } from "../../../rules/penance/cards/card";
import type { Neighbour } from "../../../rules/penance/cards/card-state";
import { hasDeck } from "../../../rules/penance/cards/piles";
import type { Step, Trait } from "../../../rules/penance/cards/vocabulary";
import { isFighter } from "../../../rules/penance/fighters";
import type { PenancePiece } from "../../../rules/penance/state";
import { ActorIndex } from "../../actor-index";
import { centreOf, hexesAlong, hexesBetween, isWithPlayers, viewedSceneId } from "../../map";
import { pilotsGrow } from "../../settings";
import { isUnit, isWrecked, type Unit } from "../../world";
import { actingToken, fieldOn, footingOf, placeOf } from "../board/places";
import { auras, aurasOn, watchfulCaskets } from "../growth/presence";
import { definitionsFor } from "./decks";
import { readTraits } from "./marks";

// Who stands near whom, for the cards and traits that ask. A fight without any measures nothing.

type Token = TokenDocument.Implementation;

/** Those that a command names first: who acts, and on whom. */
const PRINCIPALS = 2;

function hasTraitsOrCards(piece: PenancePiece): boolean {
  if (piece.kind === "pilot") return piece.qualities.some(({ traits }) => traits.length > 0);
  if (!isFighter(piece)) return false;
  const { traits, effects, weapons } = piece;
  return (
    hasDeck(piece) ||
    [traits, effects, ...weapons.map((weapon) => weapon.traits)].some(({ length }) => length > 0)
  );
}

/** The same pieces, with the neighbours and the footing of each unit that could be asked about them. */
export function withNeighbours(pieces: PenancePiece[], sceneId = viewedSceneId()): PenancePiece[] {
  const given = auras();
  if (given.length === 0 && !pieces.some(hasTraitsOrCards)) return pieces;
  const principals = pieces.filter(isFighter).slice(0, PRINCIPALS);
  const piloted = pieces.flatMap((piece) =>
    piece.kind === "pilot" && hasTraitsOrCards(piece) ? piece.casket : [],
  );
  const crowds = new Map<Scene.Implementation, Stander[]>();
  let field: Field | null = null;
  return pieces.map((piece) => {
    if (
      !isFighter(piece) ||
      !(principals.includes(piece) || hasTraitsOrCards(piece) || piloted.includes(piece.id))
    )
      return piece;
    const actor = worldActor(piece.id);
    const token = actor && actingToken(actor, sceneId);
    const scene = token?.parent;
    if (!token || !scene) return piece;
    if (!crowds.has(scene)) crowds.set(scene, standersOn(scene));
    const neighbours = neighboursOf(standerFor(token, piece.id), crowds.get(scene) ?? [], scene);
    const traits = [...piece.traits, ...aurasOn(neighbours, given)];
    const footing = footingOf(token);
    const sited = { ...piece, traits, neighbours, ...(footing && { footing }) };
    if (!principals.includes(piece)) return sited;
    field ??= fieldOn(scene);
    const place = placeOf(token);
    return field?.board.id === scene.uuid && place
      ? { ...sited, neighbours: placed(field, place, neighbours) }
      : sited;
  });
}

interface Stander {
  id: string;
  token: Token;
  centre: { x: number; y: number };
  side: boolean;
  isSmall: boolean;
  faction: Neighbour["faction"];
}

function standerFor(token: Token, id: string): Stander {
  const isSmall = token.width <= 1 && token.height <= 1;
  const faction = token.actor?.isType("casket") ? token.actor.system.deck.recipe.faction : "";
  return { id, token, centre: centreOf(token), side: isWithPlayers(token), isSmall, faction };
}

/** A hidden token is left out, as a card that found it would give it away. */
function standersOn(scene: Scene.Implementation): Stander[] {
  return scene.tokens.contents.flatMap((token) => {
    const { actor, hidden } = token;
    return !hidden && isUnit(actor) && !isWrecked(actor) ? standerFor(token, actor.uuid) : [];
  });
}

function neighboursOf(self: Stander, crowd: Stander[], scene: Scene.Implementation): Neighbour[] {
  const all = crowd
    .filter(({ id }) => id !== self.id)
    .map(({ id, token, centre, side, isSmall, faction }) => ({
      id,
      ...(faction && { faction }),
      ally: side === self.side,
      hexes:
        isSmall && self.isSmall
          ? hexesAlong(scene, [self.centre, centre])
          : (hexesBetween(self.token, token) ?? 0),
    }));
  // Of a unit's several tokens, the nearest counts.
  return [...new Map(all.sort((a, b) => b.hexes - a.hexes).map((one) => [one.id, one])).values()].reverse();
}

const marked = new ActorIndex(
  (actor) =>
    isUnit(actor) &&
    (actor.system.effects.length > 0 ||
      actor.system.counters.seeds > 0 ||
      (actor.isType("casket") && actor.system.hasDeck)),
);

function hearsOfFalls(parts: { steps?: Step[]; traits?: Trait[] }): boolean {
  return partsOf(parts).some(
    (part) => "on" in part && (part.on === "allyDestroyed" || part.on === "enemyDestroyed"),
  );
}

/** Whether what befalls another unit can concern this one. */
function isWatching(actor: Unit): boolean {
  const { effects, counters } = actor.system;
  if (counters.seeds > 0 || effects.some(({ traits }) => hearsOfFalls({ traits: readTraits(traits) })))
    return true;
  if (!actor.isType("casket")) return false;
  const coversAllies = ({ kind, target }: Card): boolean => kind === "reaction" && target !== "self";
  return Object.values(definitionsFor(actor)).some(
    (card) => coversAllies(card) || hearsOfFalls({ traits: card.traits }),
  );
}

/** Whether its next hit, or one that waits on it, spreads to those beside the victim. */
function splashes({ system }: Unit): boolean {
  const sources = [...system.effects, ...system.waiting.flatMap(({ strike }) => strike?.riders ?? [])];
  return sources.some(({ traits }) =>
    stepsIn({ traits: readTraits(traits) }).some(({ to }) => to === "splash"),
  );
}

function everyoneAround(unit: Unit, sceneId: string): string[] {
  const scene = actingToken(unit, sceneId)?.parent;
  return scene ? standersOn(scene).map(({ id }) => id) : [];
}

/** The units that can have a part in a hit on these, unnamed: who struck or marked them, and who could step in. */
export function bystanders(named: readonly string[], sceneId = viewedSceneId()): string[] {
  const units = named.map(worldActor).filter(isUnit);
  const involved = units.flatMap(({ system }) => [
    ...system.waiting.flatMap(({ strike, attacker }) => (strike || pilotsGrow() ? attacker : [])),
    ...system.effects.map(({ source }) => source),
  ]);
  involved.push(...units.filter(splashes).flatMap((unit) => everyoneAround(unit, sceneId)));
  const watchers = [...marked.actors.filter(isUnit).filter(isWatching), ...watchfulCaskets()];
  const scenes = watchers.length > 0 ? units.flatMap((unit) => actingToken(unit, sceneId)?.parent ?? []) : [];
  const present = watchers.filter((watcher) => {
    const token = actingToken(watcher, scenes[0]?.id ?? sceneId);
    return token?.parent && !token.hidden && scenes.includes(token.parent);
  });
  return [...new Set([...involved, ...present.map(({ uuid }) => uuid)])].filter(
    (uuid) => uuid && !named.includes(uuid),
  );
}
