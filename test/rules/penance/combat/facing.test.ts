import { describe, expect, it } from "vitest";
import { nearestFacing, sidesTurned, sideToward } from "../../../../src/rules/penance/combat/facing";

type Hex = [column: number, row: number];

const GRIDS = [
  { name: "odd rows", flatTopped: false, shifted: 1 },
  { name: "even rows", flatTopped: false, shifted: 0 },
  { name: "odd columns", flatTopped: true, shifted: 1 },
  { name: "even columns", flatTopped: true, shifted: 0 },
];

describe.each(GRIDS)("on hexes in $name", ({ flatTopped, shifted }) => {
  const facings = [0, 60, 120, 180, 240, 300].map((degrees) => (flatTopped ? degrees : degrees + 30));

  /** `size` is the distance between neighbouring centres. */
  function centre([column, row]: Hex, size: number) {
    const [line, place] = flatTopped ? [column, row] : [row, column];
    const across = Math.round((line * 1.5 + 1) * (size / Math.sqrt(3)));
    const along = Math.round((place + (line % 2 === shifted ? 1 : 0.5)) * size);
    return flatTopped ? { x: across, y: along } : { x: along, y: across };
  }

  /** The neighbour that a token with the nth of the facings looks at: clockwise, from down or down-left. */
  function step([column, row]: Hex, way: number): Hex {
    const shift = (flatTopped ? column : row) % 2 === shifted ? 1 : 0;
    const steps = flatTopped
      ? [
          [0, 1],
          [-1, shift],
          [-1, shift - 1],
          [0, -1],
          [1, shift - 1],
          [1, shift],
        ]
      : [
          [shift - 1, 1],
          [-1, 0],
          [shift - 1, -1],
          [shift, -1],
          [1, 0],
          [shift, 1],
        ];
    const [right, down] = steps[way % 6];
    return [column + right, row + down];
  }

  /** The sides on which a path's end lies as the path is turned through all six, each of its steps given from the front. */
  function expectSides(path: number[], expected: number[]) {
    for (const size of [50, 75, 100, 133]) {
      for (const home of [
        [10, 10],
        [11, 11],
        [12, 15],
        [17, 12],
      ] as Hex[]) {
        facings.forEach((facing, front) => {
          const sides = [0, 1, 2, 3, 4, 5].map((turned) => {
            const end = path.reduce((hex, way) => step(hex, front + turned + way), home);
            return sideToward(centre(home, size), facing, centre(end, size));
          });
          expect(sides, `size ${size}, from ${home.join()}, facing ${facing}`).toEqual(expected);
        });
      }
    }
  }

  it("the six neighbours are sides 1 to 6, clockwise from each facing", () => {
    expectSides([0], [1, 2, 3, 4, 5, 6]);
  });

  it("a distant hex is on the side that its line crosses", () => {
    expectSides([0, 0, 0, 0, 0], [1, 2, 3, 4, 5, 6]);
    expectSides([0, 0, 0, 0, 1, 1, 1], [1, 2, 3, 4, 5, 6]);
    expectSides([0, 0, 0, 1, 1, 1, 1], [2, 3, 4, 5, 6, 1]);
  });

  it("a line through a corner is on the side nearer the front", () => {
    expectSides([0, 1], [1, 2, 3, 5, 6, 1]);
    expectSides([0, 1, 0, 1, 0, 1], [1, 2, 3, 5, 6, 1]);
  });

  it("a token settles on the nearest side", () => {
    for (const off of [-29, 0, 29, 360, -720]) {
      expect(facings.map((facing) => nearestFacing(facing + off, flatTopped))).toEqual(facings);
    }
  });
});

it("a unit in the same hex is to the front", () => {
  expect(sideToward({ x: 5, y: 5 }, 120, { x: 5, y: 5 })).toBe(1);
});

it("a turn goes the shorter way round", () => {
  expect([
    sidesTurned(300, 0),
    sidesTurned(30, 270),
    sidesTurned(60, 420),
    Math.abs(sidesTurned(0, 180)),
  ]).toEqual([1, -2, 0, 3]);
});
