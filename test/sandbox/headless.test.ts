import { expect, test } from "../actions/harness";
import { world } from "../fixtures/worlds";

test.override({ world: world([]) });

test("timers, the date and latency all run on one simulated clock", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const hour = await gm.evaluate(async () => {
    const [date, performed] = [Date.now(), performance.now()];
    let ticks = 0;
    const interval = setInterval(() => ticks++, 7 * 60_000);
    await new Promise((resolve) => setTimeout(resolve, 3_600_000));
    clearInterval(interval);
    return [Date.now() - date, performance.now() - performed, ticks];
  });
  expect(hour).toEqual([3_600_000, 3_600_000, 8]);

  server.setLatency(5000);
  const roundTrip = await gm.evaluate(async () => {
    const sent = Date.now();
    await game.user.setFlag("world", "slow", true);
    return Date.now() - sent;
  });
  expect(roundTrip).toBeCloseTo(5000, -1);
});

test("whatever a tab throws, rejects or logs as an error is noted", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(() => {
    const fail = (message: string) => () => {
      throw new Error(message);
    };
    console.error("Fault: logged");
    document.addEventListener("click", fail("Fault: listener"));
    document.body.click();
    setTimeout(fail("Fault: timer"), 10);
    void Promise.resolve().then(fail("Fault: promise"));
  });
  await server.wait(10);

  const faults = server.unexpectedErrors().map((error) => /Fault: (\w+)/.exec(error)[1]);
  expect(faults).toEqual(["logged", "listener", "promise", "timer"]);
  server.allowErrors("Fault");
});

test("tabs share no globals, and a closed one answers nothing and runs no timer", async ({ server }) => {
  const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player1")]);
  const rung = [];
  gm.exposeFunction("ring", () => rung.push(true));
  expect(await player.evaluate(() => typeof ring)).toBe("undefined");

  const unanswered = gm.evaluate(() => new Promise(() => setTimeout(ring, 1000)));
  await Promise.all([expect(unanswered).rejects.toThrow("closed"), gm.close()]);
  await server.wait(2000);
  expect(rung).toEqual([]);
  expect(await player.evaluate(() => game.users.activeGM)).toBe(null);
});

test("a template registered under its path is rendered with no request", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const text = await gm.evaluate(() => {
    Handlebars.registerPartial("name", Handlebars.compile("{{name}}"));
    Handlebars.registerPartial("modules/none/hello.hbs", Handlebars.compile("Hello, {{> name}}"));
    return foundry.applications.handlebars.renderTemplate("modules/none/hello.hbs", { name: "Ash" });
  });
  expect(text).toBe("Hello, Ash");
});

test("a tab has the JavaScript of a current browser, and its own promises and plain objects", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const found = await gm.evaluate(() => [
    Promise.withResolvers().promise.constructor === (async () => {})().constructor,
    Object.getPrototypeOf(structuredClone({})) === Object.prototype,
    new Set([1])
      .union(new Set([2]))
      .values()
      .toArray(),
  ]);
  expect(found).toEqual([true, true, [1, 2]]);
});
