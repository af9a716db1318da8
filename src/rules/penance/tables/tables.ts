import type { FieldsOf } from "../../core/command";
import { rollDice, rollDie, type Rolling } from "../../core/dice";
import type { Piece, Play } from "../../core/play";
import type { ROW_FIELDS } from "./catalog";

export interface Row {
  /** Its name in kebab case, which no other row of its table has. */
  key: string;
  /** The rolls that give it. */
  min: number;
  max: number;
  name: string;
  text: string;
}

export interface LongTable<ARow extends Row = Row> {
  key: string;
  name: string;
  /** Its sides; `d66` is two d6, the first for the tens. Left out where a row is chosen and not rolled. */
  die?: number | "d66";
  rows: ARow[];
}

export type TableKey = keyof typeof ROW_FIELDS;
export type RowOf<Key extends TableKey> = Key extends TableKey
  ? Row & FieldsOf<(typeof ROW_FIELDS)[Key]>
  : never;
export type Tables = { [Key in TableKey]: LongTable<RowOf<Key>> };

/** For a command that says `usesTables`, and so finds them loaded. */
export function tablesOf(
  play: Pick<Play<Piece, never, { tables?: Tables | null }>, "options" | "refuse">,
): Tables {
  return play.options.tables ?? play.refuse({ reason: "notLoaded" });
}

export function rowAt<ARow extends Row>({ key, rows }: LongTable<ARow>, roll: number): ARow {
  const row = rows.find(({ min, max }) => min <= roll && roll <= max);
  if (!row) throw new RangeError(`The table ${key} has no row for ${roll}.`);
  return row;
}

/** Every roll of a table that has one die. */
export function facesOf({ rows }: LongTable): number[] {
  return Array.from({ length: Math.max(...rows.map(({ max }) => max)) }, (_, at) => at + 1);
}

export function* rollOn<ARow extends Row>(
  actor: string,
  purpose: string,
  table: LongTable<ARow>,
): Rolling<{ roll: number; row: ARow }> {
  const roll = yield* rollFor(actor, purpose, table.die ?? table.rows.length);
  return { roll, row: rowAt(table, roll) };
}

function* rollFor(actor: string, purpose: string, die: number | "d66"): Rolling<number> {
  if (die !== "d66") return yield* rollDie(actor, purpose, die);
  const [tens = 1, units = 1] = yield* rollDice({ actor, purpose, count: 2, sides: 6 });
  return tens * 10 + units;
}
