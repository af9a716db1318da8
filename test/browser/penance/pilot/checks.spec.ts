import { expect, test } from "../../harness";
import {
  actOn,
  messages,
  forceDice,
  lastMessage,
  notice,
  snapping,
  systemOf,
  woundsOf,
} from "../../page-helpers";
import { openActorSheet } from "../../gestures";
import { CASKET, PILOT } from "../support";

const rollButton = (message) => message.getByRole("button", { name: /Roll Grit/ });

test("the owner has the message's button, a bystander has none, and the GM can step in", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const owner = await server.join("Player1", { canvas: false });
  const bystander = await server.join("Player2", { canvas: false });

  await forceDice(gm, snapping(3));
  await actOn(gm, "applyDamage", CASKET, 12);
  await expect(lastMessage(bystander)).toContainText(`Waiting for`);
  await expect(lastMessage(bystander).getByRole("button")).toHaveCount(0);
  await expect(lastMessage(bystander)).not.toContainText("HP left");
  await expect(rollButton(lastMessage(gm))).toBeVisible();
  const refusal = await bystander.evaluate(
    (name) => game.penance.applyDamage(game.actors.getName(name), 5).catch(({ message }) => message),
    CASKET,
  );
  expect(refusal).toContain(`You do not own ${CASKET}`);

  await forceDice(owner, { 20: [20], 6: [6] });
  await rollButton(lastMessage(owner)).click();
  for (const page of [gm, owner, bystander]) {
    await expect(messages(page).first()).toContainText("Answered by");
    await expect(lastMessage(page)).toContainText("Shrug It Off");
  }
  await expect(lastMessage(owner).getByRole("button", { name: "Undo" })).toHaveCount(0);

  await owner.close();
  await forceDice(gm, { 6: [5, 1], 10: [4, 5], 20: [20] });
  await actOn(gm, "applyDamage", CASKET, 12);
  await rollButton(lastMessage(gm)).click();
  await expect.poll(() => woundsOf(gm, PILOT)).toEqual(["Cracked Rib"]);
  await expect(messages(gm)).toHaveCount(4);
});

test("two owners who press together get one result, and a second hit is still a second hit", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await gm.evaluate(
    (name) => game.actors.getName(name).update({ ownership: { sandboxPlayer002: 3 } }),
    PILOT,
  );
  const owners = [
    await server.join("Player1", { canvas: false }),
    await server.join("Player2", { canvas: false }),
  ];
  await forceDice(gm, snapping(3, 4));
  await actOn(gm, "applyDamage", CASKET, 12);
  for (const owner of owners) {
    await forceDice(owner, { 20: [20], 6: [1], 10: [1] });
    await expect(rollButton(lastMessage(owner))).toBeVisible();
  }

  // Held back, neither owner can hear of the other's press before making their own.
  for (const owner of owners) server.freeze(owner);
  for (const owner of owners) await rollButton(lastMessage(owner)).dblclick();
  for (const owner of owners) server.thaw(owner);
  for (const owner of owners) await expect(messages(owner).first()).toContainText("Answered by");

  await actOn(gm, "applyDamage", CASKET, 12);
  await expect(messages(gm)).toHaveCount(3);
  await expect.poll(() => woundsOf(gm, PILOT)).toEqual(["Concussion"]);
  await expect.poll(() => systemOf(gm, CASKET, "hp.value")).toBe(20);
});

test("checks on three pilots are answered in any order, through a reload and a cleared chat", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const crews = [
    [CASKET, PILOT],
    ["Anvil's Oath", "Brannoch Coalhand"],
    ["Winter Briar", "Ilyrae Thornwake"],
  ];
  const owing = async () =>
    Promise.all(crews.map(async ([, pilot]) => (await systemOf(gm, pilot, "pending")).length));
  await forceDice(gm, snapping(1, 2, 3));
  for (const [casket] of crews) await actOn(gm, "applyDamage", casket, 12);

  await rollButton(messages(gm).nth(2)).click();
  await expect.poll(owing).toEqual([2, 2, 0]);
  await server.reload(gm);
  await rollButton(messages(gm).nth(1)).click();
  await expect.poll(owing).toEqual([2, 0, 0]);

  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  await (
    await openActorSheet(gm, PILOT)
  )
    .getByRole("status")
    .getByRole("button", { name: "Roll Grit" })
    .click();
  await expect.poll(owing).toEqual([0, 0, 0]);
});

test("undoing a hit kills its button, and a refused undo says what is in the way", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await forceDice(gm, snapping(3, 7));
  await actOn(gm, "applyDamage", CASKET, 12);
  await actOn(gm, "applyDamage", CASKET, 11);

  await messages(gm).first().getByRole("button", { name: "Undo" }).click();
  await expect(messages(gm).first()).toContainText("Undone");
  await expect(messages(gm).first().getByRole("button")).toHaveCount(0);
  await expect(rollButton(messages(gm).nth(1))).toBeVisible();

  await actOn(gm, "replaceThreads", CASKET, "church", [7]);
  await messages(gm).nth(1).getByRole("button", { name: "Undo" }).click();
  await expect(notice(gm, `A later action on ${CASKET} depends on this one: Workshop`)).toBeVisible();
  await expect.poll(() => systemOf(gm, CASKET, "hp.value")).toBe(33);
});
