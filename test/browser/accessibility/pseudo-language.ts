import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { readLibrary } from "../../../tools/builder/cards";
import { readTables } from "../../../tools/builder/tables";
import { expect } from "../harness";

/** Its lists are joined with no Latin word, so any that is left on screen is stray English. */
export const LANG = "ja";
const ACCENTED = [..."áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž"];

/** Accents each letter, and draws out each word by a third, as a longer language would. */
function pseudo(words) {
  if (typeof words !== "string") {
    return Object.fromEntries(Object.entries(words).map(([key, value]) => [key, pseudo(value)]));
  }
  return words.replace(/\{\w+\}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    const accented = [...word.toLowerCase()].map((letter) => ACCENTED[letter.charCodeAt(0) - 97]).join("");
    return accented + "é".repeat(Math.floor(word.length / 3));
  });
}

/** The names and sentences of tables and cards, which are content, as a compendium's are. */
function contentWords(value): string[] {
  return Object.entries(value ?? {}).flatMap(([key, inner]) => {
    if (typeof inner === "object") return contentWords(inner);
    return key === "name" || key === "text" ? [inner.replace(/\.$/, "")] : [];
  });
}

/** Runs in the page. */
function faultsIn(screens) {
  const documents = [
    ...game.actors,
    ...game.users,
    ...game.packs.get("penance.weapons").index,
    ...game.scenes.active.tokens,
    ...game.packs.get("penance.abilities").index,
  ];
  const typedByUsers = documents
    .flatMap((one) => [one, ...(one.items ?? []), ...(one.effects ?? [])])
    .map(({ name }) => name)
    .concat(CONTENT_WORDS)
    .sort((a, b) => b.length - a.length);
  const english = (text) =>
    /[a-z]{3}/i.test(text) &&
    typedByUsers.reduce((rest, name) => rest.replaceAll(name, ""), text).match(/[a-z]{3,}/gi);

  return screens.flatMap((screen) => {
    const edge = screen.getBoundingClientRect();
    return [...screen.querySelectorAll(":not(prose-mirror, prose-mirror *, svg *)")].flatMap((element) => {
      const own = [...element.childNodes]
        .flatMap((node) => (node instanceof Text ? node.data : []))
        .join(" ")
        .trim();
      const spoken = ["aria-label", "alt", "placeholder", "data-tooltip-text"].map(
        (name) => element.getAttribute(name) ?? "",
      );
      const faults = [own, ...spoken].filter(english).map((text) => `English: ${text}`);

      const { right, width } = element.getBoundingClientRect();
      const spills = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 1;
      const isLabel = ACCENT.test(own) && width > 1 && element.localName !== "option";
      const isExcerpt = "wholeIn" in element.dataset;
      if (isLabel && ((spills && !isExcerpt) || right > edge.right + 1)) faults.push(`Clipped: ${own}`);
      return faults;
    });
  });
}

/** An excerpt may be cut short, if pointing at it shows the whole where it says. The longest stands for all. */
export async function expectWholeOfExcerpts(screen) {
  const excerpts = screen.locator("[data-whole-in]");
  const texts = await excerpts.allTextContents();
  if (texts.length === 0) return;
  const longest = texts.reduce((a, b) => (b.length > a.length ? b : a));
  const excerpt = excerpts.nth(texts.indexOf(longest));
  await excerpt.hover();
  const whole = screen.locator(await excerpt.getAttribute("data-whole-in"));
  for (const part of longest.split(" · ")) await expect(whole).toContainText(part, { useInnerText: true });
}

/** Writes a module that holds the language, and gives its folder. */
export function pseudoModule(folder: string, packageDir: string) {
  const languages = [{ lang: LANG, name: "Pseudo", path: "pseudo.json" }];
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/module.json`,
    JSON.stringify({ id: "pseudo", title: "Pseudo", version: "1", languages }),
  );
  writeFileSync(
    `${folder}/pseudo.json`,
    JSON.stringify(pseudo(JSON.parse(readFileSync(`${packageDir}/lang/en.json`, "utf8")))),
  );
  return folder;
}

/** Gives a function that lists the stray English and the clipped labels on a screen of this page. */
export async function proofreader(page: Page) {
  await page.evaluate((letters) => (window.ACCENT = new RegExp(`[${letters}]`)), ACCENTED.join(""));
  await page.evaluate(
    (words) => (window.CONTENT_WORDS = words),
    contentWords([readTables(), readLibrary()]).filter(Boolean),
  );
  return (screen: Locator): Promise<string[]> => screen.evaluateAll(faultsIn);
}
