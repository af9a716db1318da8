import { FORMAT_1, FORMAT_2 } from "../../fixtures/worlds";
import { WARDEN } from "../../rules/penance/cards/decks";
import { expect, GENERATIONS, test } from "../harness";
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

for (const generation of GENERATIONS) {
  test(`a world of the second format opens whole and plays on, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation, world: FORMAT_2 });
    const gm = await joinAsReferee(server);
    const opened = await gm.evaluate(async () => {
      const sources = (documents) => documents.map((document) => document.toObject());
      const drawn = await Promise.all(game.messages.map((message) => message.renderHTML()));
      return {
        actors: sources(game.actors),
        items: sources(game.items),
        messages: sources(game.messages),
        terrain: game.scenes.contents
          .flatMap(({ regions }) => sources(regions))
          .flatMap(({ behaviors }) => behaviors),
        drawn: drawn.filter((message) => message.matches(".penance-entry")).length,
      };
    });
    const kept = (documents) =>
      documents.map(({ _id, system, items }) => ({ _id, system, ...(items && { items: kept(items) }) }));
    const { actors, items, messages, scenes } = FORMAT_2;
    expect(opened).toMatchObject({
      actors: kept(actors),
      items: kept(items),
      messages: kept(messages),
      terrain: kept(scenes.flatMap(({ regions = [] }) => regions).flatMap(({ behaviors }) => behaviors)),
      drawn: messages.filter(({ type }) => type === "action").length,
    });

    // The hit that waits on a deck lands and is undone, a scar is rolled, and the phase goes on.
    const saved = (name: string) => server.dump().actors.find((one) => one.name === name);
    const { pending, hp, deck } = saved("Fair Measure").system;
    const landed = await act(gm, "applyAttack", [pending[0].cause]);
    expect(saved("Fair Measure").system.hp.value).toBe(hp.value - pending[0].hit.amount);
    await act(gm, "undo", [landed]);
    expect(saved("Fair Measure").system.deck.cards).toEqual(deck.cards);

    const ash = saved("Sister Ash");
    const [scar] = ash.system.growth.pending;
    await act(gm, "rollGrowth", [`Actor.${ash._id}`, { roll: scar.id }], { 20: [2] });
    expect(saved("Sister Ash").items).toHaveLength(ash.items.length + 1);
    const care = await gm.evaluate(() =>
      game.penance.settlement.step(game.actors.getName("Ashfall"), "care", { force: true }),
    );
    expect(care.events).not.toEqual([]);
    expect(saved("Ashfall").system.buildings).toEqual(
      actors.find(({ name }) => name === "Ashfall").system.buildings,
    );
  });
}
