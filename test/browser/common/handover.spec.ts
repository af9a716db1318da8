import { crew, world } from "../../fixtures/worlds";
import { act, CASKET, crewState, recorded, refereeTab, SNAPPED } from "../../support/actions";
import { expect, test } from "../harness";
import { snapping } from "../page-helpers";

test.use({ world: world(crew(1)) });

test("over real sockets and in real time, another GM finishes a snap whose referee's tab died", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  await expect.poll(() => refereeTab(table)).toBe(table.tabId(gm));
  const [assistant, player] = await Promise.all(
    ["Assistant", "Player1"].map((user) => table.join(user, { canvas: false })),
  );
  const stop = table.onWrite(({ documentName }) => {
    if (documentName !== "ChatMessage") return;
    stop();
    table.disconnect(gm);
  });

  await act(player, "applyDamage", [CASKET, 12], snapping(3));

  expect(refereeTab(table)).toBe(table.tabId(assistant));
  expect(crewState(table)).toEqual(SNAPPED);
  expect(recorded(table)).toEqual(["damage"]);
});
