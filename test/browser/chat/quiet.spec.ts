import { actor, casket, idOf, tenThreads, uuidOf, world } from "../../fixtures/worlds";
import { expect, test } from "../harness";
import { actOn, button, forceDice, lastMessage, snapping } from "../page-helpers";

const NAMES = ["Vigil", "Anvil", "Briar", "Reaver", "Stalker"];
const BLADE = { _id: idOf("Blade"), name: "Longsword", type: "weapon", system: { damage: 4 } };
/** These two rounds are 5,648 pixels high with a full message for each step. */
const MOST_PIXELS = 5648 / 3;

test.use({
  world: world([
    ...NAMES.map((name) => casket(name, [1], {}, [...tenThreads(), BLADE])),
    actor("pilot", "Ysolde", [1], { casket: uuidOf("Vigil") }),
  ]),
});

test("two rounds read as one entry a turn, each step can be undone, and a snap and a wound stand out", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(
    async ([units, weapon]) => {
      const { penance } = game;
      for (const round of [1, 2]) {
        sandbox.forceDice({ 6: [2, 6, 3, 1, 5] });
        await penance.rollInitiative(units, { round });
        for (const [index, unit] of units.entries()) {
          await penance.startTurn(unit);
          await penance.move(unit, 2);
          if (index > 2) continue;
          // The third attack of a round misses.
          sandbox.forceDice({ 6: index < 2 ? [3, 3, 1, 3, 3, 5] : [1, 2] });
          const { id } = await penance.attack(unit, weapon, {
            target: units[3 + (index % 2)],
            component: "chassis",
            situation: { attackerMoved: 0, defenderMoved: 0 },
          });
          if (index < 2) await penance.applyAttack(id);
        }
      }
    },
    [NAMES.map(uuidOf), BLADE._id] as const,
  );
  const log = gm.locator("#sidebar .chat-log");
  await expect(log.locator("> li")).toHaveCount(32);
  const round = (number: number) => [`Round ${number}: initiative`, ...NAMES];
  await expect(log.locator(".message-sender:visible")).toHaveText([...round(1), ...round(2)]);
  await expect(log.locator(".initiative-order").first().locator("li")).toHaveText([
    "6 Anvil",
    "5 Stalker",
    "3 Briar",
    "2 Vigil",
    "1 Reaver",
  ]);
  await expect.poll(async () => (await log.boundingBox()).height).toBeLessThanOrEqual(MOST_PIXELS);

  // Stalker's move, which is the last step of its entry.
  await button(lastMessage(gm), "Undo").click();
  await expect(lastMessage(gm)).toContainText("Taken back: Move");
  // An entry that loses its first step is headed by its next.
  await gm.evaluate(async () => void (await game.messages.contents.at(-3).delete()));
  await expect(log.locator(".message-sender:visible").last()).toHaveText("Stalker");

  await forceDice(gm, snapping(3));
  await actOn(gm, "applyDamage", "Vigil", 12);
  await expect(lastMessage(gm).locator(".major")).toContainText("Right Middle");
  await forceDice(gm, { 20: [20], 6: [1], 10: [7] });
  await lastMessage(gm).getByRole("button", { name: "Roll Grit" }).click();
  await expect(lastMessage(gm).locator(".wound-card.face-up")).toContainText("Spinal Trauma");
  await expect(log.locator(".message-sender:visible").last()).toHaveText("Ysolde");
});
