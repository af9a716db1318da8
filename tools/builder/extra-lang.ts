import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { mergeConfig } from "vite";

/** Merges the JSON file that PENANCE_EXTRA_LANG names, if any, into the built English strings. */
export function mergeExtraLang(folder: string): void {
  const extra = process.env.PENANCE_EXTRA_LANG;
  if (!extra) return;
  const built = path.join(folder, "lang/en.json");
  const read = (file: string): object => JSON.parse(readFileSync(file, "utf8")) as object;
  writeFileSync(built, JSON.stringify(mergeConfig(read(built), read(extra), false), null, 2));
}
