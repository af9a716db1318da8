import { parseArgs } from "node:util";
import { SETTINGS, simulate, TABLE_HEAD, tableRow, type Run } from "./simulate/figures";
import { command, ToolError } from "./support/command";

const LARGEST = 2 ** 32 - 1;

export function parseRun(args: string[]): Run {
  const { values } = parseArgs({
    args,
    options: { arcs: { type: "string", default: "200" }, seed: { type: "string", default: "1" } },
  });
  const read = (option: keyof Run): number => {
    const typed = values[option];
    if (/^[1-9]\d*$/.test(typed) && Number(typed) <= LARGEST) return Number(typed);
    throw new ToolError(`--${option} must be a whole number from 1 to ${LARGEST}, not "${typed}".`);
  };
  return { arcs: read("arcs"), seed: read("seed") };
}

await command(import.meta.url, "npm run simulate -- [--arcs 200] [--seed 1]", () => {
  const run = parseRun(process.argv.slice(2));
  console.log(
    `For one casket and its pilot over three missions. Arcs a row: ${run.arcs}. Seed: ${run.seed}.\n`,
  );
  console.log(TABLE_HEAD);
  for (const setting of SETTINGS) console.log(tableRow(simulate(setting, run)));
});
