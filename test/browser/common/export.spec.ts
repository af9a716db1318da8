import { actor, casket, FORMAT_1, playerId, uuidOf, world } from "../../fixtures/worlds";
import { act, stored } from "../../support/actions";
import { expect, test } from "../harness";
import { chooseFromMenu, sidebarEntry } from "../gestures";

test("an exported actor comes back the same, and in another world its link shows as missing", async ({
  startServer,
}) => {
  const home = await startServer({ world: FORMAT_1 });
  const abroad = await startServer({
    generation: 14,
    world: world([casket("Blank casket"), actor("pilot", "Blank pilot", [1], {})]),
  });
  const [sender, receiver] = await Promise.all([home.join("Gamemaster"), abroad.join("Gamemaster")]);
  // The stamp belongs to the world that the actor is in.
  const essence = ({ name, img, system, items }) => ({
    name,
    img,
    system: { ...system, stamp: "" },
    items: items.map(({ name, system }) => ({ name, system })),
  });

  for (const [name, blank] of [
    ["Sister Ash", "Blank pilot"],
    ["Vigil", "Blank casket"],
  ]) {
    const saved = sender.waitForEvent("download");
    await chooseFromMenu(await sidebarEntry(sender, "Actors", name), "Export Data");
    await chooseFromMenu(await sidebarEntry(receiver, "Actors", blank), "Import Data");
    await receiver.getByLabel("Source data").setInputFiles(await (await saved).path());
    await receiver.getByRole("button", { name: "Import", exact: true }).click();
    const original = await sender.evaluate((name) => game.actors.getName(name).toObject(), name);
    expect(essence(original)).toMatchObject(essence(FORMAT_1.actors.find((one) => one.name === name)));
    await expect.poll(() => essence(stored(abroad, blank))).toEqual(essence(original));
  }

  await (await sidebarEntry(receiver, "Actors", "Sister Ash")).click();
  await expect(receiver.locator(".penance-sheet")).toContainText(/missing/i);
  await act(receiver, "link", [uuidOf("Blank pilot"), uuidOf("Blank casket")]);
  expect(stored(abroad, "Blank pilot")).toMatchObject({
    system: { casket: uuidOf("Blank casket") },
    ownership: { [playerId(1)]: 3 },
  });
});
