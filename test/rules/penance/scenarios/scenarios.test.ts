import { describe, expect, test } from "vitest";
import { distance, hexOf, keyOf, step } from "../../../../src/rules/core/hex";
import { groundAt, isOnBoard } from "../../../../src/rules/penance/board/board";
import { fieldIn, placeIn, placesIn } from "../../../../src/rules/penance/board/on-board";
import { lacksOf } from "../../../../src/rules/penance/scenarios/lacks";
import { isSoundPiece } from "../../../../src/rules/penance/soundness";
import { damage } from "../game";
import { Table } from "./table";

const rest = () => undefined;
const lacks = ({ scenario, state }: Table) =>
  lacksOf(scenario.briefing.objective, fieldIn(state), (unit) => state[unit].behaviour ?? {});
const remove = ({ state }: Table, unit: string) => delete state[placeIn(state, unit).id];
const verdict = ({ scenario }: Table) => `${scenario.winner} ${scenario.ending}`.trim();

test.for([
  ["training-yard", ["lastStanding"]],
  ["proving-grounds", ["lastStanding", "reshuffles"]],
  ["reliquary-ruins", ["points", "lastStanding"]],
  ["escort-duty", ["delivered", "caravanLost", "outOfTime", "lastStanding"]],
  ["soulstone-spire", ["held", "lastStanding"]],
  ["reactor-works", ["escaped", "outOfTime", "lastStanding"]],
  ["iron-saint", ["bossFell", "corrupted", "lastStanding"]],
])("%s is played to its end by the policies", ([key, endings]) => {
  const table = new Table(key);
  const isStandable = ({ at }) =>
    isOnBoard(table.state.board, hexOf(at)) && !groundAt(table.state.board, hexOf(at)).impassable;
  expect(placesIn(table.state).every(isStandable)).toBe(true);
  expect(lacks(table)).toEqual([]);
  table.playOut(60);
  expect(endings).toContain(table.scenario.ending);
  expect(table.events.filter(({ type }) => type === "scenarioEnded")).toHaveLength(1);
  expect(placesIn(table.state).every(isStandable)).toBe(true);
  expect(Object.values(table.state).filter((piece) => !isSoundPiece(piece, table.state))).toEqual([]);
});

test.for([
  ["training-yard", "first-lesson", "crew"],
  ["proving-grounds", "deep-warrant", "enemy"],
  ["escort-duty", "supply-caravan", "caravan"],
  ["iron-saint", "the-iron-saint", "boss"],
])("in %s, deleting %s is a lack and decides nothing", ([key, unit, what]) => {
  const table = new Table(key);
  remove(table, unit);
  table.turn(placesIn(table.state)[0].unit, rest);
  expect([lacks(table), verdict(table)]).toEqual([[{ what }], ""]);
});

test.for(["reliquary-ruins", "escort-duty", "soulstone-spire", "reactor-works"])(
  "%s plays on once its sites are deleted, and lacks them",
  (key) => {
    const table = new Table(key);
    table.state.board.patches = table.state.board.patches.filter(({ site }) => !site);
    expect(lacks(table)).toContainEqual({ what: "site", site: expect.any(String) });
    table.playOut(2);
    expect(table.scenario.round).toBe(2);
  },
);

test("a duel is lost by a fourth reshuffle", () => {
  const table = new Table("proving-grounds");
  table.state["deep-warrant"].deck.reshuffles = 3;
  table.turn("martyrs-due", rest);
  expect(verdict(table)).toBe("");
  table.endRound();
  table.state["deep-warrant"].deck.reshuffles = 4;
  table.turn("martyrs-due", rest);
  expect(verdict(table)).toBe("crew reshuffles");
});

test("shrines score 1 and the cathedral 2, a contested site nothing, and a tie at 6 plays on", () => {
  const table = new Table("reliquary-ruins");
  table.put("candle-thief", "cathedral");
  table.put("long-penance", "south-shrines");
  table.put("relic-hunter", "south-shrines", 1);
  table.put("tomb-breaker", "north-shrines");
  table.endRound();
  expect(table.scenario.score).toEqual({ crew: 2, enemy: 1 });
  table.scenario.score = { crew: 4, enemy: 5 };
  table.endRound();
  expect([table.scenario.score, verdict(table)]).toEqual([{ crew: 6, enemy: 6 }, ""]);
  table.endRound();
  expect(verdict(table)).toBe("crew points");
});

describe("the caravan", () => {
  const column = (table: Table) => hexOf(placeIn(table.state, "supply-caravan").at).q;
  const round = (table: Table) => {
    for (const unit of ["road-warden", "dust-runner"]) table.turn(unit, rest);
    table.endRound();
  };

  test("moves 2 a round, and is through in the seventh", () => {
    const table = new Table("escort-duty");
    for (let played = 0; played < 6; played++) round(table);
    expect([column(table), verdict(table)]).toEqual([13, ""]);
    round(table);
    expect(verdict(table)).toBe("crew delivered");
  });

  test("is halted by an enemy, who heats up, until the twelfth round loses it", () => {
    const table = new Table("escort-duty");
    table.put(
      "highwayman",
      table.state.board.patches
        .find(({ terrain }) => terrain === "road")
        .hexes.find((hex) => hexOf(hex).q === 3),
    );
    round(table);
    expect([column(table), table.state.highwayman.heat]).toEqual([2, 1]);
    table.round = 10;
    round(table);
    expect(verdict(table)).toBe("");
    round(table);
    expect(verdict(table)).toBe("enemy outOfTime");
  });

  test("is lost with its last HP", () => {
    const table = new Table("escort-duty");
    table.play(damage(40, "supply-caravan"));
    expect(verdict(table)).toBe("enemy caravanLost");
  });
});

describe("the Spire", () => {
  const hold = (table: Table, act = rest) => {
    table.turn("thornlight", act);
    table.endRound();
  };

  test("feeds and poisons its holder, forgets one who leaves, and is won in three turns", () => {
    const table = new Table("soulstone-spire");
    const start = placeIn(table.state, "thornlight").at;
    table.state.thornlight.hp = 30;
    table.put("thornlight", "spire");
    hold(table, () => expect(table.state.thornlight).toMatchObject({ sp: 7, hp: 32 }));
    expect(table.state.thornlight).toMatchObject({ hp: 31, taint: 2 });
    table.put("thornlight", start);
    table.play(damage(1, "claim-jumper"));
    table.put("thornlight", "spire");
    hold(table);
    hold(table);
    expect(verdict(table)).toBe("");
    hold(table);
    expect(verdict(table)).toBe("crew held");
  });

  test("shatters after round 10, for 10 to everyone", () => {
    const table = new Table("soulstone-spire");
    table.round = 9;
    const hits = table.endRound().filter(({ type }) => type === "hit");
    expect([hits.map(({ amount }) => amount), verdict(table)]).toEqual([[10, 10, 10, 10], ""]);
  });
});

describe("a saboteur", () => {
  const deed = (type: string, casket = "nobody-home") => ({ type, casket, scenario: "scenario" });
  const refusal = (table: Table, command) => table.send(command, table.luck.roll).refusal?.reason;

  test("plants beside a reactor, detonates on a later turn, and escapes with three destroyed", () => {
    const table = new Table("reactor-works");
    expect(refusal(table, deed("plant"))).toBe("noReactor");
    for (const site of ["south-west", "south-east", "north-west"]) {
      table.put("nobody-home", site);
      table.turn("nobody-home", () => table.play(deed("plant")));
      if (site === "south-west") expect(refusal(table, deed("detonate"))).toBe("noCharges");
      table.endRound();
    }
    expect(table.scenario.revealed).toBe(false);
    table.turn("nobody-home", () => table.play(deed("detonate")));
    expect([table.state["nobody-home"].hp, table.state["nobody-home pilot"].lostTurn]).toEqual([28, true]);
    expect(table.scenario).toMatchObject({ revealed: true, ending: "" });
    table.round = 9;
    table.endRound();
    table.put("nobody-home", "culvert");
    table.turn("nobody-home", rest);
    expect(verdict(table)).toBe("crew escaped");
  });

  test("is ignored until it is scanned, or comes within 3", () => {
    const away = (table: Table, hexes: number) =>
      table.put("nobody-home", keyOf(step(hexOf(placeIn(table.state, "night-shift").at), 1, hexes)));
    const [scanned, sensed] = [new Table("reactor-works"), new Table("reactor-works")];
    away(scanned, 6);
    scanned.turn("night-shift", () => scanned.play(deed("scan", "night-shift")));
    scanned.endRound();
    expect(scanned.scenario.revealed).toBe(false);
    away(scanned, 5);
    scanned.turn("night-shift", () => scanned.play(deed("scan", "night-shift")));
    expect(scanned.scenario.revealed).toBe(true);

    sensed.turn("night-shift");
    expect(sensed.events.find(({ type }) => type === "intended")).toMatchObject({
      target: "",
      motive: "objective",
    });
    away(sensed, 3);
    sensed.turn("nobody-home", rest);
    expect(sensed.scenario.revealed).toBe(true);
  });
});

test("the Saint's foes start 6 to 8 hexes off, and lose by one failed Taint Overload", () => {
  const table = new Table("iron-saint");
  const altar = hexOf(placeIn(table.state, "the-iron-saint").at);
  const hexes = placesIn(table.state)
    .filter(({ isCasket }) => isCasket)
    .map(({ at }) => distance(altar, hexOf(at)));
  expect(hexes.filter((away) => away >= 6 && away <= 8)).toHaveLength(3);
  table.play({ type: "changeTaint", targets: ["final-amen"], amount: 10 }, () => [4]);
  expect(verdict(table)).toBe("");
  table.play({ type: "changeTaint", targets: ["pale-harvest"], amount: 10 }, ({ count }) =>
    Array(count).fill(3),
  );
  expect(verdict(table)).toBe("enemy corrupted");
});
