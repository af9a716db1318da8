import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { HERO_COMMANDS } from "../../src/rules/heroes/commands";
import { PENANCE_COMMANDS } from "../../src/rules/penance/commands";
import { listFiles, ROOT } from "../../tools/support/files";

const read = (folder: string) =>
  listFiles(path.join(ROOT, folder)).map((file) => readFileSync(path.join(ROOT, folder, file), "utf8"));

function leaves(branch: object, prefix = ""): string[] {
  return Object.entries(branch).flatMap(([name, value]) =>
    typeof value === "string" ? prefix + name : leaves(value, `${prefix}${name}.`),
  );
}

const language = JSON.parse(readFileSync(path.join(ROOT, "lang/en.json"), "utf8"));
const keys = leaves(language.PENANCE);
const scripts = [...read("src"), ...read("tools/packs")];
const templates = read("templates");

function nodesOf(node: ts.Node): ts.Node[] {
  const found = [node];
  ts.forEachChild(node, (child) => void found.push(...nodesOf(child)));
  return found;
}

const nodes = scripts.flatMap((text) => nodesOf(ts.createSourceFile("", text, ts.ScriptTarget.Latest, true)));
const textOf = (node?: ts.Node) => (node && ts.isStringLiteralLike(node) ? node.text : "");

/** What a node says, with `*` for each part that is filled in as it runs. */
function wording(node: ts.Node): string {
  if (ts.isTemplateExpression(node))
    return [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)].join("*");
  const isOptions = ts.isCallExpression(node) && node.expression.getText() === "options";
  if (isOptions) return `${textOf(node.arguments[1])}.*${textOf(node.arguments[2])}`;
  const isPrefix = ts.isCallExpression(node.parent ?? node) && node.parent.expression.getText() === "options";
  return isPrefix ? "" : textOf(node);
}

const NOT_KEYS = /^(TYPES|Actor|Compendium|Scene)\./;
const asked = [
  ...nodes.map(wording),
  ...templates.flatMap((text) =>
    Array.from(text.matchAll(/"(PENANCE\.[\w.]+)"/g), ([, key]) => key.replace(/\.$/, ".*")),
  ),
]
  .map((text) => text.replace(/^PENANCE\./, ""))
  .filter((text) => /^[A-Z][A-Za-z]+(\.[\w*]+)+$/.test(text) && !NOT_KEYS.test(text));

/** A plural's two forms, a card phrase's two persons, and a setting's words, hang beneath the key that is asked for. */
const patterns = [...new Set(asked)].map((text) => {
  const beneath = text === "Setting.*" ? "\\.(\\w+)" : "(?:\\.(?:one|other|you|they))?";
  return {
    text,
    pattern: new RegExp(`^${text.replaceAll(".", "\\.").replaceAll("*", "(\\w+)")}${beneath}$`),
  };
});

test("every key that the code asks for is in the language file", () => {
  expect(patterns.length).toBeGreaterThan(300);
  expect(
    patterns.filter(({ pattern }) => !keys.some((key) => pattern.test(key))).map(({ text }) => text),
  ).toEqual([]);
});

test("every command and type of document has its words", () => {
  const { documentTypes } = JSON.parse(readFileSync(path.join(ROOT, "system.json"), "utf8"));
  const needed = [
    ...Object.keys({ ...PENANCE_COMMANDS, ...HERO_COMMANDS }).map((type) => `PENANCE.Command.${type}`),
    ...Object.entries(documentTypes).flatMap(([name, types]) =>
      Object.keys(types).map((type) => `TYPES.${name}.${type}`),
    ),
  ];
  expect(needed.length).toBeGreaterThan(50);
  expect(needed.filter((key) => !leaves(language).includes(key))).toEqual([]);
});

const propertyOf = (node: ts.ObjectLiteralExpression, name: string) =>
  node.properties.find((one) => one.name?.getText() === name);

/** What `explain` works out, and what from. */
const DERIVED = { actor: "name", resource: "price" };

/** The blanks in a refusal's words that it leaves unfilled. One whose details are not written out is passed over. */
function unfilled(refusal: ts.ObjectLiteralExpression): string[] {
  const [reason, details] = ["reason", "details"].map((name) => propertyOf(refusal, name));
  const words =
    reason && ts.isPropertyAssignment(reason) && language.PENANCE.Refusal[textOf(reason.initializer)];
  const written = details && ts.isPropertyAssignment(details) && details.initializer;
  if (typeof words !== "string" || (details && !(written && ts.isObjectLiteralExpression(written))))
    return [];
  const given = [...refusal.properties, ...(written ? written.properties : [])];
  if (given.some(ts.isSpreadAssignment)) return [];
  const names = given.map(({ name }) => name.getText()).flatMap((name) => [name, DERIVED[name]]);
  return Array.from(words.matchAll(/{(\w+)}/g), ([, blank]) => blank)
    .filter((blank) => !names.includes(blank))
    .map((blank) => `${reason.getText()} lacks ${blank}`);
}

test("every refusal fills the blanks in its words", () => {
  expect(nodes.filter(ts.isObjectLiteralExpression).flatMap(unfilled)).toEqual([]);
});

/** Foundry labels a data model's fields from these, by its `LOCALIZATION_PREFIXES`. */
const READ_BY_FOUNDRY = /^Behavior\.FIELDS\./;

test("every key in the language file is used", () => {
  const words = new Set([...scripts, ...templates].join(" ").match(/\w+/g));
  const isUsed = (key: string) =>
    patterns.some(({ pattern }) =>
      key
        .match(pattern)
        ?.slice(1)
        .every((part) => words.has(part) || /^\d+$/.test(part)),
    );
  expect(keys.filter((key) => !isUsed(key) && !READ_BY_FOUNDRY.test(key))).toEqual([]);
});
