import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { readLibrary } from "../../tools/builder/cards";
import { listFiles } from "../../tools/support/files";
import { expect, GENERATIONS, test } from "../browser/harness";
import { snapping } from "../browser/page-helpers";
import { bytesOf, scriptsOfMainJob } from "../browser/penance/scripts";
import { act, CASKET, PILOT, writesOf } from "../support/actions";
import { beginDuel, CANDLE, importDuel, stack } from "../support/duel";
import { tokenActorUuid } from "../fixtures/worlds";
import { byTurns, median, report, timeInSystem, timeToDraw } from "./measure";
import { BULWARK, FOES, horde, worldOfSize } from "./worlds";

test.use({ world: worldOfSize(20, 0) });

const hits = (page: Page, count: number, target = BULWARK) =>
  page.evaluate(
    async ([count, target]) => {
      for (let made = 0; made < count; made++) await game.penance.applyDamage(target, 1);
      await new Promise(requestAnimationFrame);
    },
    [count, target] as const,
  );

/** Makes the first crew's casket whole again, with a ready deck and a hand. */
async function giveDeck(page: Page) {
  const { name: _name, class: _class, ...recipe } = readLibrary().readyDecks["church-warden"];
  await page.evaluate(
    async ({ casket, recipe }) => {
      await game.penance.cards.build(casket, { ...recipe, force: true });
      await game.penance.cards.deal(casket);
    },
    { casket: CASKET, recipe },
  );
}

/** Opens and closes the sheets of the first five crews by turns. */
const openings = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    window.opened ??= [];
    for (let made = 0; made < count; made++) {
      const { sheet } = game.actors.contents[2 + (made % 10)];
      await sheet.render({ force: true });
      opened.push(new WeakRef(sheet.element));
      await sheet.close();
    }
  }, count);

test("a hit's way to a player's screen", async ({ server }) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  await hits(gm, 5);
  server.setLatency(50);

  const untilShown =
    (send: (uuid: string) => Promise<unknown>, target = BULWARK) =>
    async () => {
      await player.evaluate(() => {
        const hp = new Promise((resolve) => Hooks.once("updateActor", resolve));
        const message = new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(document.querySelector(".chat-log:has(.chat-message)"), { childList: true });
        });
        window.shown = Promise.all([hp, message]).then(() => performance.timeOrigin + performance.now());
      });
      const sentAt = await gm.evaluate(`(async () => {
      const now = performance.timeOrigin + performance.now();
      await (${send})("${target}");
      return now;
    })()`);
      return (await player.evaluate(() => shown)) - sentAt;
    };
  const deal = (uuid: string) => game.penance.applyDamage(uuid, 1);
  const hit = untilShown(deal);
  const bare = untilShown(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await actor.update({ "system.hp.value": actor.system.hp.value - 1 });
    await ChatMessage.create({ content: "<p>Hit for 1.</p>" });
  });
  report("A plain hit, until a player's tab shows it, at 50 ms", {
    ...(await byTurns(30, hit, bare)),
    unit: "ms",
    goal: 1.2,
  });

  await giveDeck(gm);
  report("A hit on a deck, until a player's tab shows it, at 50 ms", {
    ...(await byTurns(25, untilShown(deal, CASKET), bare)),
    unit: "ms",
    goal: 1.2,
  });
});

test("a world with no deck", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await hits(gm, 5);
  await openings(gm, 4);
  const fetched = () =>
    gm.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/cards.json")).length,
    );
  report("Requests for the card library, in a world with no deck", { value: await fetched(), goal: 0 });
  await giveDeck(gm);
  report("Requests for the card library, once it has one", { value: await fetched(), goal: 1 });
});

test("writes", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await hits(gm, 1);
  const count = async (targets, amount: number, dice = {}) => {
    const writes = await writesOf(server, () => act(gm, "applyDamage", [targets, amount], dice));
    return writes.filter((write) => !write.endsWith("ActiveEffect")).length;
  };
  report("Writes for a plain hit", { value: await count(CASKET, 3), goal: 2 });
  report("Writes for a snap, less changed statuses", {
    value: await count(CASKET, 12, snapping(3)),
    goal: 4,
  });
  const foes = FOES.map((name) => tokenActorUuid(name, "Enemy"));
  report("Writes for a plain hit on 20 tokens, its message included", {
    value: await count(foes, 3),
    goal: 21,
  });
  await giveDeck(gm);
  report("Writes for a hit on a deck", { value: await count(CASKET, 3), goal: 2 });
});

/** The milliseconds from a hit's call until it is written and drawn. It is then undone. */
const timeToHit = (page: Page, targets: string[], critical = false) =>
  page.evaluate(
    async ({ targets, critical }) => {
      const start = performance.now();
      const { id } = await game.penance.applyDamage(targets, 3, { critical });
      await new Promise(requestAnimationFrame);
      const time = performance.now() - start;
      await game.penance.undo(id);
      await ChatMessage.deleteDocuments([], { deleteAll: true });
      while (document.querySelector(".scrolling-text"))
        await new Promise((resolve) => setTimeout(resolve, 100));
      return time;
    },
    { targets, critical },
  );

for (const generation of GENERATIONS) {
  test(`groups on v${generation}`, async ({ startServer }) => {
    const open = async (size: number) => {
      const { world, targets } = horde(size);
      const server = await startServer({ generation, world });
      const page = await server.join("Gamemaster");
      await timeToHit(page, targets);
      return { server, page, targets };
    };
    const [large, small] = [await open(300), await open(30)];
    const [many, few] = [large, small].map(
      ({ page, targets }) =>
        () =>
          timeToHit(page, targets),
    );
    report(`A plain hit on 300 tokens against 30, with no latency, v${generation}`, {
      ...(await byTurns(5, many, few)),
      unit: "ms",
      goal: 10,
    });

    small.server.setLatency(100);
    const [all, one] = [30, 1].map(
      (count) => () => timeToHit(small.page, small.targets.slice(0, count), true),
    );
    report(`A critical on 30 tokens against one, at 100 ms, v${generation}`, {
      ...(await byTurns(5, all, one)),
      unit: "ms",
      goal: 3,
    });
  });
}

test("ten times the size", async ({ startServer }) => {
  const open = async (actors: number, messages: number) => {
    const server = await startServer({ world: worldOfSize(actors, messages) });
    const page = await server.join("Gamemaster");
    // Warms the compiler and the templates.
    await hits(page, 20);
    await openings(page, 10);
    return { server, page };
  };
  const [large, small] = [await open(2000, 10_000), await open(200, 1000)];
  const compare = async (rounds: number, each: number, run: (world: typeof large) => Promise<unknown>) => {
    const [measure, baseline] = [large, small].map(
      (world) => async () => (await timeInSystem(world.page, () => run(world))) / each,
    );
    return { ...(await byTurns(rounds, measure, baseline)), unit: "ms" };
  };

  const hit = await compare(21, 10, ({ page }) => hits(page, 10));
  report("System time for a hit: 2,000 actors against 200", { ...hit, goal: 1.2 });
  const opening = await compare(21, 10, ({ page }) => openings(page, 10));
  report("System time to open a sheet: 2,000 actors against 200", { ...opening, goal: 1.2 });
  // The first action waits for all that a referee does on taking over.
  const load = await compare(3, 1, ({ server, page }) => server.reload(page).then(() => hits(page, 1)));
  report("System time to load: 2,000 actors against 200", { ...load, goal: 12 });
});

function reportRedraws(measure: string, redraws: object[], letters: object[]) {
  for (const [span, words] of Object.entries({ laidOut: "laid out", painted: "painted too" })) {
    const [value, floor] = [redraws, letters].map((times) => median(times.map((time) => time[span])));
    report(`${measure}: ${words}`, { value, floor, unit: "ms", goal: 16 });
  }
}

test("redrawing", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  for (const [name, uuid] of Object.entries({ casket: CASKET, pilot: PILOT })) {
    // Redraws are held back while the hit is written, so that one of them meets all of its changes.
    await gm.evaluate(async (uuid) => {
      window.sheet = fromUuidSync(uuid).sheet;
      const render = sheet.render.bind(sheet);
      await render({ force: true });
      sheet.render = async () => sheet;
      window.redraw = async () => void (await render());
      window.changeOneLetter = () => sheet.element.querySelector(".window-title").append("x");
    }, uuid);

    const [redraws, letters] = [[], []];
    for (let round = 0; round < 31; round++) {
      const hit = await act(gm, "applyDamage", [CASKET, 12], snapping(1 + (round % 10)));
      redraws.push(await timeToDraw(gm, "redraw"));
      letters.push(await timeToDraw(gm, "changeOneLetter"));
      await act(gm, "undo", [hit]);
      await gm.evaluate(() => redraw());
    }
    reportRedraws(`Redrawing an open ${name} sheet after a snap`, redraws, letters);
    await gm.evaluate(() => sheet.close().then(() => null));
  }
});

test("the hand", async ({ startServer }) => {
  const server = await startServer({ world: "empty" });
  const gm = await server.join("Gamemaster", { canvas: false });
  await importDuel(gm);
  await stack(gm, CANDLE, "hand", ["longsword", "universal/wardens-pivot"]);
  await beginDuel(gm);
  const player = await server.join("Player1");
  await player.locator("#penance-bar .target").click();
  await player.mouse.move(0, 0);
  await expect(player.locator(".hand-card")).toHaveCount(7);
  await expect(player.locator(".hand-card").first()).toContainText("%");
  // As with the sheets, one redraw meets all of a play's changes.
  await player.evaluate(() => {
    const bar = foundry.applications.instances.get("penance-bar");
    window.redraw = bar.redraw.bind(bar);
    bar.redraw = async () => undefined;
    window.changeOneLetter = () => bar.element.querySelector(".hand-card").append("x");
  });

  const [redraws, sequels, letters] = [[], [], []];
  for (let round = 0; round < 31; round++) {
    const { id } = await player.evaluate((name) => {
      const casket = game.actors.getName(name);
      const card = game.penance.cards.piles(casket).hand.find(({ key }) => key.startsWith("universal/"));
      return game.penance.cards.play(casket, card.id);
    }, CANDLE);
    redraws.push(await timeToDraw(player, "redraw"));
    await expect(player.locator(".hand-card")).toHaveCount(6);
    sequels.push((await timeToDraw(player, "redraw")).painted);
    letters.push(await timeToDraw(player, "changeOneLetter"));
    await act(gm, "undo", [id]);
    await player.waitForFunction((id) => game.messages.get(id).system.undone, id);
    await player.evaluate(() => redraw().then(redraw));
  }
  reportRedraws("Redrawing the hand after a card is played", redraws, letters);
  report("Working out the bar's other rows, a moment later", { value: median(sequels), unit: "ms" });
});

test("the deck builder", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate((uuid) => {
    window.openBuilder = async () => void (window.builder = await game.penance.open.deck(uuid));
    window.search = async () => {
      const field = builder.element.querySelector('[name="search"]');
      field.value = searches.shift();
      const drawn = new Promise((resolve) => Hooks.once(`render${builder.constructor.name}`, resolve));
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await drawn;
    };
  }, CASKET);

  const openings = [];
  for (let round = 0; round < 11; round++) {
    if (round > 0) await gm.evaluate(() => builder.close().then(() => null));
    openings.push((await timeToDraw(gm, "openBuilder")).painted);
  }
  const opening = { unit: "ms", goal: 200 };
  report("Opening the deck builder for the first time, with the library to fetch", {
    value: openings[0],
    ...opening,
  });
  report("Opening the deck builder again", { value: median(openings.slice(1)), ...opening });

  await gm.locator('[name="everyFaction"]').check();
  const typed = ["strike", "heat", "shield", "recover", "bleed"].flatMap((word) =>
    [...word].map((_, at) => word.slice(0, at + 1)),
  );
  await gm.evaluate((typed) => void (window.searches = typed), typed);
  const searches = [];
  while (searches.length < typed.length) searches.push((await timeToDraw(gm, "search")).laidOut);
  report("A letter of a search through every card: laid out", {
    value: median(searches),
    unit: "ms",
    goal: 16,
  });
});

test("what is still held", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const session = await gm.context().newCDPSession(gm);
  const held = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
    const counts = await gm.evaluate(() => ({
      hooks: sandbox.hookCount(),
      windows: foundry.applications.instances.size + opened.filter((element) => element.deref()).length,
    }));
    return { ...counts, listeners };
  };

  // Fills the chat log, which keeps a hundred messages drawn.
  await hits(gm, 110);
  await openings(gm, 10);
  const before = await held();
  await hits(gm, 1000);
  await openings(gm, 200);
  const after = await held();
  for (const [key, name] of Object.entries({ hooks: "Hooks", listeners: "Listeners", windows: "Windows" }))
    report(`${name} held after 1,000 hits and 200 sheet openings`, {
      value: after[key],
      baseline: before[key],
      goal: 1,
    });
});

test("size", async ({ startServer, packageDir }) => {
  const { bytes } = await scriptsOfMainJob(await startServer({ world: "starter" }), packageDir);
  report("Script loaded for the main job, minified", { value: bytes / 1000, unit: "KB", goal: 450 });
  const shipped = listFiles(packageDir).filter((file) => file.endsWith(".mjs"));
  report("Script shipped, with every optional part", {
    value: bytesOf(packageDir, shipped) / 1000,
    unit: "KB",
  });

  const script = shipped.map((file) => readFileSync(path.join(packageDir, file), "utf8")).join("\n");
  const cards = Object.values(readLibrary().cards);
  report("Cards of the library that the script names", {
    value: cards.filter(({ key }) => script.includes(key)).length,
    goal: 0,
  });
});
