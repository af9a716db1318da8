import { FORMAT_1 } from "../../fixtures/worlds";
import { WARDEN } from "../../rules/penance/cards/decks";
import { expect, test } from "../harness";
import { act, joinAsReferee } from "../support";

test("a world of the first format can take a deck and a settlement, and its pilots keep what they had", async ({
  startServer,
}) => {
  const server = await startServer({ world: FORMAT_1 });
  const gm = await joinAsReferee(server);
  const saved = (name: string) => server.dump().actors.find((one) => one.name === name);
  const [ash, vigil] = ["Sister Ash", "Vigil"].map((name) => `Actor.${saved(name)._id}`);
  const before = saved("Sister Ash");

  const hp = await gm.evaluate(
    async ({ ash, vigil, recipe }) => {
      const { cards, settlement } = game.penance;
      await cards.build(vigil, { ...recipe, force: true });
      await settlement.enlist(await Actor.create({ name: "Ashfall", type: "settlement" }), [ash]);
      return fromUuidSync(vigil).system.hp.value;
    },
    { ash, vigil, recipe: WARDEN },
  );
  const { missions, snaps, credits, pending } = before.system;
  expect(saved("Sister Ash")).toMatchObject({
    system: { missions, snaps, credits, pending },
    items: before.items,
  });
  expect(saved("Ashfall").system.roster).toMatchObject([{ id: ash }]);

  await act(gm, "applyDamage", [vigil, 3]);
  const { deck, hand, discard } = await gm.evaluate((vigil) => game.penance.cards.piles(vigil), vigil);
  expect(deck.length + hand.length + discard.length).toBe(hp - 3);

  await act(gm, "rollPending", [ash], { 20: [20], 6: [6] });
  await act(gm, "endMission", [[{ pilot: ash, pay: 100 }]]);
  expect(saved("Sister Ash").system).toMatchObject({ missions: missions + 1, credits: credits + 100 });
  const { events } = await gm.evaluate(() =>
    game.penance.settlement.step(game.actors.getName("Ashfall"), "return", { success: true }),
  );
  expect(events).toContainEqual(expect.objectContaining({ type: "townPhaseBegan" }));
  expect(saved("Ashfall").system).toMatchObject({ population: 11, morale: 6 });
});
