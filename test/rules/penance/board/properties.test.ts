import fc from "fast-check";
import { expect, it } from "vitest";
import { DIRECTIONS, edgeOf, hexesWithin, hexOf, keyOf, step, traces } from "../../../../src/rules/core/hex";
import { groundAt, isOnBoard } from "../../../../src/rules/penance/board/board";
import { fieldOf } from "../../../../src/rules/penance/board/field";
import { boardIn, fieldIn, placeIn, placesIn } from "../../../../src/rules/penance/board/on-board";
import { pathOf, reach } from "../../../../src/rules/penance/board/paths";
import { canSee } from "../../../../src/rules/penance/board/sight";
import { TERRAINS } from "../../../../src/rules/penance/board/terrain";
import { isUnbroken } from "../../../../src/rules/penance/board/walking";
import { CASKET_CLASSES } from "../../../../src/rules/penance/combat/casket-tables";
import { gaitOf } from "../../../../src/rules/penance/combat/movement";
import { Luck } from "../../../../tools/simulate/luck";
import { Game, newCasket, without } from "../game";
import { expectCarriedOut, sendChecked } from "../properties";
import { boardWith, gameOn, ofClass, placeAt, RADIUS } from "./field";

const RUNS = { seed: 15, numRuns: 150 };

const within = (radius: number) => fc.constantFrom(...hexesWithin({ q: 0, r: 0 }, radius));
const direction = fc.constantFrom(...DIRECTIONS);
const paint = fc.record({
  terrain: fc.constantFrom(...TERRAINS),
  level: fc.constantFrom(0, 0, 0, -2, -1, 1, 2),
});
const fence = fc.record({ move: fc.boolean(), sight: fc.constantFrom("open", "limited", "blocked") });
const edge = fc.tuple(within(4), direction).map(([hex, way]) => edgeOf(hex, step(hex, way)));
const boards = fc
  .tuple(
    fc.dictionary(within(4).map(keyOf), paint, { maxKeys: 30, size: "max" }),
    fc.dictionary(edge, fence, { maxKeys: 8 }),
  )
  .map(([painting, fences]) => boardWith(painting, fences));

it("sight is the same from both ends, along unbroken traces", () => {
  const pairs = fc.array(fc.tuple(within(RADIUS), within(RADIUS)), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(boards, pairs, (board, ends) => {
      const field = fieldOf(board, []);
      const isSound = ([a, b]) =>
        canSee(field, a, b) === canSee(field, b, a) &&
        (keyOf(a) === keyOf(b) || traces(a, b).every((trace) => isUnbroken([a, ...trace, b])));
      expect(ends.filter((pair) => !isSound(pair))).toEqual([]);
    }),
    RUNS,
  );
});

it("a path within reach is allowed, and costs just what is paid for it", () => {
  fc.assert(
    fc.property(
      boards,
      fc.constantFrom(...CASKET_CLASSES),
      fc.boolean(),
      fc.nat(),
      (board, name, limps, choice) => {
        const casket = { ...ofClass(name), threads: limps ? without(3) : without() };
        const game = gameOn({}, "2,0", { casket, others: [board] });
        const search = { gait: gaitOf(game.state, game.casket), budget: casket.sp };
        const routes = reach(fieldIn(game.state), placeIn(game.state, "casket"), search).slice(1);
        const route = routes[choice % routes.length];
        if (!route) return;
        const move = {
          type: "move",
          actor: "casket",
          hexes: 1,
          route: [hexOf("0,0"), ...pathOf(route)],
        } as const;
        expect(game.send(move, ({ count }) => Array(count).fill(1)).ok).toBe(true);
        expect(game.event("spSpent").amount).toBe(route.cost);
      },
    ),
    RUNS,
  );
});

it("no push leaves two units on one hex, or one in a wall or off the board", () => {
  const crowd = fc.uniqueArray(within(2).map(keyOf), { minLength: 6, maxLength: 12 });
  const shoves = fc.array(fc.tuple(fc.nat(), fc.nat(), direction), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(boards, crowd, shoves, fc.infiniteStream(fc.nat()), (board, keys, attempts, luck) => {
      const ids = keys.filter((key) => !groundAt(board, hexOf(key)).impassable);
      const game = new Game({
        others: [board, ...ids.flatMap((key) => [newCasket(key), placeAt(key, key)])],
      });
      const roll = ({ count, sides }) => Array.from({ length: count }, () => 1 + (luck.next().value % sides));
      for (const [a, b, way] of attempts) {
        const [casket, target] = [ids[a % ids.length], ids[b % ids.length]];
        game.send({ type: "shove", casket, target, direction: step({ q: 0, r: 0 }, way) }, roll, {
          forced: true,
        });
        const [now, taken] = [boardIn(game.state), placesIn(game.state).map(({ at }) => at)];
        expect(new Set(taken).size).toBe(ids.length);
        expect(
          taken.map(hexOf).filter((hex) => !isOnBoard(now, hex) || groundAt(now, hex).impassable),
        ).toEqual([]);
      }
    }),
    { ...RUNS, numRuns: 60 },
  );
});

it("painting, ageing and shoves leave every piece sound, and undo exactly", () => {
  const done = new Set<string>();
  const commands = fc.oneof(
    fc.tuple(within(2), paint, fc.nat(2)).map(([hex, what, rounds]) => ({
      type: "paint",
      board: "board",
      hexes: [hex],
      paint: { ...what, rounds },
    })),
    fc.constant({ type: "ageTerrain", board: "board" }),
    fc.constant({ type: "shove", casket: "casket", target: "foe" }),
  );
  fc.assert(
    fc.property(fc.array(commands, { minLength: 8 }), fc.nat(), (sent, seed) => {
      const [game, luck] = [gameOn({}, "1,0"), new Luck(seed)];
      for (const command of sent) sendChecked(game, command, luck, done, true);
    }),
    { ...RUNS, numRuns: 20 },
  );
  expectCarriedOut("board/properties", done);
});
