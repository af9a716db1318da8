import { crew, world } from "../../fixtures/worlds";
import { expect, test, type Tab } from "../harness";
import { act, CASKET, crewState, join, joinAsReferee, recorded } from "../support";

test.override({ world: world(crew(1)), latency: 100 });

const errorOf = (tab: Tab) => tab.evaluate(() => Math.abs(game.time.serverTime - Date.now()));

for (const whose of ["player", "gm", "assistant"]) {
  for (const shift of [-60_000, 60_000]) {
    test(`a hit lands once and at once when the ${whose}'s clock is ${shift} ms out, which is put right`, async ({
      server,
    }) => {
      const tabs = {
        gm: await joinAsReferee(server),
        assistant: await join(server, "Assistant"),
        player: await join(server, "Player1"),
      };
      await tabs[whose].evaluate((shift) => sandbox.shiftClock(shift), shift);
      const start = await tabs.player.evaluate(() => Date.now());
      await act(tabs.player, "applyDamage", [CASKET, 5]);
      expect((await tabs.player.evaluate(() => Date.now())) - start).toBeLessThan(1000);
      await server.wait(1000);
      expect(await errorOf(tabs[whose])).toBeLessThan(100);

      await tabs.gm.close();
      await server.wait(10_000);
      expect([crewState(server).hp, recorded(server)]).toEqual([39, ["damage"]]);
    });
  }
}

test("a referee that wakes leaves undone an old request whose asker has gone", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  server.freeze(gm);
  await player.evaluate((casket) => void game.penance.applyDamage(casket, 5), CASKET);
  await server.wait(1000);
  await player.close();
  await server.wait(30_000);
  server.thaw(gm);
  await server.wait(5000);
  await act(gm, "applyDamage", [CASKET, 1]);
  expect(crewState(server).hp).toBe(43);
});
