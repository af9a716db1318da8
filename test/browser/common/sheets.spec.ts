import { expect, GENERATIONS, test } from "../harness";
import {
  actOn,
  enter,
  forceDice,
  lastHeading,
  lastMessage,
  showTab,
  snapping,
  systemOf,
} from "../page-helpers";
import { closeWindow, openActorSheet } from "../gestures";
import { CASKET, PILOT } from "../penance/support";

test("a hit that lands while a player types costs them nothing, and their save does not undo it", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const player = await server.join("Player1", { canvas: false });
  const sheet = await openActorSheet(player, CASKET);
  await player.evaluate((name) => game.actors.getName(name).sheet.setPosition({ height: 560 }), CASKET);
  const hp = sheet.getByRole("spinbutton", { name: "HP" });
  const panel = sheet.getByRole("tabpanel", { name: "Threads" });
  await forceDice(gm, { 6: [1, 1, 1] });

  await panel.evaluate((element) => element.scrollTo(0, 60));
  await sheet.getByLabel("Name").fill("Last gil");
  for (let step = 0; step < 3; step++) await player.keyboard.press("ArrowLeft");
  await actOn(gm, "applyDamage", CASKET, 10);
  await expect(hp).toHaveValue("34");
  await player.keyboard.type("Vi");
  await expect(sheet.getByLabel("Name")).toHaveValue(CASKET);
  await expect.poll(() => panel.evaluate((element) => element.scrollTop)).toBe(60);

  await sheet.getByRole("spinbutton", { name: "SP" }).fill("3");
  await actOn(gm, "applyDamage", CASKET, 10);
  await expect(hp).toHaveValue("24");
  await player.keyboard.press("Tab");
  await expect.poll(() => systemOf(gm, CASKET, "sp.value")).toBe(3);

  await showTab(sheet, "Notes");
  await sheet.getByRole("button", { name: "Edit" }).click();
  await player.keyboard.press("Control+A");
  await player.keyboard.type("It bends, ");
  await actOn(gm, "applyDamage", CASKET, 10);
  await expect(hp).toHaveValue("14");
  await player.keyboard.type("it holds.");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => systemOf(gm, CASKET, "notes")).toContain("It bends, it holds.");
  await expect.poll(() => systemOf(gm, CASKET, "hp.value")).toBe(14);
});

for (const generation of GENERATIONS) {
  test(`an Active Effect on Grit is shown with its source and never saved, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation });
    const gm = await server.join("Gamemaster", { canvas: false });
    const stored = () =>
      server.dump().actors.find(({ type, system }) => type === "pilot" && system.faction === "church").system;
    const before = stored();
    await gm.evaluate((name) => {
      const change = { key: "system.grit", value: "1" };
      const changes =
        game.release.generation >= 14
          ? { system: { changes: [{ ...change, type: "add" }] } }
          : { changes: [{ ...change, mode: 2 }] };
      return game.actors
        .getName(name)
        .createEmbeddedDocuments("ActiveEffect", [{ name: "Hymn", ...changes }]);
    }, PILOT);

    const sheet = await openActorSheet(gm, PILOT);
    await expect(sheet.locator(".sources dt")).toHaveText(["Church training", "Active Effects"]);
    for (let edit = 1; edit <= 5; edit++) {
      await enter(sheet.getByLabel("Name"), `Ysolde ${edit}`);
      await expect
        .poll(() => gm.evaluate((name) => game.actors.getName(name)?.system.grit, `Ysolde ${edit}`))
        .toBe(2);
    }

    await showTab(sheet, "Scars");
    await sheet.getByRole("button", { name: "Delete Hymn" }).click();
    await gm.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
    await expect(sheet.getByRole("img", { name: "Grit 1: Seasoned" })).toBeVisible();
    expect(stored()).toEqual(before);
  });
}

test("odd and long names are shown as text, and the layout holds", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const sheet = await openActorSheet(gm, CASKET);
  const [casket, pilot] = await gm.evaluate(
    (names) => names.map((name) => game.actors.getName(name).uuid),
    [CASKET, PILOT],
  );
  const overflows = (locator) => locator.evaluate((element) => element.scrollWidth > element.clientWidth + 1);
  await forceDice(gm, snapping(1, 2, 3, 4));

  for (const name of ['<img src=x onerror="window.ran=1">', "{{x}}", `Łucja "Żar" O'Neil`, "W".repeat(200)]) {
    const refusal = await gm.evaluate(
      async ({ name, casket, pilot }) => {
        for (const uuid of [casket, pilot]) await fromUuidSync(uuid).update({ name });
        await game.penance.applyDamage(casket, 10);
        return game.penance.vent(casket).catch(({ message }) => message);
      },
      { name, casket, pilot },
    );
    expect(refusal).toBe(`${name} has no Heat to vent.`);
    await expect(sheet.getByLabel("Name")).toHaveValue(name);
    await expect(sheet.locator(".partner")).toHaveText(name);
    await expect(lastHeading(gm)).toHaveText(name);
    await expect(lastMessage(gm).locator(".who")).toHaveText([name]);
    await expect(lastMessage(gm).locator(".prompt")).toContainText(name);
    for (const part of [lastMessage(gm), sheet.locator(".vitals"), sheet.locator(".sheet-main")])
      await expect.poll(() => overflows(part)).toBe(false);
  }
  await expect(gm.locator('img[src="x"]')).toHaveCount(0);
  await expect.poll(() => gm.evaluate(() => window.ran)).toBeUndefined();
});

test("an observer can read every tab by keyboard and change nothing, and a limited user sees only a name and portrait", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await gm.evaluate(
    async ([casket, pilot]) => {
      await game.actors.getName(casket).update({ ownership: { sandboxPlayer002: 2 } });
      await game.actors.getName(pilot).update({ ownership: { sandboxPlayer002: 1 } });
    },
    [CASKET, PILOT],
  );
  const other = await server.join("Player2", { canvas: false });

  const observed = await openActorSheet(other, CASKET);
  await expect(observed.getByRole("spinbutton", { name: "HP" })).toBeDisabled();
  await expect(observed.getByRole("button", { name: "Apply damage" })).toHaveCount(0);
  await observed.getByRole("tab", { name: "Threads" }).press("ArrowRight");
  await expect(observed.getByRole("tabpanel", { name: "Grit" })).toHaveText(
    "You cannot see this pilot's sheet.",
  );
  await expect(observed.getByRole("tab", { name: "Grit" })).toBeFocused();
  await closeWindow(observed);

  const limited = await openActorSheet(other, PILOT);
  await expect(limited.getByRole("heading", { name: PILOT, exact: true })).toBeVisible();
  await expect(limited.locator(".window-content").locator("input, button")).toHaveCount(0);
});

test("the GM flips and removes Wound cards, and a scar's sheet changes Grit", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const sheet = await openActorSheet(gm, PILOT);
  await sheet.getByRole("button", { name: "Flip Spinal Trauma" }).click();
  await expect(sheet.locator(".sources dt")).toHaveText(["Severe Injuries survived", "Church training"]);
  await sheet.getByRole("button", { name: "Remove Spinal Trauma" }).click();
  await expect(sheet.locator(".wound-card.face-up")).toHaveCount(0);
  await expect(sheet.locator(".grit-value")).toHaveText("2");

  await showTab(sheet, "Scars");
  await sheet.getByRole("button", { name: "Add a scar or trait" }).click();
  await gm.locator(".penance-item").getByLabel("Kind").selectOption("Flesh Bargain");
  await expect.poll(() => systemOf(gm, PILOT, "grit")).toBe(3);
});

/** Runs in the page. */
function brokenWordsIn(element: Element) {
  const broken = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (const { 0: word, index } of text.textContent.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

test("at their narrowest the sheets keep their vitals in view, nothing runs off the side, and no word is broken", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await gm.evaluate(async () => void (await Actor.create({ name: "Ashfall", type: "settlement" })));
  for (const name of [CASKET, PILOT, "Rift Hound", "Ashfall"]) {
    const sheet = await openActorSheet(gm, name);
    await gm.evaluate((name) => game.actors.getName(name).sheet.setPosition({ width: 200 }), name);
    for (const tab of await sheet.getByRole("tab").all()) {
      const label = await tab.textContent();
      await tab.click();
      await expect(tab).toHaveAttribute("aria-selected", "true");
      await expect(sheet.getByRole("group", { name: "Vitals" })).toBeInViewport();
      const spill = await sheet
        .getByRole("tabpanel")
        .evaluate((panel) => panel.scrollWidth - panel.clientWidth);
      const broken = await sheet.evaluate(brokenWordsIn);
      expect({ spill, broken }, `${name}: ${label}`).toEqual({ spill: 0, broken: [] });
    }
    await closeWindow(sheet);
  }
});
