import { roxy } from "../../fixtures/heroes";
import { actor, casket, idOf, uuidOf, world } from "../../fixtures/worlds";
import { expect, test, type Tab } from "../harness";
import { actOn, call, systemOf } from "../support";

const stock = world([
  casket("Warden", [], { hp: { value: 44 } }),
  actor("support", "Levy", [], { hp: { value: 45, max: 45 } }),
  roxy(),
]);

const MODES = { multiply: 1, add: 2, override: 5 };

/** Puts one effect on an actor, in place of any other. */
function affect(
  tab: Tab,
  name: string,
  ...changes: [key: string, type: keyof typeof MODES, value: number][]
) {
  return tab.evaluate(
    async ([name, changes]) => {
      const actor = game.actors.getName(name);
      await actor.effects.getName("Boon")?.delete();
      const data = game.release.generation < 14 ? { changes } : { system: { changes } };
      if (changes.length > 0)
        await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", ...data }]);
    },
    [
      name,
      changes.map(([key, type, value]) => ({
        key: `system.${key}`,
        type,
        mode: MODES[type],
        value: String(value),
      })),
    ] as const,
  );
}

test.for([13, 14])(
  "what an effect does to a number stays within bounds, on v%i",
  async (generation, { startServer }) => {
    const gm = await (await startServer({ world: stock, generation })).join("Gamemaster");

    await affect(gm, "Warden", ["hp.max", "add", 10]);
    await actOn(gm, "heal", "Warden", 10);
    expect(await systemOf(gm, "Warden", "hp")).toEqual({ value: 54, max: 54 });
    await affect(gm, "Warden");
    expect(await systemOf(gm, "Warden", "hp")).toEqual({ value: 44, max: 44 });
    await actOn(gm, "applyDamage", "Warden", 4);
    expect(await systemOf(gm, "Warden", "hp.value")).toBe(40);

    await affect(gm, "Levy", ["hp.max", "multiply", 0.5], ["defense", "add", -3]);
    expect([await systemOf(gm, "Levy", "hp"), await systemOf(gm, "Levy", "defense")]).toEqual([
      { value: 23, max: 23 },
      0,
    ]);

    await affect(gm, "Roxy", ["attributes.agility", "override", 1200], ["guts.value", "override", 1200]);
    // v14 holds an effect to its field's range by itself.
    const agility = generation < 14 ? 20 : 5;
    expect(await systemOf(gm, "Roxy", "guts")).toEqual({ value: 2 + agility, max: 2 + agility });
    const { events } = await call(gm, "act", [
      uuidOf("Roxy"),
      { attribute: "agility", ability: idOf("Guns") },
      15,
    ]);
    expect(events[0].dice).toHaveLength(agility + 3);
  },
);
