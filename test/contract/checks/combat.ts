import { type Check, same, type Scratch } from "../check";

/** A started combat of A, B and C, in that order. `step` runs a change and gives the turn events that it caused. */
async function encounter(scratch: Scratch) {
  const combat = await scratch.create("Combat");
  await combat.createEmbeddedDocuments(
    "Combatant",
    ["A", "B", "C"].map((name, index) => ({ name, initiative: 3 - index })),
  );
  let events = [];
  for (const name of ["StartTurn", "EndTurn"]) {
    combat[`_on${name}`] = async (combatant, { skipped }) =>
      void events.push(`${name} ${combatant.name}${skipped ? " skipped" : ""}`);
  }
  for (const name of ["StartRound", "EndRound"])
    combat[`_on${name}`] = async ({ round }) => void events.push(`${name} ${round}`);

  async function step(change: () => unknown) {
    events = [];
    await Promise.all([new Promise((resolve) => Hooks.once("combatTurnChange", resolve)), change()]);
    return events;
  }
  await step(() => combat.startCombat());
  return { combat, step };
}

export const combatChecks: Check[] = [
  {
    title: "A turn ends, then the round, then the next round and turn begin",
    source: "types: client/documents/combat",
    async run(scratch) {
      const { combat, step } = await encounter(scratch);
      same(await step(() => combat.nextTurn()), ["EndTurn A", "StartTurn B"]);
      await step(() => combat.nextTurn());
      same(await step(() => combat.nextTurn()), ["EndTurn C", "EndRound 1", "StartRound 2", "StartTurn A"]);
    },
  },
  {
    title: "Going back a turn fires no event, and going on again repeats them",
    source: "#11997",
    async run(scratch) {
      const { combat, step } = await encounter(scratch);
      await step(() => combat.nextTurn());
      same(await step(() => combat.previousTurn()), []);
      same(await step(() => combat.nextTurn()), ["EndTurn A", "StartTurn B"]);
    },
  },
  {
    title: "A combatant who is passed over gets events marked as skipped",
    source: "#11998",
    async run(scratch) {
      const { combat, step } = await encounter(scratch);
      same(await step(() => combat.update({ turn: 2 })), [
        "EndTurn A",
        "StartTurn B skipped",
        "EndTurn B skipped",
        "StartTurn C",
      ]);
    },
  },
  {
    title: "Reordering keeps the turn with whoever has it, even with no turn events, unless a turn is named",
    source: "#12990; types: client/documents/combatant",
    async run(scratch) {
      const { combat } = await encounter(scratch);
      const lead = (initiative: number, options = {}) =>
        combat.updateEmbeddedDocuments("Combatant", [{ _id: combat.turns[2].id, initiative }], {
          turnEvents: false,
          ...options,
        });
      await lead(8);
      same([combat.turn, combat.combatant.name], [1, "A"]);
      await lead(9, { combatTurn: 0 });
      same([combat.turn, combat.combatant.name], [0, "B"]);
    },
  },
  {
    title: "One write can change the round and the order, and the turn then starts for the new leader",
    source: "crucible: module/models/combat-combat.mjs",
    async run(scratch) {
      const { combat, step } = await encounter(scratch);
      await step(() => combat.update({ turn: 2 }));
      const combatants = [{ _id: combat.turns[1].id, initiative: 9 }];
      combat._preUpdate = async (changes) =>
        void ("round" in changes && Object.assign(changes, { combatants }));
      same(await step(() => combat.nextTurn()), ["EndTurn C", "EndRound 1", "StartRound 2", "StartTurn B"]);
      same(
        combat.turns.map(({ name }) => name),
        ["B", "A", "C"],
      );
    },
  },
  {
    title: "Skip Defeated passes over the defeated, and a combat remembers the turn before",
    source: "types: client/data/combat-config, client/documents/combat",
    async run(scratch) {
      const config = game.settings.get("core", "combatTrackerConfig");
      scratch.defer(() => game.settings.set("core", "combatTrackerConfig", config));
      await game.settings.set("core", "combatTrackerConfig", { ...config, skipDefeated: true });
      const { combat, step } = await encounter(scratch);
      await combat.turns[1].update({ defeated: true });
      await step(() => combat.nextTurn());
      same(
        [combat.settings.skipDefeated, combat.combatant.name, combat.previous.combatantId],
        [true, "C", combat.turns[0].id],
      );
    },
  },
];
