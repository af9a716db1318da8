import type { Quality } from "../../../../src/rules/penance/growth/growth-state";
import { draftFrom } from "../../../../src/rules/penance/growth/qualities";
import { readTables } from "../../../../tools/builder/tables";
import { Game, type Start } from "../game";

export const tables = readTables();

/** A game in a world whose pilots grow. */
export function growing(start: Start = {}) {
  return new Game({ ...start, options: { growth: true, tables, ...start.options } });
}

/** The rows with these keys, such as `combat-scars/duelist`, as a pilot has them. */
export function rows(...keys: string[]): Quality[] {
  return keys.map((key) => {
    const [table, name] = key.split("/");
    const kinds = { scars: "scar", traits: "trait", skills: "skill", bargains: "fleshBargain" } as const;
    const row = tables[table].rows.find((one) => one.key === name);
    return { id: name, ...draftFrom(kinds[table.split("-")[1]], table, row) };
  });
}

export function setOut(game: Game, pilots = ["pilot"]) {
  return game.play({ type: "startMission", pilots, name: "" });
}

export function comeHome(game: Game, report = {}, pilots = ["pilot"]) {
  const crew = pilots.map((pilot) => ({ pilot, pay: 100 }));
  return game.play({ type: "endMission", mission: game.pilot.mission.id, crew, ...report });
}
