import { crew, world } from "../../../fixtures/worlds";
import { expect, test } from "../../harness";
import { act, call, PILOT, stored } from "../../support";

test.override({ world: world(crew(1)) });

const OWN = {
  name: "Crushed <Spine>",
  type: "wound",
  img: "icons/svg/bones.svg",
  system: {
    card: "spinalTrauma",
    state: "lasting",
    description: '<p>The abbey fell.</p><section class="secret">Cursed</section>',
  },
};

test("a GM's own wound keeps its name, text and state when dropped, and when its removal is undone", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(
    async ([uuid, data]) => {
      const { sheet } = fromUuidSync(uuid);
      await sheet.render({ force: true });
      await sheet._onDropItem({}, await Item.create(data));
    },
    [PILOT, OWN],
  );
  const wounds = () => stored(server, "Pilot1").items;
  expect(wounds()).toMatchObject([OWN]);
  await expect
    .poll(() => gm.chat())
    .toContainEqual(expect.stringContaining("Crushed <Spine> (Lasting injury)"));
  await expect
    .poll(() => gm.texts(".grit-panel .wound-card.face-up"))
    .toEqual([expect.stringMatching(/Crushed <Spine>.*The abbey fell\.$/)]);
  expect((await call(gm, "giveWound", [PILOT, "spinalTrauma", { state: "lasting" }])).refused).toBe(
    "alreadyLasting",
  );

  await act(gm, "undo", [await act(gm, "removeWound", [PILOT, wounds()[0]._id])]);
  expect(wounds()).toMatchObject([OWN]);
});

test("the Grit dialog says which checks its modifier passes over", async ({ server }) => {
  const player = await server.join("Player1");
  const gm = await server.join("Gamemaster");
  await act(gm, "snapThread", [stored(server, "Pilot1").system.casket, 1]);
  await expect.poll(() => player.texts(".chat-message button.prompt")).toHaveLength(1);
  await player.evaluate(() => {
    const click = new MouseEvent("click", { bubbles: true, shiftKey: true });
    document.querySelector(".chat-message button.prompt").dispatchEvent(click);
  });
  await expect
    .poll(() => player.texts(".penance-window"))
    .toEqual([expect.stringContaining("Rolled without it: Nerve shock.")]);
});
