import { total } from "../../../../src/rules/core/modifiers";
import { armedCrew, battlefield, weapon } from "../../../fixtures/battlefield";
import { BACK, cornerOf, onHex } from "../../../fixtures/terrain";
import { actor, crew, idOf, uuidOf, worldSetting } from "../../../fixtures/worlds";
import { act, call } from "../../../support/actions";
import { expect, test } from "../../harness";

const archer = (name: string) =>
  actor("support", name, [], { hp: { value: 9, max: 9 } }, [weapon("Bow", { range: 9, cost: 0 })]);

/** A weapon's 4, which Defense lowers. */
const UNHINDERED = 4;

test.override({
  world: battlefield(
    [
      ...crew(1, { faction: "church" }),
      ...crew(2, { faction: "church" }),
      ...armedCrew(3),
      archer("Near"),
      archer("Far"),
    ],
    [
      onHex("Casket1", 2, 2),
      onHex("Casket2", 3, 1),
      onHex("Casket3", 3, 2),
      onHex("Near", 2, 3, BACK, { disposition: -1 }),
      onHex("Far", 7, 2, BACK, { disposition: -1 }),
    ],
    { settings: [worldSetting("dataVersion", 2), worldSetting("growth", "on")] },
  ),
});

test("a pilot's aura covers allies within its reach, once however many give it, and no enemy", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const damageTo = async (attacker: string, weapon: string, target: string) => {
    const options = { target: uuidOf(target), force: true, situation: { range: 1, side: 1 } };
    const { id, events } = await call(gm, "attack", [uuidOf(attacker), idOf(weapon), options], { 6: [3, 3] });
    await act(gm, "undo", [id]);
    const { damage } = events.find(({ type }) => type === "attack");
    return total(damage);
  };
  const onAlly = () => damageTo("Far", "Bow", "Casket3");

  expect(await onAlly()).toBe(UNHINDERED);
  for (const pilot of ["Pilot1", "Pilot2"]) {
    await act(gm, "grantBargain", [uuidOf(pilot), "martyrs-stigmata"]);
    expect(await onAlly()).toBe(UNHINDERED - 1);
  }
  expect(await damageTo("Casket3", "Blade", "Near")).toBe(UNHINDERED);

  // The Stigmata reach one hex.
  await gm.evaluate(
    async (at) => void (await game.scenes.active.tokens.getName("Casket3").update(at)),
    cornerOf(4, 2),
  );
  expect(await onAlly()).toBe(UNHINDERED);
});
