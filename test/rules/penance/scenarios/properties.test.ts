import fc from "fast-check";
import { expect, test } from "vitest";
import { placesIn } from "../../../../src/rules/penance/board/on-board";
import { expectCarriedOut, sendChecked } from "../properties";
import { Table } from "./table";

const [SABOTEUR, GUARD] = ["nobody-home", "night-shift"];
const REACTORS = ["south-west", "south-east", "north-west"];

test("a scenario's deeds, in any order, leave every piece sound, ruin no reactor twice, and undo exactly", () => {
  const done = new Set<string>();
  const property = fc.property(fc.nat(), (seed) => {
    const table = new Table("reactor-works", seed);
    const send = (command) => sendChecked(table, { scenario: "scenario", ...command }, table.luck, done);
    for (let round = 1; round <= 3; round++) {
      table.put(SABOTEUR, table.luck.oneOf(REACTORS));
      for (const unit of [SABOTEUR, GUARD]) {
        const mark = { combat: "fight", round };
        send({ type: "startTurn", actor: unit, mark });
        send({ type: "scenarioTurn", unit, phase: "start", round });
        for (let deeds = 0; deeds < 2; deeds++)
          send({ type: table.luck.oneOf(["plant", "detonate", "scan"]), casket: unit });
        send({ type: "judge", unit, attacked: table.luck.between(1, 3) === 1 });
        send({ type: "endTurn", actor: unit, mark });
        send({ type: "scenarioTurn", unit, phase: "end", round });
      }
      send({ type: "endRound", unit: GUARD, round });
      const sites = [...table.scenario.ruined, ...table.scenario.charges.map(({ id }) => id)];
      expect(new Set(sites).size).toBe(sites.length);
    }

    const hill = new Table("soulstone-spire", seed);
    const { unit } = placesIn(hill.state)[0];
    hill.put(unit, hill.scenario.briefing.objective.site);
    for (const phase of ["end", "start", "end"]) {
      const turn = { type: "scenarioTurn", scenario: "scenario", unit, phase, round: 1 };
      sendChecked(hill, turn, hill.luck, done);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
  expectCarriedOut("scenarios/properties", done);
});
