import { expect, GENERATIONS, test } from "../actions/harness";
import { world, worldSetting } from "../fixtures/worlds";
import { scratch } from "../tools/scratch";
import { buildContractModule } from "./build";
import { CHECKS } from "./checks";

for (const generation of GENERATIONS) {
  test(`every assumption about Foundry holds on the sandbox's v${generation} profile`, async ({
    startServer,
  }) => {
    const modules = [await buildContractModule(scratch())];
    const server = await startServer({
      generation,
      modules,
      world: world([], { settings: [worldSetting("welcomed", true)] }),
    });
    server.allowErrors("does not have a valid file extension", "[contractEffect01] already exists");
    const gm = await server.join("Gamemaster", { canvas: true });

    const results = await gm.evaluate(() => game.modules.get("penance-contract").api.run());

    expect(results.filter(({ passed }) => !passed)).toEqual([]);
    expect(results).toHaveLength(CHECKS.length);
    const broken = {
      title: "Dice roll",
      source: "unconfirmed",
      passed: false,
      problem: "Expected 6,\ngot 7.",
    };
    const report = await gm.evaluate(
      (results) => game.modules.get("penance-contract").api.report(results),
      [results[0], broken],
    );
    expect(report.split("\n")).toEqual([
      expect.stringMatching(`1 of 2 assumptions hold.+Foundry ${generation}.+penance \\d.+penance-contract`),
      "- Dice roll (unconfirmed): Expected 6, got 7.",
    ]);
    const { actors, scenes, combats, messages } = server.dump();
    expect([...actors, ...scenes, ...combats, ...messages], "documents left behind").toEqual([]);
  });
}
