import { SUMMONS } from "../../../../src/rules/penance/board/card-words";
import { armedCrew, battlefield, encounter, placed, weapon } from "../../../fixtures/battlefield";
import {
  AHEAD,
  BACK,
  cornerOf,
  hexOfToken,
  onHex,
  paint,
  regionNames,
  withHand,
} from "../../../fixtures/terrain";
import { idOf, uuidOf } from "../../../fixtures/worlds";
import { expect, GENERATIONS, test } from "../../harness";
import { act, call, CASKET, recorded, stepCombat, systemOf } from "../../support";

const FOE = uuidOf("Casket2");
const crews = [...armedCrew(1, {}, [weapon("Bow", { range: 8 })]), ...armedCrew(2), ...armedCrew(3)];
const mapWith = (foeAt: number) =>
  battlefield(
    crews,
    [
      onHex("Casket1", 2, 2),
      onHex("Casket2", foeAt, 2, BACK),
      onHex("Casket3", 2, 6, AHEAD, { hidden: true }),
    ],
    encounter({ Casket1: 6, Casket2: 1 }),
  );

const drag = (tab, q: number, r: number) =>
  tab.evaluate(
    (to) => game.scenes.active.tokens.getName("Casket1").move(to, { method: "dragging" }),
    cornerOf(q, r),
  );
const sight = (tab, q: number) =>
  tab.evaluate((q) => game.penance.board.sight(game.scenes.active, { q: 2, r: 2 }, { q, r: 2 }), q);
const lastAction = (tab) => tab.evaluate(() => game.messages.contents.at(-1).id);

test("a drag costs what the ruler says, and undoing it and a turn puts the token back", async ({
  startServer,
}) => {
  const server = await startServer({ world: mapWith(9) });
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  await paint(gm, "3,2", { terrain: "rubble" });
  await paint(gm, "4,2", { level: 1 });
  await paint(gm, "2,3", { terrain: "wall" });
  expect(await drag(player, 2, 4)).toBe(false);
  await stepCombat(gm, "startCombat");
  await server.wait(3000);
  expect(await drag(player, 2, 4)).toBe(false);
  expect((await player.notifications()).at(-1)).toContain("cannot go through a wall");

  await player.evaluate(
    () => void Hooks.once("moveToken", (_token, { passed }) => (window.cost = passed.cost)),
  );
  await drag(player, 4, 2);
  await expect.poll(() => systemOf(player, "Casket1", "sp.value")).toBe(1);
  expect(await player.evaluate(() => window.cost)).toBe(4);
  const move = await lastAction(player);

  await player.evaluate(
    async () => void (await game.scenes.active.tokens.getName("Casket1").update({ rotation: 0 })),
  );
  await expect.poll(() => recorded(server).at(-1)).toBe("pivot");
  await act(player, "undo", [await lastAction(player)]);
  await act(player, "undo", [move]);
  expect(await gm.evaluate(() => game.scenes.active.tokens.getName("Casket1").toObject())).toMatchObject({
    ...cornerOf(2, 2),
    rotation: AHEAD,
  });
  expect([await systemOf(player, "Casket1", "sp.value"), recorded(server).at(-1)]).toEqual([5, "undo"]);
});

for (const generation of GENERATIONS) {
  test(`a player's Shove through a wall is written once and undone whole, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ world: mapWith(3), generation });
    const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
    await paint(gm, "4,2 4,3", { terrain: "wall" });
    const shove = await act(player, "shove", [CASKET, FOE, { q: 1, r: 0 }], { 6: [6, 1, 6] });
    expect([await hexOfToken(player, "Casket2"), await systemOf(gm, "Casket2", "hp.value")]).toEqual([
      "5,2",
      43,
    ]);
    expect([await regionNames(player), await sight(player, 5)]).toEqual([
      ["Wall", "Rubble"],
      { clear: true, cover: "light" },
    ]);
    expect(
      await gm.evaluate((id) => game.messages.get(id).system.faces.map(({ name }) => name), shove),
    ).not.toContain("Casket3");

    await act(gm, "undo", [shove]);
    expect([await hexOfToken(player, "Casket2"), await systemOf(gm, "Casket2", "hp.value")]).toEqual([
      "3,2",
      44,
    ]);
    expect([await regionNames(player), (await sight(player, 5)).clear]).toEqual([["Wall"], false]);
  });
}

test("a push is not undone onto another unit, nor once its token has been moved by hand", async ({
  startServer,
}) => {
  const gm = await (await startServer({ world: mapWith(3) })).join("Gamemaster");
  const put = (name: string, q: number) =>
    gm.evaluate(async ({ name, to }) => void (await game.scenes.active.tokens.getName(name).update(to)), {
      name,
      to: cornerOf(q, 2),
    });
  const shove = await act(gm, "shove", [CASKET, FOE], { 6: [6, 1] });
  await put("Casket1", 3);
  expect((await call(gm, "undo", [shove])).refused).toBe("undoEdited");
  await put("Casket1", 2);
  await put("Casket2", 7);
  expect((await call(gm, "undo", [shove])).refused).toBe("undoEdited");
});

test("an attack reads regions and walls as they change, and a GM can let it through", async ({
  startServer,
}) => {
  const server = await startServer({ world: mapWith(6) });
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  const shoot = (tab, options = {}) =>
    call(tab, "attack", [CASKET, idOf("Bow"), { target: FOE, ...options }], { 6: [1, 1] });
  const { x, y } = cornerOf(5, 2);
  await gm.evaluate(
    async (shape) => {
      const behaviors = [{ type: "terrain", system: { terrain: "forest" } }];
      await game.scenes.active.createEmbeddedDocuments("Region", [
        { name: "Copse", shapes: [shape], behaviors },
      ]);
    },
    { type: "rectangle", x, y, width: 100, height: 90 },
  );
  const { events } = await shoot(player);
  expect(events.find(({ type }) => type === "attack").targetNumber).toContainEqual({
    source: "cover",
    value: 1,
    because: "forest",
  });

  await gm.evaluate(
    async () =>
      void (await game.scenes.active.regions
        .getName("Copse")
        .behaviors.contents[0].update({ disabled: true })),
  );
  await expect.poll(() => sight(player, 6)).toEqual({ clear: true, cover: "none" });
  await gm.evaluate(
    async (x) =>
      void (await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [x, 0, x, 1000], door: 1 }])),
    x,
  );
  expect((await shoot(player)).message).toBe("Casket1 has no line of sight to the target (wall).");
  expect((await shoot(gm, { force: true })).refused).toBeUndefined();
  await gm.evaluate(async () => void (await game.scenes.active.walls.contents[0].update({ ds: 1 })));
  await expect.poll(async () => (await sight(player, 6)).clear).toBe(true);
});

test("Living Forge reads the lava under its token, or else is left to the table", async ({ startServer }) => {
  const smith = armedCrew(1, withHand("crucible/living-forge"));
  const fight = encounter({ Casket1: 6 });
  const server = await startServer({ world: battlefield(smith, [onHex("Casket1", 2, 2)], fight) });
  const gm = await server.join("Gamemaster");
  const forgeAfter = async (step: "startCombat" | "nextRound") => {
    await stepCombat(gm, step);
    await server.wait(3000);
    return systemOf(gm, "Casket1", "counters.forge");
  };
  expect(await forgeAfter("startCombat")).toBe(0);
  expect((await gm.chat()).join()).toMatch(
    /For the table: Living Forge.*If you stand in lava, gain 2 Forge/s,
  );
  await paint(gm, "2,2", { terrain: "lava" });
  expect(await forgeAfter("nextRound")).toBe(2);
});

test("the tracker has a hazard act as each turn ends, and smoke clear after two rounds", async ({
  startServer,
}) => {
  const server = await startServer({ world: mapWith(6) });
  const gm = await server.join("Gamemaster");
  await paint(gm, "2,2", { terrain: "lava" });
  await paint(gm, "4,2", { terrain: "smoke" });
  await stepCombat(gm, "startCombat");
  const afterARound = async () => {
    await server.wait(3000);
    await stepCombat(gm, "nextRound");
    await server.wait(3000);
    return [await systemOf(gm, "Casket1", "hp.value"), await regionNames(gm)];
  };
  expect(await afterARound()).toEqual([43, ["Lava", "Smoke"]]);
  expect(await afterARound()).toEqual([42, ["Lava"]]);
  await act(gm, "undo", [
    await gm.evaluate(
      () => game.messages.contents.findLast(({ system }) => system.command === "ageTerrain").id,
    ),
  ]);
  expect((await sight(gm, 6)).clear).toBe(false);
});

test("terrain that an undo brings back lies under what was painted over it", async ({ startServer }) => {
  const server = await startServer({ world: mapWith(6) });
  const gm = await server.join("Gamemaster");
  await paint(gm, "4,2", { terrain: "smoke", rounds: 1 });
  await paint(gm, "4,2", { terrain: "road" });
  for (const step of ["startCombat", "nextRound"] as const) {
    await stepCombat(gm, step);
    await server.wait(3000);
  }
  const fading = await gm.evaluate(
    () => game.messages.find(({ system }) => system.command === "ageTerrain").id,
  );
  await act(gm, "undo", [fading]);

  expect(await regionNames(gm)).toEqual(["Road", "Smoke"]);
  for (const tab of [gm, await server.join("Player1")]) expect((await sight(tab, 6)).clear).toBe(true);
  await paint(gm, "4,2", { terrain: "smoke" });
  expect((await sight(gm, 6)).clear).toBe(false);
});

test("painting says what is wrong, and writes nothing", async ({ startServer }) => {
  const server = await startServer({ world: mapWith(6) });
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  const refusal = (tab, ...args: unknown[]) =>
    tab.evaluate(
      ([scene, ...rest]) =>
        game.penance.board.paint(scene ?? game.scenes.active, ...rest).catch(({ refusal }) => refusal.reason),
      args,
    );
  const [hex, wall] = [[{ q: 1, r: 1 }], { terrain: "wall" }];
  expect(await refusal(player, null, hex, wall)).toBe("gmOnly");
  expect(await refusal(gm, "Nowhere", hex, wall)).toBe("noScene");
  expect(await refusal(gm, null, [{ q: 90, r: 0 }], wall)).toBe("offScene");
  expect(await refusal(gm, null, hex, {})).toBe("noPaint");
  for (const args of [
    [[], wall],
    [[{ q: 0.5, r: 1 }], wall],
    [hex, { terrain: "bog" }],
    [hex, { level: 3 }],
  ])
    expect(await refusal(gm, null, ...args)).toBe("malformed");
  await gm.evaluate(async () => void (await game.scenes.active.update({ "grid.type": 1 })));
  expect([await refusal(gm, null, hex, wall), await regionNames(gm)]).toEqual(["noHexes", []]);
});

test("a card's summons joins its player's side, and goes on an undo unless it has struck since", async ({
  startServer,
}) => {
  const hiring = { ...withHand(...Array(3).fill("exchange/hire-mercenary")), counters: { credit: 9 } };
  const server = await startServer({
    world: battlefield(
      [
        ...armedCrew(1, hiring),
        ...armedCrew(2, {}, [])
          .slice(0, 1)
          .map((foe) => ({ ...foe, ownership: {} })),
      ],
      [onHex("Casket1", 2, 2), onHex("Casket2", 5, 2, BACK)],
    ),
  });
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  const hired = () =>
    gm.evaluate(() =>
      game.scenes.active.tokens
        .filter(({ name }) => name === "Mercenary")
        .map(({ uuid, disposition }) => ({ uuid, disposition })),
    );
  const hire = async (card: string, r: number) => {
    const play = ({ casket, card, r }) => game.penance.cards.play(casket, card, { hexes: [{ q: 4, r }] });
    const played = await player.evaluate(play, { casket: CASKET, card, r });
    await server.wait(3000);
    return played;
  };

  const first = await hire("held0", 2);
  expect([await hexOfToken(player, "Mercenary"), await hired()]).toMatchObject(["4,2", [{ disposition: 1 }]]);
  const second = await hire("held1", 1);
  await expect(hire("held2", 0)).rejects.toThrow("has all the summons that this card allows");
  await act(player, "undo", [second.id]);
  await expect.poll(hired).toHaveLength(1);

  const strike = await act(gm, "activate", [(await hired())[0].uuid], { 6: [4, 4, 4, 3, 3, 3, 3] });
  expect((await call(gm, "undo", [first.id])).refused).toBe("undoBlocked");
  for (const id of [strike, first.id]) await act(gm, "undo", [id]);
  await expect.poll(hired).toEqual([]);

  const missing = (ids: string[]) =>
    ids.filter((id) => !game.packs.get("penance.support-units").index.has(id));
  expect(await gm.evaluate(missing, Object.values(SUMMONS))).toEqual([]);
});

test("on v14 a summons appears on its summoner's level, at its height", async ({ startServer }) => {
  const hiring = { ...withHand("exchange/hire-mercenary"), counters: { credit: 9 } };
  const loft = { level: idOf("Loft"), elevation: 10 };
  const world = battlefield(armedCrew(1, hiring), [onHex("Casket1", 2, 2, AHEAD, loft)]);
  world["scenes"][0].levels = ["Yard", "Loft"].map((name) => ({ _id: idOf(name), name }));
  const server = await startServer({ world, generation: 14 });
  const gm = await server.join("Gamemaster");

  await gm.evaluate(
    (casket) => game.penance.cards.play(casket, "held0", { hexes: [{ q: 4, r: 2 }] }),
    CASKET,
  );

  await expect.poll(() => server.dump().scenes[0].tokens).toMatchObject([loft, loft]);
});

test.for([
  ["square", 1],
  ["gridless", 0],
])(
  "a %s scene ignores terrain and walls, and leaves a push to the table",
  async ([, type], { startServer }) => {
    const tokens = [100, 200].map((y, at) => placed(`Casket${at + 1}`, 0, at * 180, { x: 600, y }));
    const world = battlefield(crews, tokens);
    const lava = { type: "terrain", system: { terrain: "lava", cover: "heavy" } };
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 1400, height: 1000 }];
    Object.assign(world["scenes"][0], {
      grid: { type, size: 100, distance: 1 },
      regions: [{ _id: idOf("Lava"), name: "Lava", shapes, behaviors: [{ _id: idOf("Lava"), ...lava }] }],
      walls: [{ _id: idOf("Wall"), c: [0, 200, 1400, 200] }],
    });
    const gm = await (await startServer({ world })).join("Gamemaster");

    const shot = await call(gm, "attack", [CASKET, idOf("Bow"), { target: FOE }], { 6: [1, 1] });
    expect(shot.events.find(({ type }) => type === "attack").targetNumber).toMatchObject([{ value: 5 }]);
    const shove = await call(gm, "shove", [CASKET, FOE], { 6: [6, 1] });
    expect(shove.events.at(-1)).toMatchObject({ type: "shoved", hexes: 2, byHand: true });
    await call(gm, "endTurn", [CASKET]);
    expect(await systemOf(gm, "Casket1", "hp.value")).toBe(44);
    expect(await gm.evaluate(() => game.scenes.active.tokens.map(({ y }) => y))).toEqual([100, 200]);
  },
);

test("the starter's map has its rift, graves and walls", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const seen = await gm.evaluate(() => {
    const scene = game.scenes.active;
    const from = (name, target) =>
      game.penance.board.sight(scene, scene.tokens.getName(name), scene.tokens.getName(target));
    return [
      from("Last Vigil", "Toll Reaver"),
      from("Winter Briar", "Rift Hound"),
      from("Rift Hound", "Bellringer").clear,
    ];
  });
  expect(seen).toEqual([{ clear: true, cover: "none" }, { clear: true, cover: "light" }, false]);
});
