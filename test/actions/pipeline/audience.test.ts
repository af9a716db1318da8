import { crew, uuidOf, world } from "../../fixtures/worlds";
import { expect, GENERATIONS, test, type Server, type Tab } from "../harness";
import { act, call, CASKET, crewState, join, joinAsReferee, PILOT, snapping } from "../support";

test.override({ world: world([...crew(1, { credits: 500, repair: 2 }), ...crew(2)]) });

const ALLY = uuidOf("Casket2");
const whisperOf = (server: Server, id: string) =>
  server.dump().messages.find(({ _id }) => _id === id).whisper;

async function choose(tab: Tab, id: string, label: string) {
  await tab.waitForFunction(
    ({ id, label }) => {
      const message = document.querySelector(`#sidebar [data-message-id="${id}"]`);
      message?.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
      const item = [...document.querySelectorAll(".context-item")].find((one) =>
        one.textContent.includes(label),
      );
      item?.click();
      return item !== undefined;
    },
    { id, label },
  );
}

/** Player1 mends a thread of Player2's casket. */
async function mendAlly(server: Server) {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  await act(gm, "applyDamage", [ALLY, 12], snapping(3));
  const id = await act(player, "fieldRepair", [PILOT, ALLY, 3], { 20: [20], 6: [6] });
  expect(crewState(server, 2).severed).toEqual([]);
  return { gm, player, id };
}

for (const generation of GENERATIONS) {
  test(`a player's Make Private and Reveal leave their action fit to undo, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation });
    const { gm, player, id } = await mendAlly(server);
    await choose(player, id, "Make Private");
    await expect.poll(() => whisperOf(server, id)).toContain("sandboxGamemastr");
    await choose(player, id, "Reveal");
    await expect.poll(() => whisperOf(server, id)).toEqual([]);
    await act(gm, "undo", [id]);
    expect(crewState(server, 2).severed).toEqual([3]);
  });

  test(`a GM's write to an edited record's message does not vouch for it, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation });
    const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
    const id = await act(player, "applyDamage", [CASKET, 2]);
    const changes = [{ kind: "counter", actor: ALLY, field: "hp", amount: 40 }];
    await player.evaluate(({ id, changes }) => game.messages.get(id).update({ system: { changes } }), {
      id,
      changes,
    });
    await server.wait(100);
    await choose(gm, id, "Make Private");
    await expect.poll(() => whisperOf(server, id)).toContain("sandboxGamemastr");
    await gm.evaluate((id) => game.messages.get(id).setFlag("world", "read", true), id);
    expect((await call(gm, "undo", [id])).refused).toBe("tampered");
    expect(crewState(server, 2).hp).toBe(44);
  });
}

test("with no GM, a player can hide an action on their own actors, and is told why not another", async ({
  server,
}) => {
  const { gm, player, id } = await mendAlly(server);
  const own = await act(player, "applyDamage", [CASKET, 2]);
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await choose(player, id, "Make Private");
  await choose(player, own, "Make Private");
  await expect.poll(() => whisperOf(server, own)).toContain("sandboxGamemastr");
  expect(whisperOf(server, id)).toEqual([]);
  expect(await player.notifications()).toEqual([expect.stringContaining("only with a GM online")]);
});
