import { TERRAINS } from "../../src/rules/penance/board/terrain";
import { armedCrew, weapon } from "../fixtures/battlefield";
import { cornerOf, onHex } from "../fixtures/terrain";
import { casket, crew, idOf, scene, token, uuidOf, world } from "../fixtures/worlds";

export const FOES = Array.from({ length: 20 }, (_, index) => `Foe${index}`);
/** It can take a thousand hits. */
export const BULWARK = uuidOf("Bulwark");

/** Half of its actors are caskets, with their ten threads, and half their pilots. Every message is a hit's message. */
export function worldOfSize(actors: number, messages: number) {
  const crews = actors / 2 - 1;
  const bulwark = casket("Bulwark", [1], { hp: { value: 9000, max: 9000 } });
  const crewed = Array.from({ length: crews }, (_, index) => crew(index + 1, {}, [(index % 4) + 1]));
  return world([bulwark, casket("Enemy"), ...crewed.flat()], {
    scenes: [
      scene([
        { ...token("Bulwark", "Bulwark"), actorLink: true },
        ...FOES.map((name) => token(name, "Enemy")),
      ]),
    ],
    messages: Array.from({ length: messages }, (_, index) =>
      hitMessage(index + 1, `Casket${(index % crews) + 1}`),
    ),
  });
}

/** Unlinked tokens of one casket, in rows. */
export function horde(size: number) {
  const names = Array.from({ length: size }, (_, index) => `Foe${index}`);
  const tokens = names.map((name, index) => ({
    ...token(name, "Enemy"),
    x: 1000 + (index % 20) * 100,
    y: 800 + Math.floor(index / 20) * 100,
  }));
  return {
    world: world([casket("Enemy")], { scenes: [scene(tokens)] }),
    targets: names.map((name) => `Scene.${idOf("Field")}.Token.${idOf(name)}`),
  };
}

function hitMessage(sequence: number, name: string) {
  const actor = uuidOf(name);
  return {
    _id: idOf(`Hit${sequence}`),
    type: "action",
    author: "sandboxGamemastr",
    timestamp: sequence,
    system: {
      command: "damage",
      sequence,
      events: [{ type: "hit", actor, amount: 3, hp: 41, critical: false, source: "damage" }],
      changes: [{ kind: "counter", actor, field: "hp", amount: -3 }],
      faces: [{ actor, name, img: "", hidden: false }],
      writes: [{ actor, stamp: "earlier" }],
    },
  };
}

const SPACING = 4;
export const RANGE = 12;

/** A Scout and 19 enemies on `side` × `side` hexes. Every fourth hex each way has a region round it, and a wall. */
export function mapOfSize(side: number) {
  const across = Math.floor(side / SPACING);
  const spots = Array.from({ length: across ** 2 }, (_, n) => {
    const q = 2 + (n % across) * SPACING;
    return cornerOf(q, 2 + Math.floor(n / across) * SPACING - q / 2);
  });
  const regions = spots.map(({ x, y }, n) => ({
    _id: idOf(`Patch${n}x`),
    name: "Patch",
    shapes: [{ type: "circle", x: x + 58, y: y + 50, radius: 120 }],
    behaviors: [
      { _id: idOf("Terrain"), type: "terrain", system: { terrain: TERRAINS[n % TERRAINS.length] } },
    ],
  }));
  const walls = spots.map(({ x, y }, n) => ({ _id: idOf(`Wall${n}x`), c: [x, y + 200, x + 150, y + 200] }));
  const foes = Array.from({ length: 19 }, (_, n) => {
    const q = 4 + (n % 5) * 5;
    const unlinked = { actorId: idOf("Enemy"), actorLink: false };
    return onHex(`Foe${n}x`, q, 5 + Math.floor(n / 5) * 6 - Math.ceil(q / 2), 0, unlinked);
  });
  const size = { width: Math.round(side * 86.6 + 29), height: side * 100 - 50, padding: 0 };
  const map = { ...size, grid: { type: 4, size: 100, distance: 1 }, regions, walls };
  return world(
    [
      ...armedCrew(1, { class: "scout", sp: { value: 6 } }, [weapon("Bow", { range: RANGE })]),
      casket("Enemy"),
    ],
    {
      scenes: [{ ...scene([onHex("Casket1", 16, 8), ...foes]), ...map }],
    },
  );
}
