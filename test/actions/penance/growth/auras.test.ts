import { armedCrew, battlefield, weapon } from "../../../fixtures/battlefield";
import { BACK, cornerOf, onHex } from "../../../fixtures/terrain";
import { actor, crew, idOf, uuidOf, worldSetting } from "../../../fixtures/worlds";
import { act, call } from "../../../support/actions";
import { expect, test } from "../../harness";

const archer = (name: string) => actor("support", name, [], { hp: { value: 9, max: 9 } }, [weapon("Bow", { range: 9, cost: 0 })]);

test.override({
  world: battlefield(
    [...crew(1, { faction: "church" }), ...crew(2, { faction: "church" }), ...armedCrew(3), archer("Near"), archer("Far")],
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

test("a pilot's aura covers allies within its reach, once however many give it, and no enemy", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const auraOn = async (attacker: string, weapon: string, target: string) => {
    const options = { target: uuidOf(target), force: true };
    const { id, events } = await call(gm, "attack", [uuidOf(attacker), idOf(weapon), options], { 6: [5, 5] });
    await act(gm, "undo", [id]);
    const { damage } = events.find(({ type }) => type === "attack");
    return damage.filter(({ source }) => source === "bargain").map(({ value }) => value);
  };
  const onAlly = () => auraOn("Far", "Bow", "Casket3");

  expect(await onAlly()).toEqual([]);
  for (const pilot of ["Pilot1", "Pilot2"]) {
    await act(gm, "grantBargain", [uuidOf(pilot), "martyrs-stigmata"]);
    expect(await onAlly()).toEqual([-1]);
  }
  expect(await auraOn("Casket3", "Blade", "Near")).toEqual([]);

  // The Stigmata reach one hex.
  await gm.evaluate(async (at) => void (await game.scenes.active.tokens.getName("Casket3").update(at)), cornerOf(4, 2));
  expect(await onAlly()).toEqual([]);
});
