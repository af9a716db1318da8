import { test as base, expect } from "@playwright/test";
import type { SandboxOptions } from "../../../sandbox/server";
import { PACKAGE_DIR } from "../../support/server";
import { PagePool } from "./page-pool";
import { openServer, type Server } from "./server";

export { expect, openServer, type Server };

export { GENERATIONS } from "../../support/server";
export { LAPTOP } from "./page-pool";

type ServerOptions = Pick<
  SandboxOptions,
  "generation" | "world" | "latency" | "players" | "modules" | "packageDir"
>;

interface Fixtures extends ServerOptions {
  /** A sandbox of this test's own, with the options set by `test.use`. */
  server: Server;
  /** Starts another, for a world that is worked out in the test: `startServer({ world: server.dump() })`. */
  startServer: (options?: SandboxOptions) => Promise<Server>;
}

export const test = base.extend<Fixtures, { reusePages: boolean; pool?: PagePool }>({
  reusePages: [true, { option: true, scope: "worker" }],
  pool: [
    ({ browser, reusePages }, use) => use(reusePages ? new PagePool(browser) : undefined),
    { scope: "worker" },
  ],
  generation: [13, { option: true }],
  world: ["starter", { option: true }],
  latency: [Number(process.env.PENANCE_LATENCY ?? 0), { option: true }],
  players: [undefined, { option: true }],
  modules: [undefined, { option: true }],
  packageDir: [PACKAGE_DIR, { option: true }],

  startServer: async (
    { browser, pool, generation, world, latency, players, modules, packageDir },
    use,
    testInfo,
  ) => {
    const servers: Server[] = [];
    await use(async (options) => {
      const server = await openServer(
        browser,
        {
          generation,
          world,
          latency,
          players,
          modules,
          packageDir,
          ...options,
        },
        pool,
      );
      servers.push(server);
      return server;
    });

    const errors = servers.flatMap((server) => server.unexpectedErrors());
    if (errors.length || testInfo.status !== testInfo.expectedStatus) {
      const pages = servers.flatMap((server) => server.pages).filter((page) => !page.isClosed());
      await Promise.allSettled(
        pages.map((page, index) => page.screenshot({ path: testInfo.outputPath(`tab-${index + 1}.png`) })),
      );
    }
    await Promise.all(servers.map((server) => server.close()));
    expect(errors, "errors in the pages").toEqual([]);
  },

  server: async ({ startServer }, use) => use(await startServer()),
});
