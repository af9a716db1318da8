import { crew, world } from "../../fixtures/worlds";
import { act, CASKET, crewState, recorded, refereeTab, SNAPPED } from "../../support/actions";
import { expect, test } from "../harness";
import { snapping } from "../page-helpers";

test.use({ world: world(crew(1)) });

test("over real sockets and in real time, another GM finishes a snap whose referee's tab died", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await expect.poll(() => refereeTab(server)).toBe(server.tabId(gm));
  const [assistant, player] = await Promise.all(
    ["Assistant", "Player1"].map((user) => server.join(user, { canvas: false })),
  );
  const stop = server.onWrite(({ documentName }) => {
    if (documentName !== "ChatMessage") return;
    stop();
    server.disconnect(gm);
  });

  await act(player, "applyDamage", [CASKET, 12], snapping(3));

  expect(refereeTab(server)).toBe(server.tabId(assistant));
  expect(crewState(server)).toEqual(SNAPPED);
  expect(recorded(server)).toEqual(["damage"]);
});
