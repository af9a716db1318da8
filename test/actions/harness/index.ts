import { format } from "node:util";
import { crc32 } from "node:zlib";
import { type Assertion, test as base, expect as baseExpect } from "vitest";
import { seededRandom } from "../../../sandbox/common/random";
import { Clock } from "../../../sandbox/headless/clock";
import type { WorldOptions } from "../../../sandbox/server/open-world";
import { PACKAGE_DIR } from "../../support/server";
import { retry } from "./retry";
import { openServer, type Server } from "./server";

export { GENERATIONS } from "../../support/server";
export type { Tab } from "./tab";
export type { Server };

interface Fixtures extends Pick<WorldOptions, "generation" | "world" | "latency" | "packageDir"> {
  /** A sandbox of this test's own, with the options set by `test.override`. */
  server: Server;
  /** Starts another, for a world that is worked out in the test: `startServer({ world: server.dump() })`. */
  startServer: (options?: WorldOptions) => Promise<Server>;
}

/** The running test's. */
let clock: Clock;

export const DEFAULTS = { generation: 13, world: "starter", latency: 0, packageDir: PACKAGE_DIR } as const;

export const test = base.extend<Fixtures>({
  ...DEFAULTS,

  startServer: async ({ generation, world, latency, packageDir, task }, use) => {
    clock = new Clock();
    // Dice that a test does not force fall the same way in every run of it.
    const random = seededRandom(crc32(task.name));
    const servers: Server[] = [];
    // Node does not say which context a rejected promise came from.
    const noteRejection = (error: unknown) => servers.at(-1).noteError(`Not caught: ${format(error)}`);
    process.on("unhandledRejection", noteRejection);

    await use(async (options) => {
      const server = await openServer({ generation, world, latency, packageDir, ...options }, clock, random);
      servers.push(server);
      return server;
    });

    // What the last step set going may yet throw.
    await clock.wait(100);
    clock.stop();
    await Promise.all(servers.map((server) => server.close()));
    process.off("unhandledRejection", noteRejection);
    expect(
      servers.flatMap((server) => server.unexpectedErrors()),
      "errors in the tabs",
    ).toEqual([]);
  },

  server: async ({ startServer }, use) => use(await startServer()),
});

/** Like Vitest's `expect.poll`, but it is simulated time that passes between tries. */
function poll(read: () => unknown, message?: string, negated = false): Assertion {
  return new Proxy({} as Assertion, {
    get(_, matcher) {
      if (matcher === "not") return poll(read, message, !negated);
      return (...expected: unknown[]) =>
        retry(clock, async () => {
          const assertion = baseExpect(await read(), message);
          (negated ? assertion.not : assertion)[matcher](...expected);
        });
    },
  });
}

export const expect = new Proxy(baseExpect, {
  get: (target, name) => (name === "poll" ? poll : target[name]),
});
