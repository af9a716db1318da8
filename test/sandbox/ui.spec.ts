import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, test } from "../browser/harness";
import * as act from "../browser/gestures";

const HOSTILE_NAME = `<img src=x onerror="throw 1"> O'Neil`;

test.use({ packageDir: "test/sandbox/toy-system", world: "empty" });

/** A hex scene with Player1's linked knight, Bors, and an unlinked Ogre that Player1 may only observe. */
async function openField(server, options = {}): Promise<Page> {
  const gm = await server.join("Gamemaster", options);
  await gm.evaluate(async () => {
    const player = game.users.getName("Player1").id;
    const knight = (name, level) => ({
      name,
      type: "knight",
      ownership: { [player]: level },
      prototypeToken: { actorLink: level === 3, displayBars: 50, displayName: 50 },
    });
    const actors = await Actor.createDocuments([knight("Bors", 3), knight("Ogre", 2)]);
    await Item.create({ name: "Claymore", type: "sword" });
    const scene = await Scene.create({
      name: "Field",
      width: 1200,
      height: 900,
      padding: 0,
      grid: { type: 4, size: 100 },
    });
    for (const [index, actor] of actors.entries()) {
      const token = await actor.getTokenDocument(scene.grid.getTopLeftPoint({ i: 4, j: 4 + 4 * index }));
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
    await scene.activate();
  });
  return gm;
}

const calls = (page: Page) => page.evaluate(() => globalThis.calls);
const bors = (page: Page, path: string) =>
  page.evaluate((path) => foundry.utils.getProperty(game.actors.getName("Bors"), path), path);
const placed = (page: Page, name: string) =>
  page.evaluate((name) => {
    const token = canvas.scene.tokens.getName(name);
    return { ...canvas.grid.getOffset(token.getCenterPoint()), rotation: Math.round(token.rotation) };
  }, name);

test("a sheet saves its fields, runs its actions, takes drops and is disabled for an observer", async ({
  server,
}) => {
  const gm = await openField(server);
  const sheet = await act.openActorSheet(gm, "Bors");
  await sheet.getByLabel("Health").fill("7");
  await sheet.getByLabel("Health").press("Tab");
  await expect.poll(() => bors(gm, "system.hp.value")).toBe(7);
  await sheet.getByRole("button", { name: "Rest" }).click();
  await expect(sheet.getByLabel("Health")).toHaveValue("20");
  await act.dragEntry(gm, "Items", "Claymore", sheet);
  await expect(sheet.getByRole("listitem")).toHaveText(["Claymore"]);

  await sheet.locator("nav.tabs").getByText("Notes").click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await sheet.getByRole("textbox", { name: "Notes" }).fill("Owes a horse");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => bors(gm, "system.notes")).toBe("Owes a horse");
  await expect(sheet.getByLabel("Health")).toBeHidden();
  await act.closeWindow(sheet);

  const observed = await act.openTokenSheet(await server.join("Player1"), "Ogre");
  await expect(observed.getByLabel("Health")).toBeDisabled();
  await expect(observed.getByRole("button", { name: "Rest" })).toBeDisabled();
});

test("a redraw restores the focus but not the text of a field, and a part needs one root", async ({
  server,
}) => {
  const gm = await openField(server);
  const name = (await act.openActorSheet(gm, "Bors")).getByLabel("Name");
  await name.evaluate((input: HTMLInputElement) => {
    input.focus();
    input.value = "Unsaved";
  });
  await gm.evaluate(() => void game.actors.getName("Bors").sheet.render());
  await expect(name).toHaveValue("Bors");
  await expect(name).toBeFocused();

  const rendering = gm.evaluate(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    return new (class extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: "systems/toy/two-roots.hbs" } };
    })().render(true);
  });
  await expect(rendering).rejects.toThrow("must render a single HTML element");
});

test("a dialog cleans its content, answers with typed values, and is null when dismissed", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const content = `<input name="n" type="number" autofocus><input name="b" type="checkbox"><svg></svg>`;
  const ask = () => gm.evaluate((content) => foundry.applications.api.DialogV2.input({ content }), content);

  const answered = ask();
  await expect(gm.getByRole("spinbutton")).toBeFocused();
  await expect(gm.locator("dialog svg")).toHaveCount(0);
  await gm.keyboard.type("12\n");
  expect(await answered).toEqual({ n: 12, b: false });

  const dismissed = ask();
  await gm.getByRole("spinbutton").press("Escape");
  expect(await dismissed).toBeNull();
});

test("the HUD passes what is typed in a bar to the actor, and toggles statuses and hiding", async ({
  server,
}) => {
  const gm = await openField(server);
  const player = await server.join("Player1");
  for (const [typed, left] of [
    ["-12", 8],
    ["+3", 11],
    ["5", 5],
    ["=-2", 0],
  ] as const) {
    await act.typeInBar(gm, "Bors", typed);
    await expect(gm.locator("#token-hud [name=bar1]")).toHaveValue(String(left));
  }
  await expect
    .poll(() => calls(gm))
    .toEqual([
      ["hp", -12, true, true],
      ["hp", 3, true, true],
      ["hp", 5, false, true],
      ["hp", -2, false, true],
    ]);

  const hud = await act.openHud(gm, "Ogre");
  await hud.getByRole("button", { name: "Assign Status Effects" }).click();
  await hud.getByRole("button", { name: "Dazed" }).click();
  await expect(act.token(player, "Ogre").getByAltText("Dazed")).toBeVisible();
  await hud.getByRole("button", { name: "Toggle Visibility" }).click();
  await expect(act.token(player, "Ogre")).toHaveCount(0);
});

test("a player drags and turns their own token, and targets but cannot select another", async ({
  server,
}) => {
  const gm = await openField(server);
  const player = await server.join("Player1");
  const north = await player.evaluate(() => canvas.grid.getCenterPoint({ i: 2, j: 4 }));
  await act.dragToken(player, "Bors", { x: north.x + 15, y: north.y - 15 });
  await expect.poll(() => placed(gm, "Bors")).toEqual({ i: 2, j: 4, rotation: 180 });
  await act.turnToken(player, "Bors");
  await expect.poll(() => placed(gm, "Bors")).toEqual({ i: 2, j: 4, rotation: 240 });

  await act.targetTokens(player, "Ogre");
  await act.token(player, "Ogre").click();
  const names = await player.evaluate(() =>
    [game.user.targets, canvas.tokens.controlled].map((tokens) => [...tokens].map(({ name }) => name)),
  );
  expect(names).toEqual([["Ogre"], ["Bors"]]);
});

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test.use({ generation });

    test("a private roll is a placeholder to a bystander, and has the system's menu entry", async ({
      server,
    }) => {
      const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
      await gm.evaluate(() => sandbox.forceDice({ 6: [4, 5] }));
      await act.setRollMode(gm, "gm");
      await act.sendChat(gm, "/r 2d6+3");
      await expect(gm.locator(".dice-total")).toHaveText("12");
      await expect(player.locator(".dice-total")).toHaveText("?");
      await act.chooseFromMenu(gm.locator(".chat-message"), "Note the total");
      await expect.poll(() => calls(gm)).toEqual([12]);
    });

    test("an effect's sheet adds a change that the actor then has", async ({ server }) => {
      const gm = await openField(server);
      await gm.evaluate(async () => {
        const [effect] = await game.actors
          .getName("Bors")
          .createEmbeddedDocuments("ActiveEffect", [{ name: "Hale" }]);
        await effect.sheet.render(true);
      });
      await gm.getByRole("button", { name: "Add Change" }).click();
      await gm.getByLabel("Attribute key").fill("system.hp.max");
      await gm.getByLabel("Value", { exact: true }).fill("5");
      await gm.getByRole("button", { name: "Save Changes" }).click();
      await expect.poll(() => bors(gm, "system.hp.max")).toBe(25);
    });
  });
}

test("physical dice are typed in, and those left empty are rolled", async ({ server }) => {
  const trusted = await server.join("Player5");
  await trusted.evaluate(() => sandbox.forceDice({ 6: [2] }));
  await (await act.openTab(trusted, "Settings")).getByRole("checkbox", { name: /dice/i }).check();
  await act.sendChat(trusted, "/r 2d6");
  await trusted.getByLabel("die 1").fill("6");
  await trusted.getByRole("button", { name: "Submit Rolls" }).click();
  await expect(trusted.locator(".dice-total")).toHaveText("8");
});

test("the tracker runs an encounter in order of initiative", async ({ server }) => {
  const gm = await openField(server);
  await act.addToCombat(gm, "Bors", "Ogre");
  await gm.evaluate(() => sandbox.forceDice({ 20: [3, 17] }));
  await act.pressInCombat(gm, "Roll All");
  await act.pressInCombat(gm, "Begin Combat");
  await expect(gm.locator(".combatant.active")).toHaveText("Ogre");
  await act.nextTurn(gm);
  await expect(gm.locator(".combatant.active")).toHaveText("Bors");
  await act.pressInCombat(gm, "End Combat");
  await expect(gm.locator(".combatant")).toHaveCount(0);
});

test("the actor list creates, places, shares and deletes an actor, whose name stays text", async ({
  server,
}) => {
  const gm = await openField(server);
  const player = await server.join("Player2");
  await (await act.openTab(gm, "Actors")).getByRole("button", { name: "Create Actor" }).click();
  await gm.getByRole("dialog").getByLabel("Name").fill(HOSTILE_NAME);
  await gm.keyboard.press("Enter");
  await act.closeWindow(gm.getByRole("form", { name: `Knight: ${HOSTILE_NAME}` }));
  await act.dragEntry(gm, "Actors", HOSTILE_NAME, gm.locator("#board"));
  await expect(act.token(player, HOSTILE_NAME)).toBeVisible();

  const entry = await act.sidebarEntry(gm, "Actors", HOSTILE_NAME);
  const shared = await act.sidebarEntry(player, "Actors", HOSTILE_NAME);
  await expect(shared).toHaveCount(0);
  await act.chooseFromMenu(entry, "Configure Ownership");
  await gm.getByLabel("Player2").selectOption("Observer");
  await gm.getByRole("button", { name: "Save Changes" }).click();
  await expect(shared).toBeVisible();
  await act.chooseFromMenu(entry, "Delete");
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(shared).toHaveCount(0);
});

test("keybindings, scene controls, enrichers and settings reach the system", async ({ server }) => {
  const gm = await openField(server);
  await gm.keyboard.press("H");
  await gm.keyboard.press("Shift+H");
  await gm.getByRole("textbox", { name: "Chat message" }).press("Shift+H");
  await gm.getByRole("button", { name: "Muster" }).click();
  await gm.evaluate(async () => {
    const content = `<p>[[horn Charge]] with ${game.actors.getName("Bors").link}</p>`;
    await JournalEntry.create({ name: "Orders", pages: [{ name: "Dawn", type: "text", text: { content } }] });
  });
  await (await act.sidebarEntry(gm, "Journal", "Orders")).click();
  await gm.getByRole("button", { name: "Charge" }).click();
  await expect.poll(() => calls(gm)).toEqual(["hail", "muster", "Charge"]);
  await gm.getByRole("link", { name: "Bors" }).click();
  await expect(gm.getByRole("form", { name: "Knight: Bors" })).toBeVisible();

  await (await act.openTab(gm, "Settings")).getByLabel("Pace").selectOption("Fast");
  await expect.poll(() => gm.evaluate(() => game.settings.get("toy", "pace"))).toBe("fast");
});

test("a marquee selects, the wheel turns, and Delete removes tokens with their drawings", async ({
  server,
}) => {
  const gm = await openField(server, { context: {} });
  await gm.evaluate(() => {
    globalThis.marker = canvas.tokens.placeables[0].addChild(new PIXI.Graphics());
    marker.beginFill(0xff0000).drawPolygon([0, 0, 20, 0, 10, 20]).endFill();
  });
  await expect(act.token(gm, "Bors").locator("polygon")).toHaveAttribute("fill", "#ff0000");

  const [left, right] = [
    await act.token(gm, "Bors").boundingBox(),
    await act.token(gm, "Ogre").boundingBox(),
  ];
  await gm.mouse.move(left.x - 20, left.y - 20);
  await gm.mouse.down();
  await gm.mouse.move(right.x + right.width, right.y + right.height);
  await gm.mouse.up();
  await gm.keyboard.down("Shift");
  await gm.mouse.wheel(0, -100);
  await gm.keyboard.up("Shift");
  await expect.poll(() => placed(gm, "Ogre")).toMatchObject({ rotation: 300 });
  await gm.keyboard.press("Delete");
  await expect(gm.locator(".token")).toHaveCount(0);
  await expect.poll(() => gm.evaluate(() => marker.destroyed)).toBe(true);
});

test("with the canvas off there are no tokens, and sheets still open", async ({ server }) => {
  await openField(server);
  const player = await server.join("Player1", { canvas: false });
  await expect.poll(() => player.evaluate(() => [canvas.ready, canvas.tokens])).toEqual([false, undefined]);
  await expect((await act.openActorSheet(player, "Bors")).getByLabel("Health")).toHaveValue("20");
});

test("an actor's export can be imported over another, and a bad file changes nothing", async ({ server }) => {
  const gm = await openField(server);
  await gm.evaluate(() => game.actors.getName("Bors").update({ "system.hp.value": 3 }));
  const download = gm.waitForEvent("download");
  await act.chooseFromMenu(await act.sidebarEntry(gm, "Actors", "Bors"), "Export Data");
  const importOverOgre = async (file) => {
    await act.chooseFromMenu(await act.sidebarEntry(gm, "Actors", "Ogre"), "Import Data");
    await gm.getByLabel("Source data").setInputFiles(file);
    await gm.getByRole("button", { name: "Import" }).click();
  };
  await importOverOgre({ name: "torn.json", mimeType: "application/json", buffer: Buffer.from("{") });
  await expect(gm.getByRole("alert")).toContainText("torn.json could not be imported");
  await importOverOgre(await (await download).path());
  await expect
    .poll(() => gm.evaluate(() => game.actors.map(({ system }) => system.hp.value)))
    .toEqual([3, 3]);
});

test("the hotbar offers a drop to the system, and runs a macro by click and by key", async ({ server }) => {
  const gm = await openField(server);
  await gm.evaluate(() =>
    Hooks.on("hotbarDrop", (_bar, { type }, slot) => {
      const made = Macro.create({ name: "Swing", type: "script", command: `calls.push("${type}")` });
      made.then((macro) => game.user.assignHotbarMacro(macro, slot));
      return false;
    }),
  );
  await act.dragEntry(gm, "Items", "Claymore", gm.getByRole("button", { name: "Empty slot 3" }));
  await gm.getByRole("button", { name: "Swing" }).click();
  await gm.keyboard.press("3");
  await expect.poll(() => calls(gm)).toEqual(["Item", "Item"]);
});

test("axe finds nothing on the page in either theme", async ({ server }) => {
  const gm = await openField(server);
  await act.sendChat(gm, "/r 2d6");
  await act.addToCombat(gm, "Bors");
  await act.openHud(gm, "Bors");
  await gm.evaluate(axe.source);
  for (const [theme, tabs] of [
    ["dark", ["Chat", "Actors"]],
    ["light", ["Combat", "Settings"]],
  ] as const) {
    await act.setTheme(gm, theme);
    for (const tab of tabs) {
      await act.openTab(gm, tab);
      const { violations } = await gm.evaluate(() => globalThis.axe.run());
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    }
  }
});

test("physical dice are asked of a Trusted player only, and closing the prompt rolls them", async ({
  server,
}) => {
  const roll = async (user) => {
    const page = await server.join(user, { canvas: false });
    await page.evaluate(async () => {
      await game.settings.set("core", "manualDice", true);
      sandbox.forceDice({ 6: [4] });
      globalThis.total = new Roll("1d6 + 1").evaluate().then(({ total }) => total);
    });
    return page;
  };
  expect(await (await roll("Player1")).evaluate(() => total)).toBe(5);
  const trusted = await roll("Player5");
  await expect(trusted.getByRole("dialog")).toBeVisible();
  await trusted.keyboard.press("Escape");
  await expect.poll(() => trusted.evaluate(() => total)).toBe(5);
});
