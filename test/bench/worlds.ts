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
