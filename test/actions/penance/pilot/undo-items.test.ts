import { crew, world } from "../../../fixtures/worlds";
import { act, crewState, PILOT, stored } from "../../../support/actions";
import { expect, test } from "../../harness";

test.override({ world: world(crew(1)) });

test("an undo brings back an Item that was not the last of its list", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  for (const card of ["concussion", "crackedRib"]) await act(gm, "giveWound", [PILOT, card]);
  const removal = await act(gm, "removeWound", [PILOT, stored(server, "Pilot1").items[0]._id]);
  await act(gm, "undo", [removal]);
  expect(crewState(server).wounds.sort()).toEqual(["concussion", "crackedRib"]);
});
