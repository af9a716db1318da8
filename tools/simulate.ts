import { parseArgs } from "node:util";
import { DEFAULT_OPTIONS } from "../src/rules/penance/options";
import { readLibrary } from "./builder/cards";
import { readTables } from "./builder/tables";
import { deckRow, league, simulateDecks, standingRow } from "./simulate/deck-figures";
import { SETTINGS, simulate, TABLE_HEAD, tableRow, withMargin, type Run } from "./simulate/figures";
import { SETTLEMENT_HEAD, settlementRows } from "./simulate/settlement-figures";
import { command, ToolError, wholeNumber } from "./support/command";

const LARGEST = 2 ** 32 - 1;
const PARTS = { numbers: printNumbers, decks: printDecks, duels: printDuels, campaigns: printCampaigns };
type Part = keyof typeof PARTS;

type FullRun = Run & { campaigns: number };

export function parseRun(args: string[]): FullRun & { parts: Part[] } {
  const { values } = parseArgs({
    args,
    options: {
      arcs: { type: "string", default: "200" },
      duels: { type: "string", default: "2" },
      campaigns: { type: "string", default: "20" },
      seed: { type: "string", default: "1" },
      only: { type: "string" },
    },
  });
  const read = (option: keyof FullRun): number => wholeNumber(option, values[option], 1, LARGEST);
  const all = Object.keys(PARTS) as Part[];
  const parts = all.filter((part) => part === (values.only ?? part));
  if (parts.length === 0)
    throw new ToolError(`--only must be one of ${all.join(", ")}, not "${values.only ?? ""}".`);
  return {
    arcs: read("arcs"),
    duels: read("duels"),
    campaigns: read("campaigns"),
    seed: read("seed"),
    parts,
  };
}

function printTable(head: string[], rows: string[][]): void {
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at]?.length ?? 0)));
  for (const row of [head, widths.map((width) => "-".repeat(width)), ...rows])
    console.log(`| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`);
  console.log();
}

function printNumbers(run: Run): void {
  console.log(
    `For one casket and its pilot over three missions. Arcs a row: ${run.arcs}. Seed: ${run.seed}.\n`,
  );
  console.log(TABLE_HEAD);
  for (const setting of SETTINGS) console.log(tableRow(simulate(setting, run)));
  console.log();
}

function printDecks(run: Run): void {
  console.log(`The same missions on ready decks. Arcs a row: ${run.arcs}. Seed: ${run.seed}.\n`);
  const library = readLibrary();
  const rows = [
    ["Number HP", null, DEFAULT_OPTIONS],
    ["Decks", library, DEFAULT_OPTIONS],
    ["Decks, no critical snaps", library, { ...DEFAULT_OPTIONS, criticalSnaps: "none" }],
  ] as const;
  printTable(
    ["Crew", "Snaps", "Wounds", "Wrecks", "Deaths", "Rounds a fight"],
    rows.map(([label, cards, setting]) => deckRow(label, simulateDecks(cards, setting, run))),
  );
}

function printDuels(run: Run): void {
  console.log(`Each ready deck against each other. Duels a pair: ${run.duels}. Seed: ${run.seed}.\n`);
  const library = readLibrary();
  const { standings, rounds, harm } = league(library, Object.keys(library.readyDecks), run);
  printTable(
    ["Deck", "Key", "Wins", "95% interval"],
    standings.map((standing) => standingRow(library, standing)),
  );
  const median = rounds[Math.floor(rounds.length / 2)] ?? 0;
  const longest = rounds.at(-1) ?? 0;
  console.log(`Duels: ${rounds.length}. Rounds: median ${median}, longest ${longest}.`);
  const harms = Object.entries(harm).map(([name, figure]) => `${name} ${withMargin(figure)}`);
  console.log(`For one casket in one duel: ${harms.join(", ")}.`);
}

function printCampaigns(run: FullRun): void {
  console.log(`A party of four with a settlement. Campaigns: ${run.campaigns}. Seed: ${run.seed}.\n`);
  const library = readLibrary();
  const options = { ...DEFAULT_OPTIONS, tables: readTables(), libraryOf: () => library };
  printTable(SETTLEMENT_HEAD, settlementRows(options, run));
}

const USAGE =
  "npm run simulate -- [--arcs 200] [--duels 2] [--campaigns 20] [--seed 1] [--only numbers|decks|duels|campaigns]";

await command(import.meta.url, USAGE, () => {
  const run = parseRun(process.argv.slice(2));
  for (const part of run.parts) PARTS[part](run);
});
