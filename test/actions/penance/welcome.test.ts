import { expect, test } from "../harness";
import { joinAsReferee } from "../support";

test.override({ world: "empty" });

test("the full campaign starts with the four crews in one settlement, however often it is chosen", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const choice = '#sidebar [data-part="campaign"]';
  await gm.waitForFunction((choice) => document.querySelector(choice), choice);
  for (let presses = 0; presses < 2; presses++) {
    await gm.evaluate((choice) => document.querySelector(choice).click(), choice);
    await server.wait(5000);
  }

  expect(await gm.texts('#sidebar .welcome-choice.primary[aria-pressed="true"]')).toEqual(
    await gm.texts(choice),
  );
  expect(await gm.texts("#sidebar .welcome-choice.primary")).toHaveLength(1);
  const ofType = (kind) => server.dump().actors.filter(({ type }) => type === kind);
  expect(ofType("pilot")).toHaveLength(4);
  expect(ofType("settlement").map(({ system }) => system.roster.map(({ id }) => id))).toEqual([
    ofType("pilot").map(({ _id }) => `Actor.${_id}`),
  ]);
});
