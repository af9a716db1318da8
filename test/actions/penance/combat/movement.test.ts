import { armedCrew, battlefield, COLUMN, encounter, placed, SOUTH } from "../../../fixtures/battlefield";
import { idOf, uuidOf } from "../../../fixtures/worlds";
import { expect, GENERATIONS, test } from "../../harness";
import { call, CASKET, poseOf, stepCombat, systemOf } from "../../support";

test.override({ world: battlefield(armedCrew(1), [placed("Casket1", 1, SOUTH)], encounter({ Casket1: 6 })) });

for (const generation of GENERATIONS) {
  test(`a move that outruns its SP is taken back, on v${generation}`, async ({ startServer }) => {
    const server = await startServer({ generation });
    const [gm, player] = await Promise.all([
      server.join("Gamemaster"),
      server.join("Player1", { canvas: true }),
    ]);
    await stepCombat(gm, "startCombat");
    await expect.poll(() => systemOf(player, "Casket1", "turn.started")).toMatch(/:1$/);

    // Each move of three hexes can be afforded while the other is unpaid.
    server.freeze(gm);
    for (const row of [4, 7]) {
      await player.evaluate((to) => canvas.scene.tokens.getName("Casket1").move(to, { method: "dragging" }), {
        x: COLUMN,
        y: row * 100,
      });
      await expect.poll(() => poseOf(player, "Casket1")).toMatchObject({ row });
    }
    server.thaw(gm);
    await expect
      .poll(() => player.notifications())
      .toContainEqual(expect.stringContaining("That costs 3 SP, and Casket1 has 2."));
    await expect.poll(() => poseOf(player, "Casket1")).toMatchObject({ row: 4 });
  });
}

const drag = (tab, path: object[], options = {}) =>
  tab.evaluate(
    ([path, options]) =>
      game.scenes.active.tokens.getName("Casket1").move(path, { method: "dragging", ...options }),
    [path, options],
  );

/** Across the column, between rows 1 and 2. */
const buildWall = (gm) =>
  gm.evaluate(
    async (x) =>
      void (await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [x + 40, 200, x + 80, 200] }])),
    COLUMN,
  );

for (const generation of GENERATIONS) {
  test(`a wall stops neither a take-back nor a move that the GM lets through, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation });
    const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
    await buildWall(gm);
    await stepCombat(gm, "startCombat");
    await server.wait(3000);
    await drag(player, [{ x: COLUMN, y: 300 }]);
    expect(await poseOf(player, "Casket1")).toMatchObject({ row: 1 });

    // Round the wall, with SP that has gone by the time that it is paid for.
    server.freeze(player);
    await gm.evaluate(
      async () => void (await game.actors.getName("Casket1").update({ "system.sp.value": 1 })),
    );
    const dragged = drag(player, [
      { x: COLUMN + 87, y: 150 },
      { x: COLUMN, y: 200 },
    ]);
    await server.wait(100);
    server.thaw(player);
    expect(await dragged).toBe(true);
    await server.wait(3000);
    expect(await player.notifications()).toContainEqual(expect.stringContaining("That costs 2 SP"));
    expect(await poseOf(player, "Casket1")).toMatchObject({ row: 1 });

    await gm.evaluate(() => void (foundry.applications.api.DialogV2.confirm = async () => true));
    await drag(gm, [{ x: COLUMN, y: 400 }], { constrainOptions: { ignoreWalls: true } });
    await expect.poll(() => poseOf(player, "Casket1")).toMatchObject({ row: 4 });
  });
}

test("a unit can pass another but not stop on it, unless that one is hidden", async ({ startServer }) => {
  const tokens = [
    placed("Casket1", 1, SOUTH),
    placed("Casket2", 2, SOUTH),
    placed("Casket3", 4, SOUTH, { hidden: true }),
  ];
  const crews = [1, 2, 3].flatMap((number) => armedCrew(number));
  const server = await startServer({ world: battlefield(crews, tokens, encounter({ Casket1: 6 })) });
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  await stepCombat(gm, "startCombat");
  await server.wait(3000);

  expect(await drag(player, [{ x: COLUMN, y: 200 }])).toBe(false);
  expect(await player.notifications()).toEqual(["Casket1 cannot stop there: the hex is taken."]);
  expect(await drag(player, [{ x: COLUMN, y: 400 }])).toBe(true);
  await expect.poll(() => systemOf(player, "Casket1", "sp.value")).toBe(2);
});

// The large token's corner is at 600, 300 on squares, and at the top of the column's row 3 on hexes.
test.for([
  [
    "squares",
    1,
    600,
    [
      [600, 200],
      [500, 300],
      [800, 400],
      [700, 500],
    ],
    [600, 100],
  ],
  [
    "hexes",
    4,
    COLUMN,
    [
      [COLUMN, 200],
      [COLUMN - 87, 250],
      [COLUMN + 173, 400],
      [COLUMN, 500],
    ],
    [COLUMN, 100],
  ],
  [
    "no grid",
    0,
    600,
    [
      [650, 200],
      [500, 350],
      [800, 350],
      [650, 500],
    ],
    [650, 100],
  ],
] as const)(
  "a blade reaches a 2×2 token from every side, on %s",
  async ([, type, x, touching, apart], { startServer }) => {
    const tokens = [placed("Casket1", 0, SOUTH), placed("Casket2", 3, SOUTH, { x, width: 2, height: 2 })];
    const world = battlefield([...armedCrew(1), ...armedCrew(2)], tokens);
    world.scenes[0].grid.type = type;
    const gm = await (await startServer({ world })).join("Gamemaster");
    const strikeFrom = async ([x, y]: readonly number[]) => {
      await gm.evaluate(
        async (place) => {
          await game.scenes.active.tokens.getName("Casket1").update(place);
          await game.actors.getName("Casket1").update({ "system.sp.value": 5 });
        },
        { x, y },
      );
      const options = { target: uuidOf("Casket2"), situation: { bearing: 1 } };
      return (await call(gm, "attack", [CASKET, idOf("Blade"), options])).refused;
    };
    for (const place of touching) expect(await strikeFrom(place), String(place)).toBeUndefined();
    expect(await strikeFrom(apart)).toBe("outOfRange");
  },
);
