import { casket, world } from "../../../fixtures/worlds";
import { expect, test } from "../../harness";
import { joinAsReferee } from "../../support";

test("a deck keeps its custom cards through an edit, a deletion, a reshuffle and an undo, until a newer one is dropped", async ({
  startServer,
}) => {
  const server = await startServer({ world: world([casket("Vigil")]) });
  const gm = await joinAsReferee(server);
  const steps = await gm.evaluate(async () => {
    const { cards, undo } = game.penance;
    const vigil = game.actors.getName("Vigil");
    const pack = game.packs.get("penance.equipment");
    const dagger = await game.items.importFromCompendium(pack, pack.index.getName("Dagger")._id);
    const drop = (item) => vigil.sheet._onDropItem({}, item);
    const custom = (pile) => cards.piles(vigil)[pile].filter(({ key }) => key.startsWith("custom-"));
    const seen = [];
    const note = () =>
      seen.push([
        vigil.system.hp.max,
        ...["deck", "hand", "discard"].map((pile) => custom(pile).length),
        vigil.system.deck.homebrew.map(({ cards }) => cards[0].cost).join(),
      ]);
    const setCost = (cost) =>
      dagger.update({ "system.cards": dagger.system.cards.with(0, { ...dagger.system.cards[0], cost }) });

    await cards.build(vigil, {
      faction: "church",
      equipment: ["church-equipment", "kite-shield"],
      force: true,
    });
    await setCost(5);
    await drop(dagger);
    await drop(dagger);
    note();
    await cards.move(vigil, [custom("deck")[0].id], "hand");
    await cards.move(vigil, [custom("deck")[0].id], "discard");
    await setCost(6);
    note();
    const updated = new Promise((resolve) => Hooks.once("penance.action", resolve));
    await drop(dagger);
    note();
    await dagger.delete();
    note();
    const ids = cards.piles(vigil).deck.map(({ id }) => id);
    const emptied = await cards.move(vigil, ids, "discard");
    const reshuffled = await game.penance.endTurn(vigil);
    seen.push([
      vigil.system.hp.value,
      custom("discard").length,
      custom("deck").length + custom("hand").length,
    ]);
    for (const { id } of [reshuffled, emptied, await updated]) await undo(id);
    note();
    return seen;
  });
  // Ten universal cards, eleven Devotions, three of the shield's and three of the dagger's.
  expect(steps).toEqual([
    [27, 3, 0, 0, "5"],
    [27, 1, 1, 1, "5"],
    [27, 1, 1, 1, "6"],
    [27, 1, 1, 1, "6"],
    [27, 0, 3],
    [27, 1, 1, 1, "5"],
  ]);
});

test("an unchanged copy is the library's own card, and an unfinished one stays out", async ({
  startServer,
}) => {
  const server = await startServer({ world: world([casket("Vigil")]) });
  const gm = await joinAsReferee(server);
  const recipe = await gm.evaluate(async () => {
    const vigil = game.actors.getName("Vigil");
    await game.penance.cards.build(vigil, { faction: "church", force: true });
    const pack = game.packs.get("penance.cards");
    const absolution = await pack.getDocument(pack.index.getName("Absolution")._id);
    const unfinished = [{ name: "Empty", kind: "attack" }, { kind: "juggle" }].map((card) =>
      Item.create({ name: "Empty", type: "card", system: { cards: [card] } }),
    );
    for (const item of [absolution, ...(await Promise.all(unfinished))])
      await vigil.sheet._onDropItem({}, item);
    return vigil.toObject().system.deck.recipe;
  });
  expect(recipe).toMatchObject({
    faction: "church",
    core: ["church/absolution"],
    tactics: [],
    equipment: [],
  });
});

test("a player can add only a custom card that they are shown, and within the deck's limits", async ({
  startServer,
}) => {
  const server = await startServer({ world: world([casket("Vigil", [1])]) });
  const gm = await joinAsReferee(server);
  const player = await server.join("Player1");
  await gm.evaluate(async () => {
    const core = [
      "blood-offering",
      "righteous-wrath",
      "divine-judgment",
      "last-rites",
      "absolution",
      "righteous-fury",
    ];
    await game.penance.cards.build(game.actors.getName("Vigil"), {
      ...{ faction: "church", core: core.map((name) => `church/${name}`) },
      ...{ tactics: ["tactics/zealots-focus"], equipment: ["longsword", "kite-shield"], force: true },
    });
    await Item.createDocuments(
      Object.entries({ Secret: 0, First: 2, Second: 2 }).map(([name, level]) => ({
        name,
        type: "card",
        ownership: { default: level },
      })),
    );
  });
  await expect.poll(() => player.evaluate(() => game.items.size)).toBe(3);
  const carried = await player.evaluate(async () => {
    const vigil = game.actors.getName("Vigil");
    for (const name of ["Secret", "First", "Second"])
      await vigil.sheet._onDropItem({}, game.items.getName(name));
    return vigil.toObject().system.deck.homebrew.map(({ name }) => name);
  });
  expect(carried).toEqual(["First"]);
});
