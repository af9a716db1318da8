import { flagged } from "../../../platform/combat";
import type { Data } from "../../../platform/documents";
import { packedUuid, placeTokens, worldCopyOf } from "../../../platform/placing";
import { listed, notify, t } from "../../../platform/text";
import { rowNamed } from "../../../rules/penance/settlement/missions";
import { rollCall, type Recruit } from "../../../rules/penance/settlement/roll-call";
import type { Tier } from "../../../rules/penance/settlement/settlement-tables";
import { centreOf } from "../../map";
import { isUnit, isWrecked } from "../../world";
import { loadTables } from "../tables/tables";
import { markOn, tokensPlacedBy } from "./enemy-marks";
import type { SettlementActor } from "./settlements";

type Token = TokenDocument.Implementation;
type Point = ReturnType<typeof centreOf>;

/** How many of the chosen mission's enemies lie destroyed on the map. */
export function killsFor({ system }: SettlementActor): Record<Tier, number> {
  const fallen = tokensPlacedBy(system.phase.chosen.action).filter(({ actor }) => isWrecked(actor));
  const count = (tier: Tier): number => fallen.filter((token) => markOn(token)?.tier === tier).length;
  return { swarm: count("swarm"), elite: count("elite"), boss: count("boss") };
}

let placing: Promise<unknown> = Promise.resolve();

/** One placing at a time, so that a second finds the tokens of the first. */
export function placeEnemies(town: SettlementActor, scene: Scene.Implementation): Promise<Token[]> {
  const run = (): Promise<Token[]> => place(town, scene);
  const placed = placing.then(run, run);
  placing = placed;
  return placed;
}

async function place(town: SettlementActor, scene: Scene.Implementation): Promise<Token[]> {
  const { offers, chosen } = town.system.phase;
  const offer = offers.find(({ id }) => id === chosen.offer);
  if (!offer) return [];
  const tables = await loadTables();
  const there = tokensPlacedBy(chosen.action).filter(({ parent }) => parent === scene);
  const wanted = rollCall(
    offer,
    rowNamed(tables["enemy-factions"], offer.faction),
    rowNamed(tables["mission-modifiers"], offer.modifier),
  )
    .map((recruit, at) => ({ recruit, at }))
    .filter(({ at }) => !there.some((token) => markOn(token)?.at === at));

  const standAt = standingRoom(scene);
  const tokens: Token[] = [];
  const unknown: string[] = [];
  for (const [name, group] of Map.groupBy(wanted, ({ recruit }) => recruit.name)) {
    const uuid = await packedUuid("bestiary", name);
    const actor = uuid ? await worldCopyOf(uuid) : null;
    if (!actor) {
      unknown.push(name);
      continue;
    }
    const changes = group.map(({ recruit, at }) => {
      const { tier, round, leads } = recruit;
      return {
        ...tokenFor(recruit, actor),
        ...flagged({ enemy: { choice: chosen.action, at, tier, round, leads } }),
        ...standAt(actor.prototypeToken.width),
      };
    });
    tokens.push(...(await placeTokens(scene, actor, changes)));
  }
  if (unknown.length > 0) notify("info", t("Settlement.noStatistics", { names: listed(unknown) }));
  return tokens;
}

function tokenFor({ round, effect }: Recruit, actor: Actor.Implementation): Data {
  const effects = isUnit(actor) && effect ? [...actor.system.effects, effect] : null;
  return { actorLink: false, hidden: round > 0, ...(effects && { delta: { system: { effects } } }) };
}

/** How far from the mustering point, in grid spaces, room is looked for. */
const SPREAD = 12;

/** The middle of a scene's upper half, or of its lower if that is further from the party. Each faces the other. */
function musteringPoint(scene: Scene.Implementation): Point & { rotation: number } {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const x = sceneX + sceneWidth / 2;
  const upper = { x, y: sceneY + sceneHeight * 0.25, rotation: 0 };
  const lower = { x, y: sceneY + sceneHeight * 0.75, rotation: 180 };
  const party = scene.tokens.filter(isOfParty).map(centreOf);
  const room = (point: Point): number => Math.min(...party.map((one) => apart(point, one)));
  return room(lower) > room(upper) ? lower : upper;
}

function isOfParty({ actor, disposition }: Token): boolean {
  return actor?.hasPlayerOwner === true || disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Hands out free places on a scene, from the mustering point outward. Each is a token's top left corner. */
function standingRoom(scene: Scene.Implementation): (width: number) => Point & { rotation: number } {
  const { grid } = scene;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const muster = musteringPoint(scene);
  const steps = Array.from({ length: 2 * SPREAD + 1 }, (_, at) => (at - SPREAD) * grid.size);
  const spaces = steps
    .flatMap((dy) => steps.map((dx) => grid.getCenterPoint({ x: muster.x + dx, y: muster.y + dy })))
    .filter(({ x, y }) => x > sceneX && y > sceneY && x < sceneX + sceneWidth && y < sceneY + sceneHeight)
    .sort((a, b) => apart(a, muster) - apart(b, muster));
  const taken = scene.tokens.map((token) => ({ ...centreOf(token), width: token.width }));

  return (width) => {
    const isFree = (space: Point): boolean =>
      taken.every((other) => apart(space, other) >= (width + other.width - 1.1) * grid.size);
    const { x, y } = spaces.find(isFree) ?? muster;
    taken.push({ x, y, width });
    return {
      x: Math.round(x - grid.sizeX / 2),
      y: Math.round(y - grid.sizeY / 2),
      rotation: muster.rotation,
    };
  };
}
