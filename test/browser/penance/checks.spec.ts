import { expect, test } from "../harness";
import { actOn, cards, forceDice, lastCard, notice, snapping, systemOf } from "../page-helpers";
import { openActorSheet } from "../table-actions";
import { CASKET, PILOT, woundsOf } from "./support";

const rollButton = (card) => card.getByRole("button", { name: /Roll Grit/ });

test("the owner has the card's button, a bystander has none, and the GM can step in", async ({ table }) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  const owner = await table.join("Player1", { canvas: false });
  const bystander = await table.join("Player2", { canvas: false });

  await forceDice(gm, snapping(3));
  await actOn(gm, "applyDamage", CASKET, 12);
  await expect(lastCard(bystander)).toContainText(`Waiting for`);
  await expect(lastCard(bystander).getByRole("button")).toHaveCount(0);
  await expect(lastCard(bystander)).not.toContainText("HP left");
  await expect(rollButton(lastCard(gm))).toBeVisible();
  const refusal = await bystander.evaluate(
    (name) => game.penance.applyDamage(game.actors.getName(name), 5).catch(({ message }) => message),
    CASKET,
  );
  expect(refusal).toContain(`You do not own ${CASKET}`);

  await forceDice(owner, { 20: [20], 6: [6] });
  await rollButton(lastCard(owner)).click();
  for (const page of [gm, owner, bystander]) {
    await expect(cards(page).first()).toContainText("Answered by");
    await expect(lastCard(page)).toContainText("Shrug It Off");
  }
  await expect(lastCard(owner).getByRole("button", { name: "Undo" })).toHaveCount(0);

  await owner.close();
  await forceDice(gm, { 6: [5, 1], 10: [4, 5], 20: [20] });
  await actOn(gm, "applyDamage", CASKET, 12);
  await rollButton(lastCard(gm)).click();
  await expect.poll(() => woundsOf(gm, PILOT)).toEqual(["Cracked Rib"]);
  await expect(cards(gm)).toHaveCount(4);
});

test("two owners who press together get one result, and a second hit is still a second hit", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  await gm.evaluate(
    (name) => game.actors.getName(name).update({ ownership: { sandboxPlayer002: 3 } }),
    PILOT,
  );
  const owners = [
    await table.join("Player1", { canvas: false }),
    await table.join("Player2", { canvas: false }),
  ];
  await forceDice(gm, snapping(3, 4));
  await actOn(gm, "applyDamage", CASKET, 12);
  for (const owner of owners) {
    await forceDice(owner, { 20: [20], 6: [1], 10: [1] });
    await expect(rollButton(lastCard(owner))).toBeVisible();
  }

  // Held back, neither owner can hear of the other's press before making their own.
  for (const owner of owners) table.freeze(owner);
  for (const owner of owners) await rollButton(lastCard(owner)).dblclick();
  for (const owner of owners) table.thaw(owner);
  for (const owner of owners) await expect(cards(owner).first()).toContainText("Answered by");

  await actOn(gm, "applyDamage", CASKET, 12);
  await expect(cards(gm)).toHaveCount(3);
  expect(await woundsOf(gm, PILOT)).toEqual(["Concussion"]);
  expect(await systemOf(gm, CASKET, "hp.value")).toBe(20);
});

test("checks on three pilots are answered in any order, through a reload and a cleared chat", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  const crews = [
    [CASKET, PILOT],
    ["Anvil's Oath", "Brannoch Coalhand"],
    ["Winter Briar", "Ilyrae Thornwake"],
  ];
  const owing = async () =>
    Promise.all(crews.map(async ([, pilot]) => (await systemOf(gm, pilot, "pending")).length));
  await forceDice(gm, snapping(1, 2, 3));
  for (const [casket] of crews) await actOn(gm, "applyDamage", casket, 12);

  await rollButton(cards(gm).nth(2)).click();
  await expect.poll(owing).toEqual([2, 2, 0]);
  await table.reload(gm);
  await rollButton(cards(gm).nth(1)).click();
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

test("undoing a hit kills its button, and a refused undo says what is in the way", async ({ table }) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  await forceDice(gm, snapping(3, 7));
  await actOn(gm, "applyDamage", CASKET, 12);
  await actOn(gm, "applyDamage", CASKET, 11);

  await cards(gm).first().getByRole("button", { name: "Undo" }).click();
  await expect(cards(gm).first()).toContainText("Undone");
  await expect(cards(gm).first().getByRole("button")).toHaveCount(0);
  await expect(rollButton(cards(gm).nth(1))).toBeVisible();

  await actOn(gm, "replaceThreads", CASKET, "church", [7]);
  await cards(gm).nth(1).getByRole("button", { name: "Undo" }).click();
  await expect(notice(gm, `A later action on ${CASKET} depends on this one: Workshop`)).toBeVisible();
  expect(await systemOf(gm, CASKET, "hp.value")).toBe(33);
});

test("with checks set to roll at once, the hit's card tells the whole chain", async ({ table }) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  await gm.evaluate(() => game.settings.set("penance", "checks", "atOnce"));
  await actOn(gm, "changeHeat", CASKET, 9);

  // The snap; a Shrug It Off, whose Heat reaches 10 and frays another thread; and a Full Wound for that one.
  await forceDice(gm, { 6: [5, 5, 6, 1], 10: [3, 1, 8, 4], 20: [20, 20] });
  await actOn(gm, "applyDamage", CASKET, 12);

  await expect(lastCard(gm).locator(".major strong")).toHaveText([
    "Right Middle snaps",
    "Shrug It Off",
    "Left Middle snaps",
    "Full Wound",
  ]);
  await expect(lastCard(gm).locator(".prompt")).toHaveCount(0);
  expect(await woundsOf(gm, PILOT)).toEqual(["Dislocated Shoulder"]);
});
