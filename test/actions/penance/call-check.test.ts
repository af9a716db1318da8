import { actor, crew, uuidOf, world } from "../../fixtures/worlds";
import { act, call, CASKET, crewState } from "../../support/actions";
import { expect, test } from "../harness";

test.override({
  world: world([...crew(1), actor("casket", "Empty", [], {}), actor("support", "Hound", [], {})]),
});

test("a call for a check passes over those with no pilot, and is refused only if that is everyone", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const others = ["Empty", "Hound"].map((name) => uuidOf(name));
  expect(await call(gm, "callCheck", [others])).toMatchObject({ refused: "noPilot" });
  expect(await call(gm, "callCheck", [[]])).toMatchObject({ refused: "noTarget" });

  await act(gm, "callCheck", [[...others, CASKET]]);
  expect(crewState(server).pending).toEqual(["grit"]);
  expect(await gm.evaluate(() => document.querySelector("#notifications").textContent)).toContain(
    "for want of a living pilot: Empty and Hound.",
  );
});
