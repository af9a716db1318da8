import { casket, scene, token, tokenActorUuid, world } from "../../fixtures/worlds";
import { expect, GENERATIONS, test, type Server } from "../harness";
import { act, call, joinAsReferee } from "../support";

const NAMES = ["Foe0", "Foe1", "Foe2"];
const FOES = NAMES.map((name) => tokenActorUuid(name, "Enemy"));
const CRITICAL = [FOES, 3, { critical: true }];

test.override({
  generation: 14,
  world: world([casket("Enemy")], { scenes: [scene(NAMES.map((name) => token(name, "Enemy")))] }),
});

/** Each token's HP, lost threads and icons, as stored. */
const foes = (server: Server) =>
  server
    .dump()
    .scenes[0].tokens.map(({ delta: { system, items = [], effects = [] } }) => [
      system?.hp?.value ?? 44,
      items.filter(({ system }) => system.state === "severed").length,
      effects.flatMap(({ statuses }) => statuses).join(),
    ]);
const [UNHURT, HIT] = [
  [44, 0, ""],
  [41, 1, "threadLost"],
];

test("on v14 a critical on several tokens is one batch for each kind of write, and so is its undo", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  await gm.evaluate(() => {
    const { modifyBatch } = foundry.documents;
    window.batches = [];
    foundry.documents.modifyBatch = (steps) => {
      batches.push(`${steps.length} ${steps[0].action} ${steps[0].documentName}`);
      return modifyBatch(steps);
    };
  });
  const id = await act(gm, "applyDamage", CRITICAL);
  expect(foes(server)).toEqual([HIT, HIT, HIT]);
  await act(gm, "undo", [id]);
  expect(foes(server)).toEqual([UNHURT, UNHURT, UNHURT]);
  expect(await gm.evaluate(() => batches)).toEqual(
    ["create", "delete"].flatMap((icon) => ["3 update Item", "3 update Actor", `3 ${icon} ActiveEffect`]),
  );
});

test("a module's veto of one token's update holds up no other's, and is made good once it is lifted", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  await gm.evaluate(
    (uuid) => void (window.veto = Hooks.on("preUpdateActor", (actor) => actor.uuid !== uuid)),
    FOES[1],
  );
  expect((await call(gm, "applyDamage", [FOES, 3])).refused).toBe("halfWritten");
  expect(foes(server).map(([hp]) => hp)).toEqual([41, 44, 41]);

  await gm.evaluate(() => Hooks.off("preUpdateActor", veto));
  await act(gm, "applyDamage", [FOES, 1]);
  expect(foes(server).map(([hp]) => hp)).toEqual([40, 40, 40]);
});

test("a failed batch is made again, and a vetoed icon costs only that icon", async ({ server }) => {
  const gm = await joinAsReferee(server);
  server.failWrite(({ documentName, parentUuid }) => documentName === "Item" && parentUuid === FOES[2]);
  await gm.evaluate(
    (uuid) => Hooks.on("preCreateActiveEffect", ({ parent }) => parent.uuid !== uuid),
    FOES[0],
  );
  await act(gm, "applyDamage", CRITICAL);
  expect(foes(server)).toEqual([[41, 1, ""], HIT, HIT]);
});

for (const generation of GENERATIONS) {
  test(`only an action's own text floats, and none over a secret token, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation });
    const gm = await joinAsReferee(server);
    await gm.evaluate(() =>
      game.scenes.active.tokens.getName("Foe0").update({ disposition: CONST.TOKEN_DISPOSITIONS.SECRET }),
    );
    const player = await server.join("Player1", { canvas: true });

    await act(gm, "applyDamage", [FOES[0], 2]);
    const id = await act(gm, "applyDamage", [FOES[1], 3, { critical: true }]);
    await server.wait(3000);
    await act(gm, "undo", [id]);
    await gm.evaluate(
      (uuid) => fromUuidSync(uuid).toggleStatusEffect("paralysed", { active: true }),
      FOES[2],
    );
    await expect
      .poll(() => player.evaluate(() => sandbox.floated))
      .toEqual([expect.stringMatching(/^.3$/), expect.stringContaining("snaps"), "+(Paralysed)"]);
  });
}
