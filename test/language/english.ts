import { readFileSync } from "node:fs";
import path from "node:path";
import { vi } from "vitest";
import { ROOT } from "../../tools/support/files";

const language = JSON.parse(readFileSync(path.join(ROOT, "lang/en.json"), "utf8"));
const localize = (key: string) => key.split(".").reduce((branch, name) => branch?.[name], language) ?? key;

/** Gives `t()` the English words, with no Foundry. Each file calls it, as the pack builder sets a `game` of its own. */
export function speakEnglish() {
  vi.stubGlobal("game", {
    i18n: {
      lang: "en",
      localize,
      format: (key, values) => localize(key).replace(/{(\w+)}/g, (_, name) => values[name]),
      getListFormatter: () => new Intl.ListFormat("en"),
    },
  });
}
