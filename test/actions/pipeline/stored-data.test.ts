import {
  actor,
  casket,
  crew,
  FORMAT_1,
  idOf,
  scene,
  tenThreads,
  thread,
  token,
  uuidOf,
  world,
  worldSetting,
} from "../../fixtures/worlds";
import { expect, GENERATIONS, test, type Server } from "../harness";
import { act, call, join, joinAsReferee, stored, writesOf } from "../support";

const named = (name: string) => `Actor.${FORMAT_1.actors.find((one) => one.name === name)._id}`;
const reports = (server: Server) =>
  server.dump().messages.filter(({ content }) => content?.includes("as the world opened"));
/** The referee's flag is on the user, and is no part of the world's data. */
const dataWrites = (server: Server) => server.writes.filter(({ documentName }) => documentName !== "User");

test("a new world is marked with its format, and opening it costs no other write", async ({
  startServer,
}) => {
  const server = await startServer({ world: "starter" });
  const writes = await writesOf(server, async () => {
    await joinAsReferee(server);
    await server.wait(10_000);
  });
  expect(writes).toEqual([]);
  expect(server.dump().settings).toMatchObject([{ key: "penance.dataVersion", value: "2" }]);
});

for (const generation of GENERATIONS) {
  test(`a world of the first format opens whole and plays on, on v${generation}`, async ({ startServer }) => {
    const server = await startServer({ generation, world: FORMAT_1 });
    const gm = await joinAsReferee(server);
    await gm.waitForFunction(() => game.settings.get("penance", "dataVersion") === 2);
    const opened = await gm.evaluate(async () => {
      const sources = (documents) => documents.map((document) => document.toObject());
      const actors = [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)];
      const drawn = await Promise.all(game.messages.map((message) => message.renderHTML()));
      return {
        world: {
          actors: sources(game.actors),
          items: sources(game.items),
          messages: sources(game.messages).slice(0, -1),
        },
        unreadable: actors.flatMap((actor) => [...actor.items.invalidDocumentIds]),
        tokens: game.scenes.active.tokens.map(({ name, actor }) => [name, actor.system.hp.value]),
        drawn: drawn.filter((message) => message.matches(".penance-entry")).length,
      };
    });
    const { actors, items, messages } = FORMAT_1;
    const kept = (documents) =>
      documents.map(({ _id, name, system, items }) => ({
        _id,
        // A record may have gained changes, after those that it had.
        system: system.changes ? { ...system, changes: expect.arrayContaining(system.changes) } : system,
        ...(name && { name }),
        ...(items && { items: kept(items) }),
      }));
    expect(opened).toMatchObject({
      world: { actors: kept(actors), items: kept(items), messages: kept(messages) },
      unreadable: [],
      tokens: [
        ["Vigil", 32],
        ["Anvil", 70],
        ["First reaver", 39],
        ["Second reaver", 48],
        ["Pike levy", 0],
      ],
      drawn: messages.filter(({ type }) => type === "action").length,
    });

    // The checks that were waiting can be rolled, and the hit that left them can still be undone.
    const hit = actors.find(({ name }) => name === "Sister Ash").system.pending[0].cause;
    await act(gm, "rollPending", [named("Sister Ash")], { 20: [20], 6: [6] });
    expect(reports(server).map(({ content }) => content.match(/<li>/g).length)).toEqual([1]);
    await act(gm, "undo", [hit]);
    const vigil = server.dump().actors.find(({ name }) => name === "Vigil");
    expect(vigil.system.hp.value).toBe(44);
    expect(vigil.items.filter(({ system }) => system.state === "severed")).toEqual([]);
  });

  test(`damaged data is repaired and reported once, on v${generation}`, async ({ startServer }) => {
    const check = { id: "one", kind: "grit", trigger: "other", casket: "", cause: "" };
    const damaged = world(
      [
        casket("Text", [], { hp: { value: "17" }, heat: { value: "hot" }, taint: 4 }),
        casket("Null", [], { class: "scout", hp: { value: null } }),
        casket("Nine", [], {}, tenThreads().toSpliced(3, 1)),
        casket("Odd", [], {}, [
          ...tenThreads().slice(0, 8),
          thread(9, { state: "frayed", fibre: "bone" }),
          thread(10, { number: 2, state: "severed" }),
        ]),
        casket("Enemy"),
        {
          ...actor("pilot", "Lost", [1], {
            faction: "<b>gnomes</b>",
            credits: 90,
            pending: [check, { ...check, kind: "fear" }],
          }),
          name: "",
        },
      ],
      {
        settings: [],
        items: [{ _id: idOf("Axe"), name: "Axe", type: "weapon", system: { damage: 7, cost: null } }],
        scenes: [
          scene([
            token("Bent", "Enemy", { system: { hp: { value: 9 }, taint: "much" } }),
            token("Ghost", "Nobody"),
          ]),
        ],
        messages: [
          {
            _id: idOf("Record"),
            type: "action",
            author: "sandboxGamemastr",
            system: { command: "heal", sequence: "first" },
          },
        ],
      },
    );
    const server = await startServer({ generation, world: damaged });
    server.allowErrors("Failed to initialize");
    const [gm] = await Promise.all([join(server, "Gamemaster"), join(server, "Gamemaster")]);
    await expect
      .poll(() => server.dump().settings.find(({ key }) => key === "penance.dataVersion")?.value)
      .toBe("2");
    await expect.poll(() => stored(server, "Odd").effects?.length).toBe(1);

    const threads = (name: string) =>
      stored(server, name)
        .items.map(({ system }) => system)
        .sort((a, b) => a.number - b.number);
    expect(stored(server, "Text").system).toMatchObject({ hp: { value: 17 }, heat: { value: 0 }, taint: 4 });
    expect(stored(server, "Null").system.hp.value).toBe(36);
    expect(threads("Nine").map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(threads("Odd").slice(8)).toMatchObject([
      { number: 9, state: "intact", fibre: "bone" },
      { number: 10, state: "severed" },
    ]);
    expect(stored(server, "Lost")).toMatchObject({
      name: "Unnamed",
      system: { faction: "", credits: 90, pending: [check, check] },
    });
    const { items, scenes, messages } = server.dump();
    expect(items[0].system).toMatchObject({ damage: 7, cost: 2 });
    expect(scenes[0].tokens[0].delta.system).toEqual({ hp: { value: 9 }, taint: 0 });
    expect(messages[0].system).toMatchObject({ command: "heal", sequence: 0 });

    // If the second tab took the work over midway, each reports its own share.
    const told = reports(server)
      .map(({ content }) => content)
      .join("");
    const about = [...told.matchAll(/<strong>(.*?)<\/strong>/g)].map(([, name]) => name);
    expect(about).toEqual([
      "Odd › Thread 9",
      "Text",
      "Unnamed",
      "Axe",
      "Field › Bent",
      `Chat message ${idOf("Record")}`,
      "Null",
      "Nine",
      "Odd",
    ]);
    expect(told).toContain("&lt;b&gt;gnomes");
    expect(reports(server)[0].whisper).toEqual(["sandboxGamemastr", "sandboxAssistant"]);

    const second = await writesOf(server, async () => {
      await server.reload(gm);
      expect(await gm.evaluate(() => [game.actors.size, game.items.size])).toEqual([6, 1]);
      await act(gm, "changeTaint", [uuidOf("Enemy"), 1]);
    });
    expect(second).toEqual(["create ChatMessage", "update Actor"]);
  });
}

test("a hit that waited only in the chat of the first format waits on its target", async ({
  startServer,
}) => {
  const attack = FORMAT_1.messages.find(({ system }) => system.command === "attack");
  const { target } = attack.system.events[0];
  const server = await startServer({ world: FORMAT_1, latency: 50 });
  const gm = await join(server, "Gamemaster");
  const hp = () => server.dump().actors.find(({ _id }) => target.endsWith(_id)).system.hp.value;
  const waiting = () => gm.evaluate((uuid) => game.penance.waiting(uuid), target);
  const before = hp();

  // Asked for before the world has been converted.
  const hit = await act(gm, "applyAttack", [attack._id]);
  expect([hp(), await waiting()]).toEqual([before - 5, []]);
  await act(gm, "undo", [hit]);
  expect(await waiting()).toMatchObject([{ kind: "hit", cause: attack._id }]);
  expect(hp()).toBe(before);
  expect(await writesOf(server, () => server.reload(gm).then(() => server.wait(5000)))).toEqual([]);
});

test("a hit that the first format had dealt stays dealt, until that is undone", async ({ startServer }) => {
  const [attacker, target, hit] = [uuidOf("Enemy"), uuidOf("Casket1"), { amount: 4 }];
  const record = (name: string, system: object) => ({
    _id: idOf(name),
    type: "action",
    author: "sandboxGamemastr",
    system,
  });
  const messages = [
    record("Attack", {
      command: "attack",
      sequence: 1,
      events: [{ type: "attack", actor: attacker, target, hit }],
    }),
    record("Hit", {
      command: "damage",
      sequence: 2,
      cause: idOf("Attack"),
      changes: [{ kind: "counter", actor: target, field: "hp", amount: -4 }],
    }),
  ];
  const actors = [casket("Enemy"), casket("Casket1", [], { hp: { value: 40 } })];
  const server = await startServer({
    world: world(actors, { messages, settings: [worldSetting("dataVersion", 1)] }),
  });
  const gm = await join(server, "Gamemaster");
  expect((await call(gm, "applyAttack", [idOf("Attack")])).refused).toBe("noHit");
  await act(gm, "undo", [idOf("Hit")]);
  expect(stored(server, "Casket1").system).toMatchObject({
    hp: { value: 44 },
    pending: [{ kind: "hit", hit }],
  });
  await act(gm, "undo", [idOf("Attack")]);
  expect(stored(server, "Casket1").system.pending).toEqual([]);
});

test("every tab's actions wait for a migration, and another GM's tab finishes one that is cut short", async ({
  startServer,
}) => {
  const damaged = Array.from({ length: 30 }, (_, index) =>
    casket(`Null${index}`, [1], { class: "scout", hp: { value: null } }),
  );
  const server = await startServer({
    latency: 200,
    world: world(damaged, { settings: [worldSetting("dataVersion", 1)] }),
  });
  const first = await joinAsReferee(server);
  const others = [await join(server, "Assistant"), await join(server, "Player1")];
  const hits = others.map((tab) => act(tab, "applyDamage", [uuidOf("Null29"), 3]));
  await expect.poll(() => stored(server, "Null15").system.hp.value).toBe(36);
  await first.close();
  await Promise.all(hits);

  expect(server.dump().messages.map(({ type }) => type === "action")).toEqual([false, true, true]);
  expect(server.dump().actors.map(({ system }) => system.hp.value)).toEqual([...Array(29).fill(36), 30]);
});

test("a hit dealt as the world opens waits for its repair", async ({ startServer }) => {
  // So many writes over a slow line that the repair is still under way when the hit is sent.
  const damaged = Array.from({ length: 30 }, (_, index) =>
    casket(`Null${index}`, [], { class: "scout", hp: { value: null } }),
  );
  const server = await startServer({ latency: 80, world: world(damaged) });
  const gm = await join(server, "Gamemaster");
  await act(gm, "applyDamage", [uuidOf("Null29"), 3]);

  expect(server.dump().messages.map(({ type }) => type === "action")).toEqual([false, true]);
  expect(stored(server, "Null29").system.hp.value).toBe(33);
});

test("a world from a newer release gets a warning, and nothing in it is rewritten", async ({
  startServer,
}) => {
  const nineThreads = casket("Later", [], { hp: { value: 0 }, armour: 3 }, tenThreads().slice(1));
  const server = await startServer({
    world: world([nineThreads, ...crew(1)], { settings: [worldSetting("dataVersion", 3)] }),
  });
  const gm = await join(server, "Gamemaster");
  await expect.poll(() => gm.notifications()).toContainEqual(expect.stringContaining("newer release"));

  // By the time that an action is answered, whatever loading was going to write has been written.
  await act(gm, "changeTaint", [uuidOf("Casket1"), 1]);
  expect(dataWrites(server).map(({ documentName }) => documentName)).toEqual(["ChatMessage", "Actor"]);
  expect(stored(server, "Later")).toEqual(nineThreads);
});

test("importing the starter content twice makes no doubles, and no action is made again", async ({
  startServer,
}) => {
  const server = await startServer({ world: "empty" });
  const gm = await joinAsReferee(server);
  const importStarter = () =>
    gm.evaluate(
      async () =>
        void (await (await game.packs.get("penance.starter").getDocuments())[0].import({ dialog: false })),
    );
  const census = () => {
    const { actors, scenes, journal, folders } = server.dump();
    const withParts = ({ _id, items, tokens }) => [_id, (items ?? tokens)?.length];
    return [...actors, ...scenes, ...journal, ...folders].map(withParts);
  };
  await importStarter();
  const once = census();
  const pilot = server.dump().actors.find(({ type, system }) => type === "pilot" && system.casket);
  const hp = () =>
    server.dump().actors.find(({ _id }) => `Actor.${_id}` === pilot.system.casket).system.hp.value;
  const full = hp();
  await act(gm, "applyDamage", [pilot.system.casket, 3]);

  await importStarter();
  expect(census()).toEqual(once);
  expect((await call(gm, "link", [`Actor.${pilot._id}`, pilot.system.casket])).refused).toBe("alreadyLinked");
  await act(gm, "applyDamage", [pilot.system.casket, 1]);
  expect(hp()).toBe(full - 1);
});

test("an enemy's token that is reset by importing again is not hit again, even after a reload", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const reaver = await gm.evaluate(() => game.scenes.active.tokens.getName("Toll Reaver").uuid);
  const hp = () => gm.evaluate((uuid) => fromUuidSync(uuid).actor.system.hp.value, reaver);
  const full = await hp();
  const hit = await act(gm, "applyDamage", [reaver, 3]);

  await gm.evaluate(
    async () =>
      void (await (await game.packs.get("penance.starter").getDocuments())[0].import({ dialog: false })),
  );
  await gm.waitForFunction((id) => game.messages.get(id).system.writes.length === 0, hit);
  await server.reload(gm);
  await act(gm, "applyDamage", [reaver, 1]);
  expect(await hp()).toBe(full - 1);
});

test("a check that an import brings back can be rolled, and an imported copy of a pilot has no casket", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const pilot = await gm.evaluate(() => game.actors.getName("Sister Ysolde").uuid);
  await act(gm, "callCheck", [pilot]);
  const exported = await gm.evaluate((uuid) => JSON.stringify(fromUuidSync(uuid).toObject()), pilot);
  const first = await act(gm, "rollPending", [pilot]);

  await gm.evaluate(
    async ([uuid, json]) => void (await fromUuidSync(uuid).importFromJSON(json)),
    [pilot, exported],
  );
  expect(await act(gm, "rollPending", [pilot])).not.toBe(first);
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.pending, pilot)).toEqual([]);
  expect(
    await gm.evaluate(async (json) => (await Actor.create(JSON.parse(json))).system.casket, exported),
  ).toBe("");
});
