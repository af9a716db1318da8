interface Band {
  from: number;
}

/** Reads a table of rising bands: the last row that the value reaches, or else the first. */
export function bandOf<Table extends readonly [Band, ...Band[]]>(table: Table, value: number): Table[number] {
  return table.findLast(({ from }) => value >= from) ?? table[0];
}
