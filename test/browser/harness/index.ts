import { test as base, expect } from "@playwright/test";
import type { Generation, SandboxOptions } from "../../../sandbox/server";
import { openTable, type Table } from "./table";

export { expect, openTable, type Table };

export const GENERATIONS: Generation[] = [13, 14];

type TableOptions = Pick<
  SandboxOptions,
  "generation" | "world" | "latency" | "players" | "modules" | "packageDir"
>;

interface Fixtures extends TableOptions {
  /** A sandbox of this test's own, with the options set by `test.use`. */
  table: Table;
  /** Starts another, for a world that is worked out in the test: `startTable({ world: table.dump() })`. */
  startTable: (options?: SandboxOptions) => Promise<Table>;
}

export const test = base.extend<Fixtures>({
  generation: [13, { option: true }],
  world: ["starter", { option: true }],
  latency: [0, { option: true }],
  players: [undefined, { option: true }],
  modules: [undefined, { option: true }],
  packageDir: [process.env.PENANCE_PACKAGE ?? "dist", { option: true }],

  startTable: async (
    { browser, generation, world, latency, players, modules, packageDir },
    use,
    testInfo,
  ) => {
    const tables: Table[] = [];
    await use(async (options) => {
      const table = await openTable(browser, {
        generation,
        world,
        latency,
        players,
        modules,
        packageDir,
        ...options,
      });
      tables.push(table);
      return table;
    });

    const errors = tables.flatMap((table) => table.unexpectedErrors());
    if (errors.length || testInfo.status !== testInfo.expectedStatus) {
      const pages = tables.flatMap((table) => table.pages).filter((page) => !page.isClosed());
      await Promise.allSettled(
        pages.map((page, index) => page.screenshot({ path: testInfo.outputPath(`tab-${index + 1}.png`) })),
      );
    }
    await Promise.all(tables.map((table) => table.close()));
    expect(errors, "errors in the pages").toEqual([]);
  },

  table: async ({ startTable }, use) => use(await startTable()),
});
