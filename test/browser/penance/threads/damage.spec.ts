import { expect, GENERATIONS, test } from "../../harness";
import {
  actOn,
  messages,
  enter,
  forceDice,
  lastMessage,
  notice,
  snapping,
  systemOf,
} from "../../page-helpers";
import {
  chooseFromMenu,
  closeHud,
  openHud,
  openTokenSheet,
  selectTokens,
  sendChat,
  token,
  typeInBar,
} from "../../gestures";
import { CASKET, damageDialog, openDamage, PILOT, severed, submitDamage } from "../support";

test("typed damage works in every plain form, and anything else names its fault and changes nothing", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(
    (name) => game.actors.getName(name).update({ system: { hp: { value: 100, max: 100 } } }),
    CASKET,
  );

  const dialog = await openDamage(gm, CASKET);
  for (const [typed, fault] of [
    ["12,5", "“12,5” is not a whole number"],
    ["abc", "“abc” is not a number or a dice formula"],
    ["", "The amount is empty"],
    ["1e9", "“1e9” is too large"],
    ["10000", "“10000” is too large"],
    ["101d6", "too many dice"],
    ["1d6x", "“1d6x” is not a number or a dice formula"],
    ["5/2", "is not a whole number"],
    ["-2+2d6", "“-2+2d6” is not a number or a dice formula"],
  ]) {
    await submitDamage(gm, typed);
    await expect(notice(gm, fault)).toBeVisible();
    await expect(dialog.getByRole("textbox")).toHaveValue(typed);
  }
  await expect(messages(gm)).toHaveCount(0);

  await forceDice(gm, { 6: [1, 1, 1, 4, 5, 1] });
  for (const [index, typed] of [" 12 ", "-12", "−12", "2d6+3"].entries()) {
    if (index > 0) await openDamage(gm, CASKET);
    await submitDamage(gm, typed);
    await expect(dialog).toHaveCount(0);
    await expect.poll(() => systemOf(gm, CASKET, "hp.value")).toBe(88 - 12 * index);
  }
  await lastMessage(gm).getByLabel("Dice").click();
  await expect(lastMessage(gm).locator(".dice dt")).toHaveText(["Amount 2d6 + 3", "Thread Snap 1d6"]);

  await forceDice(gm, { 6: [5] });
  await gm.evaluate(async (name) => void (await game.penance.open.damage(game.actors.getName(name))), CASKET);
  await submitDamage(gm, "1d6/2");
  await expect(lastMessage(gm)).toContainText("50 HP left");
});

test("the key hits every selected token on one message, and says why when it cannot", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.locator("#board").press("h");
  await expect(notice(gm, "Select a token first")).toBeVisible();

  await selectTokens(gm, CASKET, "Anvil's Oath");
  await gm.keyboard.press("h");
  await damageDialog(gm).getByLabel("Critical").check();
  await damageDialog(gm).getByLabel("Capsule breach").check();
  await forceDice(gm, { 10: [1, 6] });
  await submitDamage(gm, "3");
  await expect(damageDialog(gm)).toHaveCount(0);
  await expect(messages(gm)).toHaveCount(1);
  await expect
    .poll(async () => [await severed(gm, CASKET), await severed(gm, "Anvil's Oath")])
    .toEqual([[1], [6]]);
  await expect
    .poll(() => systemOf(gm, PILOT, "pending"))
    .toMatchObject([{ trigger: "threadSnap" }, { trigger: "threadSnap" }, { trigger: "capsuleBreach" }]);

  await selectTokens(gm, CASKET);
  await gm.keyboard.press("h");
  await damageDialog(gm).getByLabel("Heal").check();
  await submitDamage(gm, "20");
  await expect.poll(() => systemOf(gm, CASKET, "hp.value")).toBe(44);

  await gm.evaluate(async (pilot) => {
    const onFoot = {
      name: "On foot",
      actorId: game.actors.getName(pilot).id,
      actorLink: true,
      x: 300,
      y: 100,
    };
    await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Statue", x: 1100, y: 100 }, onFoot]);
  }, PILOT);
  for (const [name, fault] of [
    ["Statue", "The token Statue has no actor"],
    ["On foot", "wrong type of actor"],
  ]) {
    await selectTokens(gm, name);
    await gm.keyboard.press("h");
    await expect(notice(gm, fault)).toBeVisible();
  }
  await expect(damageDialog(gm)).toHaveCount(0);
  await expect(messages(gm)).toHaveCount(2);
});

for (const generation of GENERATIONS) {
  test(`any roll in the chat can be dealt from its menu, on v${generation}`, async ({ startServer }) => {
    const gm = await (await startServer({ generation })).join("Gamemaster");
    await forceDice(gm, { 8: [7] });
    await sendChat(gm, "/r 1d8+2");
    await selectTokens(gm, CASKET);
    await chooseFromMenu(gm.locator("#sidebar .dice-roll"), "Damage selected tokens");
    await expect(lastMessage(gm)).toContainText("35 HP left");
  });
}

test("a bar deals the whole hit however little HP is left, and the sheet only corrects", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await typeInBar(gm, CASKET, "40");
  await expect(lastMessage(gm)).toContainText("40 HP left");
  await typeInBar(gm, CASKET, "-1.5");
  await expect(notice(gm, "is not a whole number")).toBeVisible();

  await enter((await openHud(gm, CASKET)).getByLabel("Taint"), "3");
  await expect(lastMessage(gm)).toContainText("Now 3");
  await closeHud(gm);

  const sheet = await openTokenSheet(gm, CASKET);
  await enter(sheet.getByRole("spinbutton", { name: "HP" }), "4");
  await expect.poll(() => systemOf(gm, CASKET, "hp.value")).toBe(4);
  await sheet.getByRole("button", { name: "Close Window" }).click();
  await expect(messages(gm)).toHaveCount(2);

  await forceDice(gm, { 6: [2, 4] });
  await typeInBar(gm, CASKET, "-12");
  await expect(lastMessage(gm).locator(".line")).toContainText([
    /12\s*Damage taken/,
    /2\s*The threads hold/,
    "Destroyed",
    "4 turns left",
    "Casket Destruction",
  ]);
  await expect(token(gm, CASKET).getByRole("img", { name: "Wrecked" })).toBeVisible();
});

test("when the tenth thread snaps, message, sheet, token and API all say paralysed", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  for (let thread = 1; thread <= 8; thread++) await actOn(gm, "setThread", CASKET, thread, "severed");
  const sheet = await openTokenSheet(gm, CASKET);
  await sheet.getByLabel("State of the Left Ring thread").selectOption("Severed");
  await expect(sheet.locator(".thread-summary")).toContainText("Critical failure");

  await forceDice(gm, snapping(10));
  await sheet.getByRole("button", { name: "Apply damage" }).click();
  await submitDamage(gm, "12");

  await expect(lastMessage(gm)).toContainText("Paralysed");
  await expect(sheet.locator(".thread-summary")).toContainText("Paralysed");
  await expect(token(gm, CASKET).getByRole("img", { name: "Paralysed" })).toBeAttached();
  await expect
    .poll(() => gm.evaluate((name) => game.penance.status(game.actors.getName(name)), CASKET))
    .toBe("paralysed");
});

test("of three unlinked tokens only the one that was hit changes, whatever is selected or in view", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const ids = await gm.evaluate(async () => {
    const { _id, ...reaver } = game.scenes.active.tokens.getName("Toll Reaver").toObject();
    const more = await game.scenes.active.createEmbeddedDocuments("Token", [
      { ...reaver, x: 300, y: 100 },
      { ...reaver, x: 1100, y: 100 },
    ]);
    return [_id, ...more.map(({ id }) => id)];
  });
  const lost = () =>
    gm.evaluate(
      (ids) =>
        [...ids.map((id) => game.scenes.active.tokens.get(id).actor), game.actors.getName("Toll Reaver")].map(
          ({ system, items }) => [
            system.hp.max - system.hp.value,
            items.filter((item) => item.system.state === "severed").length,
          ],
        ),
      ids,
    );
  const whole = [0, 0];

  await forceDice(gm, snapping(2));
  await typeInBar(gm, { id: ids[2] }, "-12");
  await expect.poll(lost).toEqual([whole, whole, [12, 1], whole]);

  await selectTokens(gm, { id: ids[0] });
  await gm.evaluate(async () => (await Scene.create({ name: "Elsewhere" })).view());
  await lastMessage(gm).getByRole("button", { name: "Undo" }).click();
  await expect.poll(lost).toEqual([whole, whole, whole, whole]);
  await expect(messages(gm).first()).toContainText("Undone");
});
