import { readFileSync } from "node:fs";
import { ToolError } from "../support/command";
import { dataOf } from "./data";

/** The English for a whole key, such as `PENANCE.Thread.1.name`. */
export type Words = (key: string) => string;

export function readWords(languageFile: string): Words {
  const language: unknown = JSON.parse(readFileSync(languageFile, "utf8"));
  return (key) => {
    const words = key.split(".").reduce((branch, name) => dataOf(branch)[name], language);
    if (typeof words !== "string")
      throw new ToolError(`The packs need ${key}, which the language file lacks.`);
    return words;
  };
}
