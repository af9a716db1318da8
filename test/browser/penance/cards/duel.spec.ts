import type { Page } from "@playwright/test";
import { beginDuel, CANDLE, MEASURE, stack, striking } from "../../../support/duel";
import { closeWindow, token } from "../../gestures";
import { expect, GENERATIONS, LAPTOP, test } from "../../harness";
import { button, field, forceDice, handCard, messages, systemOf } from "../../page-helpers";

const bar = (page: Page) => page.locator("#penance-bar");
const owed = (page: Page) => bar(page).locator(".owed");
const hp = (page: Page) => bar(page).getByRole("meter", { name: "HP" });

const wordsOnTwoLines = (names: Element[]) =>
  names.flatMap(({ firstChild: text }) =>
    [...text.textContent.matchAll(/[^\s-]+/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? word : [];
    }),
  );

const SPARE = ["universal/wardens-pivot", "universal/desperate-lunge", "universal/ironstriders-rush"];
const CHURCH_HAND = [
  ...["church/blood-offering", "church/divine-judgment", "church/righteous-wrath"],
  ...["longsword/pommel-strike", "longsword/slash", "longsword/thrust", "longsword/parry", ...SPARE],
];

for (const generation of GENERATIONS) {
  test(`two players fight the starter duel to a wreck, on v${generation}`, async ({ startServer }) => {
    const server = await startServer({ generation, world: "empty" });
    const gm = await server.join("Gamemaster", { canvas: false });
    await gm.getByRole("button", { name: "The card game" }).click();
    await closeWindow(gm.locator(".application", { hasText: "Before you start" }));
    // From here on this tab only referees, so it need not be laid out or painted.
    await gm.addStyleTag({ content: "body { display: none !important }" });
    await stack(gm, CANDLE, "hand", CHURCH_HAND);
    await stack(gm, MEASURE, "hand", [
      "dwarves/stone-skin",
      "dwarves/thundering-blow",
      "dwarves/unbreakable",
    ]);
    // Out of the deck, so that no card lost at random is a weapon's, which would harm the chassis.
    await stack(gm, MEASURE, "discard", ["warhammer"]);
    await beginDuel(gm);
    const [church, guild] = await Promise.all(
      ["Player1", "Player2"].map((user) => server.join(user, { viewport: LAPTOP })),
    );

    const strike = async (name: string, dice: number[], damage: number) => {
      await forceDice(church, striking(dice));
      await handCard(church, name).click();
      await expect(owed(guild)).toContainText(`A hit from ${CANDLE} ${damage} damage`);
    };
    const take = async (left: number) => {
      await button(owed(guild), "Apply the hit").click();
      await expect(hp(guild)).toHaveAttribute("aria-valuenow", String(left));
    };

    await test.step("a hand of ten leaves the battle in view, and the enemy sees none of it", async () => {
      await expect(bar(church).locator(".hand-card")).toHaveCount(10);
      await expect
        .poll(() => bar(church).locator(".small .card-name").evaluateAll(wordsOnTwoLines))
        .toEqual([]);
      for (const name of [CANDLE, MEASURE]) await token(church, name).click({ trial: true });
      await expect.poll(() => guild.locator("body").innerHTML()).not.toContain("Divine Judgment");
    });

    await test.step("a target and a card; a reaction brings the hit under 10", async () => {
      await handCard(church, "Blood Offering").dblclick();
      await button(bar(church), `${MEASURE}, 1 hex away`).click();
      await expect(bar(church).locator(".hand-card")).toHaveCount(9);
      // Of 36 throws, 26 make the 4 that the offering leaves of a target number of 5.
      await expect(handCard(church, "Divine Judgment")).toContainText("72.2% to hit");
      await strike("Divine Judgment", [3, 3], 10);
      await expect(handCard(church, "Slash")).toContainText("Short of SP");
      await expect(handCard(guild, "Stone Skin")).toContainText("10 → 8");
      await expect(handCard(guild, "Stone Skin")).toHaveAccessibleDescription(/8 damage · No risk of a snap/);
      await handCard(guild, "Stone Skin").click();
      await expect(hp(guild)).toHaveAttribute("aria-valuenow", "22");
      await strike("Pommel Strike", [4, 5], 4);
      await take(18);
      await expect(bar(guild).locator(".console-notes")).toContainText("Staggered");
    });

    await test.step("the turn ends with a discard down to six", async () => {
      await button(bar(church), "End turn").click();
      await expect(owed(church)).toContainText("Discard 3 cards");
      await handCard(church, "Warden's Pivot").click();
      const discard = church.locator(".penance-discard");
      for (const name of ["Desperate Lunge", "Ironstrider's Rush"]) await discard.getByText(name).click();
      await button(discard, "Discard 3 cards").click();
      await expect(bar(church).locator(".hand-card")).toHaveCount(6);
    });

    await test.step("the defender reacts, and chooses a card to lose", async () => {
      await forceDice(guild, striking([3, 3]));
      await button(bar(guild), `${CANDLE}, 1 hex away`).click();
      await expect(handCard(guild, "Thundering Blow")).toContainText("to hit");
      await handCard(guild, "Thundering Blow").click();
      await button(owed(church), "Defend").click();
      const defence = church.locator(".penance-defence");
      await defence.getByRole("radio", { name: /Parry.*5 damage/ }).check();
      await defence.getByRole("checkbox").last().check();
      await expect(defence).toContainText("From hand: 1. From the deck, at random: 4.");
      await button(defence, "Play Parry").click();
      await expect(hp(church)).toHaveAttribute("aria-valuenow", "24");
      await button(bar(guild), "End turn").click();
    });

    await test.step("overspending pays for the last blow, which is struck by keyboard", async () => {
      await expect(handCard(church, "Righteous Wrath")).toContainText("to hit");
      // 5, with 2 for a Critical and 1 for the Parry.
      await strike("Righteous Wrath", [4, 5, 1], 8);
      await take(10);
      await strike("Slash", [4, 5], 6);
      await take(4);
      await button(bar(church), "Overspend").click();
      await field(church.locator(".penance-overspend"), "SP to buy").fill("2");
      await button(church, "Buy 2 SP for 2 HP").click();
      await expect(handCard(church, "Thrust")).toContainText("to hit");
      await forceDice(church, striking([4, 5]));
      await expect(handCard(church, "Thrust")).toBeEnabled();
      await bar(church).locator(".hand-card").last().press("ArrowRight");
      await expect(handCard(church, "Thrust")).toBeFocused();
      await church.keyboard.press("Enter");
      await take(0);
    });

    await expect(bar(guild)).toContainText("A wreck has no cards left.");
    await expect.poll(() => systemOf(gm, CANDLE, "hp.value")).toBe(22);
    await messages(guild).locator(".played-card summary").last().click();
    await expect(messages(guild).locator(".played-card[open]")).toContainText("Attack for 3 damage.");
    await button(bar(church), `Cards: ${MEASURE}`).click();
    await expect(church.locator(".penance-piles .card-face")).toHaveCount(30);
    await expect(church.locator(".penance-piles").getByRole("radio")).toHaveCount(2);
  });
}
