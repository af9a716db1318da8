import { gmOnly } from "../../core/command";
import { pick, pickAllowed, type Rolling } from "../../core/dice";
import { reference, words } from "../../core/schemas";
import { stopWaiting } from "../../core/waiting";
import { livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot } from "../state";
import { facesOf, rowAt, tablesOf, type RowOf, type Tables } from "../tables/tables";
import type { GrowthRoll, GrowthTable } from "./growth-state";
import { MAX_SCARS, SCAR_KINDS } from "./growth-tables";
import { pilotGrants } from "./pilot-traits";
import { draftFrom, gainQuality, hasRow, qualitiesOf, type QualityDraft } from "./qualities";

declare module "../events" {
  interface PenanceEvents {
    /** `die` is null for a table that has none. */
    growthRolled: { table: GrowthTable; die: number | null; choice: boolean };
    growthDropped: { roll: GrowthRoll; by: "waived" | "full" | "immune" };
  }
}

type GrowthRow = RowOf<GrowthTable>;

/** Stands for a row that was rolled, where a pilot of no faction may take any signature skill. */
const ANY_ROW = "any";

/** What a roll that has left a choice can still become. Empty for one that is yet to be rolled. */
export function choicesFor(
  tables: Tables,
  pilot: Pilot,
  { kind, table, rolled }: GrowthRoll,
): QualityDraft[] {
  if (!table || !rolled) return [];
  const { rows } = tables[table];
  const row = rows.find(({ key }) => key === rolled);
  const open = row && !row.free ? [row] : rows.filter(({ free, rare }) => !free && !rare);
  return open.filter((one) => !hasRow(pilot, table, one)).flatMap((one) => variantsOf(kind, table, one));
}

function variantsOf(kind: GrowthRoll["kind"], table: GrowthTable, row: GrowthRow): QualityDraft[] {
  const draft = draftFrom(kind, table, row);
  return (
    row.variants?.map((variant, at) => ({ ...draft, ...variant, key: `${draft.key}/${at + 1}` })) ?? [draft]
  );
}

function waitingRoll(play: PenancePlay, pilot: Pilot, id: string): GrowthRoll {
  return (
    pilot.growth.pending.find((roll) => roll.id === id) ??
    play.refuse({ reason: "notWaiting", actor: pilot.id })
  );
}

function drop(play: PenancePlay, pilot: Pilot, roll: GrowthRoll, by: "waived" | "full" | "immune"): void {
  stopWaiting(pilot.growth, (one) => one === roll);
  play.emit({ type: "growthDropped", actor: pilot.id, roll, by });
}

function take(play: PenancePlay, pilot: Pilot, roll: GrowthRoll, draft: QualityDraft): void {
  stopWaiting(pilot.growth, (one) => one === roll);
  gainQuality(play, pilot, draft);
}

/** A row that the pilot has already is rolled again. */
function* rowFor(
  play: PenancePlay,
  pilot: Pilot,
  key: GrowthTable,
): Rolling<{ die: number | null; row?: GrowthRow }> {
  const table = tablesOf(play)[key];
  if (!table.die) return { die: null, row: table.rows.find(({ faction }) => faction === pilot.faction) };
  const isNew = (face: number): boolean => !hasRow(pilot, key, rowAt(table, face));
  const die = yield* pickAllowed(pilot.id, "growth", facesOf(table), isNew);
  return { die, row: die === null ? undefined : rowAt(table, die) };
}

function* resolve(play: PenancePlay, pilot: Pilot, roll: GrowthRoll): Rolling<void> {
  const table = roll.table || (`${yield* pick(pilot.id, "scarTable", SCAR_KINDS)}-scars` as const);
  if (table === "trauma-scars" && pilotGrants(pilot, null, "traumaProof")) {
    drop(play, pilot, roll, "immune");
    return;
  }
  const { die, row } = yield* rowFor(play, pilot, table);
  const choice = !row || row.free === true || row.variants !== undefined;
  play.emit({ type: "growthRolled", actor: pilot.id, table, die, choice });
  if (choice) Object.assign(roll, { table, rolled: row?.key ?? ANY_ROW });
  else take(play, pilot, roll, draftFrom(roll.kind, table, row));
}

export const rollGrowth = defineCommand({
  schema: { pilot: anyPilot, roll: reference },
  args: null,
  rights: ({ pilot }) => pilot,
  usesTables: true,
  *run(play: PenancePlay, command) {
    const pilot = livingPilot(play, command.pilot);
    const roll = waitingRoll(play, pilot, command.roll);
    if (roll.rolled) play.refuse({ reason: "choiceWaits", actor: pilot.id });
    if (roll.kind === "scar" && qualitiesOf(pilot, "scar").length >= MAX_SCARS)
      drop(play, pilot, roll, "full");
    else yield* resolve(play, pilot, roll);
  },
});

export const chooseGrowth = defineCommand({
  schema: { pilot: anyPilot, roll: reference, key: words(200) },
  args: null,
  rights: ({ pilot }) => pilot,
  usesTables: true,
  run(play: PenancePlay, command) {
    const pilot = livingPilot(play, command.pilot);
    const roll = waitingRoll(play, pilot, command.roll);
    const draft = choicesFor(tablesOf(play), pilot, roll).find(({ key }) => key === command.key);
    take(play, pilot, roll, draft ?? play.refuse({ reason: "notOnOffer", actor: pilot.id }));
  },
});

export const waiveGrowth = defineCommand({
  schema: { pilot: anyPilot, roll: reference },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, command) {
    const pilot = play.get(command.pilot, "pilot");
    drop(play, pilot, waitingRoll(play, pilot, command.roll), "waived");
  },
});
