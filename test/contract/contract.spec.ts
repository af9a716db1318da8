import { expect, GENERATIONS, test } from "../browser/harness";
import { world, worldSetting } from "../fixtures/worlds";
import { buildContractModule } from "./build";
import { CHECKS } from "./checks";

for (const generation of GENERATIONS) {
  test(`every assumption about Foundry holds on the sandbox's v${generation} profile`, async ({
    startTable,
  }, testInfo) => {
    const modules = [await buildContractModule(testInfo.outputPath("module"))];
    const table = await startTable({
      generation,
      modules,
      world: world([], { settings: [worldSetting("welcomed", true)] }),
    });
    table.allowErrors("does not have a valid file extension", "[contractEffect01] already exists");
    const gm = await table.join("Gamemaster");

    const results = await gm.evaluate(() => game.modules.get("penance-contract").api.run());

    expect(results.filter(({ passed }) => !passed)).toEqual([]);
    expect(results).toHaveLength(CHECKS.length);
    const { actors, scenes, combats, messages } = table.dump();
    expect([...actors, ...scenes, ...combats, ...messages], "documents left behind").toEqual([]);
  });
}
