import { actor, world } from "../../../fixtures/worlds";
import { expect, test } from "../../harness";
import { actOn } from "../../support";

test.override({ world: world(Array.from({ length: 300 }, (_, n) => actor("pilot", `Extra${n}`, [], {}))) });

test("in a large world with no players' pilots, the list stays short and misses nobody on a mission", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const rows = () => gm.texts("#penance-mission .crew-row");
  await gm.evaluate(async () => void (await game.penance.open.mission()));
  expect(await rows()).toHaveLength(24);
  expect((await gm.texts("#penance-mission"))[0]).toContain("276 more pilots are not listed");

  await actOn(gm, "startMission", "Extra299", { name: "Far Patrol" });
  await expect.poll(rows).toContainEqual(expect.stringMatching(/Extra299.*Far Patrol/));
});
