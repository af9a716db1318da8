import { CASKET, PILOT } from "../../fixtures/starter";
import { expect, GENERATIONS, test, type Tab } from "../harness";
import { actOn, alarms, forceDice, snapping, systemOf } from "../support";

const rowOf = (id: string) => `#sidebar [data-message-id="${id}"]`;
const messageIn = (tab: Tab, id: string) => expect.poll(async () => (await tab.texts(rowOf(id)))[0]);

/** The values are `publicroll` and so on in v13, and `public` and so on in v14. */
const setRollMode = (tab: Tab, mode: string) =>
  tab.evaluate((mode) => {
    const picker = document.querySelector('[aria-label="Roll mode"]');
    picker.value = picker.querySelector(`option[value^=${mode}]`).value;
    picker.dispatchEvent(new Event("change"));
  }, mode);

async function rollGritFromSheet(tab: Tab) {
  await tab.evaluate(async (name) => {
    const { element } = await game.actors.getName(name).sheet.render({ force: true });
    const buttons = [...element.querySelectorAll('[role="status"] button')];
    buttons.find(({ textContent }) => textContent.includes("Roll Grit")).click();
  }, PILOT);
}

for (const generation of GENERATIONS) {
  test(`each roll mode shows a message to just whom it should, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation });
    const [gm, author, bystander] = [
      await server.join("Gamemaster"),
      await server.join("Player1"),
      await server.join("Player2"),
    ];

    for (const [mode, readers] of [
      ["public", [gm, author, bystander]],
      ["gm", [gm, author]],
      ["blind", [gm]],
      ["self", [author]],
    ]) {
      await setRollMode(author, mode);
      await forceDice(author, { 6: [6] });
      const id = await actOn(author, "rollGrit", PILOT, { modifier: 1 });
      for (const tab of [gm, author, bystander]) {
        await messageIn(tab, id).toContain(readers.includes(tab) ? "Iron Will" : "privately rolled");
        if (readers.includes(tab)) continue;
        const markup = await tab.evaluate((row) => document.querySelector(row).outerHTML, rowOf(id));
        expect(markup).not.toMatch(/penance|tone-|Grit|Iron/);
      }
    }

    await setRollMode(gm, "blind");
    await forceDice(gm, snapping(3));
    const hit = await actOn(gm, "applyDamage", CASKET, 12);
    await messageIn(author, hit).toContain("privately rolled");
    await messageIn(author, hit).not.toContain("snaps");
    await expect
      .poll(() => author.texts(".notification"))
      .toContainEqual(expect.stringContaining(`Something waits for ${PILOT}`));
    await rollGritFromSheet(author);
    await expect.poll(() => systemOf(gm, PILOT, "pending")).toEqual([]);
    expect([await alarms(gm), await alarms(bystander)]).toEqual([1, 0]);
  });
}
