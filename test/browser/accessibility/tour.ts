import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness";
import { tourOfCards } from "./card-tour";

/** Gives the starter world heroes, and a history that shows most of what a message or a sheet can show. */
export async function playAWhile(gm: Page) {
  await gm.evaluate(async () => {
    const { penance } = game;
    const named = (name) => game.actors.getName(name);
    const [vigil, anvil, briar] = ["Last Vigil", "Anvil's Oath", "Winter Briar"].map(named);
    const pilots = game.actors.filter(({ type }) => type === "pilot");
    const reaver = game.scenes.active.tokens.getName("Toll Reaver");
    sandbox.seedDice(7);

    await game.settings.set("penance", "growth", "on");
    await game.settings.set("penance", "soulstoneEnergy", true);
    await anvil.update({ "system.energy": 15 });
    // Near enough to a skill that the first mission earns it.
    await penance.awardXp(vigil, 150);
    await penance.startMission(pilots, { name: "1" });
    // The right hand, whose names are the longer.
    sandbox.forceDice({ 2: [1] });
    await penance.giveWound(vigil, "shatteredHand");
    await penance.setThread(anvil, 2, "failing", { fibre: "runic" });
    await penance.endMission(pilots.map((pilot) => ({ pilot, pay: 100 })));
    await penance.replaceThreads(anvil, "dwarves", [1]);
    await penance.downtime([vigil, anvil], 10, { restore: true });
    await penance.startMission(pilots, { name: "2" });

    await penance.giveWound(vigil, "ptsd");
    await penance.rollGrit(vigil);
    await penance.snapThread(vigil);
    await penance.applyDamage(vigil, "2d6", { componentDamage: 6, component: "rightArm", heat: 6 });
    await penance.changeTaint(vigil, 11);
    await penance.applyDamage(["Patient Grave"].map(named), 2, { critical: true });
    await penance.applyDamage(briar, 99);
    await penance.undo((await penance.vent(vigil, { force: true })).id);
    await penance.overcharge(anvil);
    sandbox.forceDice({ 6: [4, 4, 4] });
    const weapon = anvil.itemTypes.weapon.find(({ system }) => system.kind === "attack");
    await penance.attack(anvil, weapon.id, { target: reaver, force: true });
    await named("Sister Ysolde").createEmbeddedDocuments("Item", [
      { name: "Brand", type: "trait", system: { grit: 1 } },
    ]);
    await named("Sister Ysolde").createEmbeddedDocuments("ActiveEffect", [{ name: "Hymn" }]);

    const items = [{ name: "Guns", type: "ability", system: { rank: 3 } }];
    const [roxy, umbra] = await Actor.createDocuments(
      ["Roxy", "Umbra"].map((name) => ({
        name,
        type: "hero",
        items,
        system: { points: 1 },
        ownership: { sandboxPlayer001: 3 },
      })),
    );
    const pool = (hero) => ({ attribute: "agility", ability: hero.items.contents[0].id });
    await penance.act(roxy, pool(roxy), 15);
    await penance.challenge(umbra, pool(umbra), roxy, { attack: true });
    await penance.applyDamage(roxy, 3);
  });
}

export type Visit = (name: string, screen: Locator) => Promise<void>;

/** Shows each of the system's sheets, tabs, windows and messages in turn. It uses no word, so suits any language. */
export async function tour(gm: Page, visit: Visit) {
  const front = gm.locator(".application.penance").last();
  const windows = gm.locator(".penance-window");
  const closeAll = async (selector: string) => {
    await gm.evaluate(
      (selector) =>
        Promise.all(
          [...foundry.applications.instances.values()]
            .filter(({ element }) => element?.matches(selector))
            .map((app) => app.close()),
        ),
      selector,
    );
    await expect(gm.locator(selector)).toHaveCount(0);
  };
  const visitWindow = async (name: string, open: () => Promise<unknown>) => {
    await open();
    await expect(windows).toHaveCount(1);
    await windows.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await visit(name, windows.locator(".window-content"));
    await closeAll(".penance-window");
  };

  /** Each tab of an actor's sheet, and the window behind each of the buttons named for that tab. */
  const visitSheet = async (actor: string, buttons: Record<string, string[]>) => {
    await gm.evaluate(
      async (name) => void (await game.actors.getName(name).sheet.render({ force: true })),
      actor,
    );
    const sheet = gm.locator(".penance-sheet");
    for (const tab of await sheet
      .getByRole("tab")
      .evaluateAll((tabs) => tabs.map(({ dataset }) => dataset.key))) {
      await sheet.locator(`[role="tab"][data-key="${tab}"]`).click();
      await expect(sheet.locator('[aria-selected="true"]')).toHaveAttribute("data-key", tab);
      await visit(`${actor}, ${tab}`, sheet.locator(".window-content"));
      for (const action of buttons[tab] ?? []) {
        const button = sheet.locator(`[data-action="${action}"]`).first();
        await visitWindow(`${actor}, ${action}`, () =>
          button.click({ modifiers: action === "rollGrit" ? ["Shift"] : [] }),
        );
      }
    }
    await closeAll(".penance-sheet");
  };

  await gm
    .locator("#sidebar .penance-message details")
    .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await visit("messages", gm.locator("#sidebar .penance-message"));

  await visitSheet("Last Vigil", {
    threads: ["damage", "repairThread", "workshop", "disconnect"],
    combat: ["attack", "addWeapon", "setMarks"],
    deck: ["buildDeck"],
  });
  await visitSheet("Sister Ysolde", {
    grit: ["rollGrit", "pilotCheck", "rescueAlly"],
    scars: ["give", "openChronicle"],
  });
  await visitSheet("Rift Hound", {});
  await visitSheet("Roxy", { play: ["act", "desperation", "answerWaiting"] });
  await gm.evaluate(async () => {
    const { settlement } = game.penance;
    const town = await Actor.create({ name: "Ashfall", type: "settlement", system: { scrap: 9 } });
    await settlement.enlist(town, [game.actors.getName("Sister Ysolde")]);
    await settlement.setBuilding(town, "forge", true);
    await settlement.stock(town, "loot", "repair-kit");
    await settlement.step(town, "actions", { force: true });
  });
  await visitSheet("Ashfall", {});
  await gm.evaluate(async () => void (await game.actors.getName("Ashfall").delete()));
  await visitWindow("new crew", async () => {
    await gm.evaluate(async () => void (await game.penance.open.crew()));
    await windows.locator('[data-action="rollOrigins"]').click();
    await expect(windows.locator(".origin")).toHaveCount(6);
  });
  await visitWindow("results", () => gm.locator('#sidebar button[data-key*="results"]').first().click());
  await visitWindow("a scar to choose", async () => {
    await gm.evaluate(async () => {
      const pilot = game.actors.getName("Sister Ysolde");
      await game.penance.offerScar(pilot, { kind: "combat" });
      sandbox.forceDice({ 20: [20] });
      await game.penance.rollGrowth(pilot, { roll: pilot.system.growth.pending.at(-1).id });
    });
    await gm.locator('#sidebar button[data-key*="grow"]:has(.fa-list)').last().click();
  });
  await visitWindow("house rules", () =>
    gm.evaluate(
      async () => void (await new (game.settings.menus.get("penance.houseRules").type)().render(true)),
    ),
  );
  await visitWindow("missions", () => gm.evaluate(async () => void (await game.penance.open.mission())));
  await visitWindow("scenes and rewards", () =>
    gm.evaluate(async () => void (await game.penance.open.director())),
  );

  for (const type of ["thread", "wound", "trait", "weapon", "ability"]) {
    await gm.evaluate(async (type) => {
      await game.actors.contents.flatMap((actor) => actor.itemTypes[type])[0].sheet.render({ force: true });
    }, type);
    await visit(type, front.locator(".window-content"));
    await closeAll(".penance-item");
  }

  await gm.evaluate(async () => {
    const pack = game.packs.get("penance.equipment");
    const item = await game.items.importFromCompendium(pack, pack.index.getName("Greatsword")._id);
    await item.sheet.render({ force: true });
  });
  await visit("equipment", front.locator(".window-content"));
  await closeAll(".penance-item");

  await visitWindow("change a hit", () => gm.locator('#penance-bar [data-key="change"]').first().click());
  await gm.evaluate(async () => {
    const [own, foe] = ["Anvil's Oath", "Toll Reaver"].map((name) => game.scenes.active.tokens.getName(name));
    const fight = await Combat.create({ active: true });
    await fight.createEmbeddedDocuments("Combatant", [
      { tokenId: own.id, actorId: own.actorId, sceneId: own.parent.id },
    ]);
    await fight.startCombat();
    foe.object.setTarget(true);
  });
  await expect(gm.locator('#penance-bar .on-turn .target[aria-pressed="true"]')).toBeVisible();
  await gm.locator("#penance-bar .attack").first().hover();
  await visit("the action bar and the party strip", gm.locator(".penance-dock"));

  // A briefing and a behaviour whose names are numbers, which no language translates.
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    const hound = scene.tokens.getName("Rift Hound");
    const pilot = game.actors.find(({ system }) => system.casket === game.combat.combatant.actor.uuid);
    const objective = { kind: "sabotage", reactors: ["a"], needed: 1, exit: "b" };
    await scene.update({ "flags.penance.briefing": { name: "1", objective, rounds: 10 } });
    await hound.actor.update({
      "system.commander": pilot.uuid,
      "system.behaviour": { cards: [{ name: "2", move: "flank", steps: [{ do: "attack", damage: 3 }] }] },
    });
  });
  await expect(gm.locator("#penance-bar .controls-row")).toHaveCount(2);
  await visit("orders, deeds and the scoreboard", gm.locator(".penance-dock"));
  await gm.evaluate(async () => {
    const hound = game.scenes.active.tokens.getName("Rift Hound");
    hound.object.control();
    await hound.actor.sheet.render({ force: true });
  });
  await gm.locator('.penance-sheet [role="tab"][data-key="behaviour"]').click();
  await expect(gm.locator(".behaviour-cards")).toBeVisible();
  await visit("a unit's behaviour", gm.locator(".behaviour-panel"));
  await closeAll(".penance-sheet");
  await gm.locator('#penance-bar [data-action="showPlan"]').click();
  await expect(gm.locator(".plan-step")).toBeVisible();
  await visit("a plan", gm.locator("#penance-bar"));
  await tourOfCards(gm, visit, visitWindow);
}
