import { readFileSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Oxlint runs these typed rules several times as fast. Any that it does not list stays here. */
const LEFT_TO_OXLINT = Object.keys(
  JSON.parse(readFileSync(new URL(".oxlintrc.json", import.meta.url), "utf8")).rules,
).map((rule) => [rule.replace("typescript/", "@typescript-eslint/"), "off"]);

/** Keeps the given files from importing out of the named folders, and all of them out of the sandbox and `optional`. */
function layer(files, folders) {
  const patterns = ["sandbox", "optional", ...folders].map((folder) => ({
    regex: `^(\\.\\./)+(rules/)?${folder}(/|$)`,
    message: "Imports point one way: ui → api → actions → data → rules. See docs/architecture.md.",
  }));
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const ABOVE_RULES = ["data", "actions", "api", "documents", "ui", "platform"];
// A model takes its type from its schema, so writing that type out would say everything twice.
const SCHEMAS = [
  "schema",
  "actorSchema",
  "unitSchema",
  "deckSchema",
  "marksSchema",
  "growthSchema",
  "behaviourSchema",
  "phaseSchema",
  "cardSchema",
  "equipmentSchema",
  "tableSchema",
  "traitList",
  "objectOrNull",
  "boonList",
];
const FOUNDRY_GLOBALS = ["foundry", "game", "canvas", "ui", "CONFIG", "CONST", "Hooks", "Roll", "fromUuid"];
const NO_SANDBOX = {
  selector: "Identifier[name=/sandbox/i]",
  message: "The system never asks where it is running.",
};
// A parameter may still be an `object`: Foundry passes some that we only hand back.
const NO_UNTYPED_CONTEXT = {
  selector: "TSObjectKeyword:not(Identifier.params > TSTypeAnnotation > *)",
  message: "Give what a template is drawn from a named type.",
};

const NO_DYNAMIC_IMPORT = {
  selector: "ImportExpression",
  message: "Load code on first use through an optional part. See docs/architecture.md.",
};

const NO_ENUM = { selector: "TSEnumDeclaration", message: "Use a union of strings." };
const NO_BROWSER_ORDER = {
  selector: "CallExpression[callee.property.name='localeCompare'][arguments.length=1]",
  message: "Sort in the user's Foundry language, with byName, or name the language.",
};
// An axe run and a call of the API are over when they answer. Anything else that a page is asked may be on its way.
const NO_SINGLE_LOOK = {
  selector:
    "ExpressionStatement > CallExpression > MemberExpression CallExpression[callee.name='expect'] AwaitExpression[argument.callee.name!=/^(violationsIn|call)$/]",
  message: "A message shows before its changes land, and tabs hear at different times. Use expect.poll.",
};
const NOT_IN_SOURCE = [NO_ENUM, NO_SANDBOX, NO_BROWSER_ORDER, NO_DYNAMIC_IMPORT];

export default defineConfig(
  globalIgnores(["dist", "release", ".cache", "test-results", "playwright-report"]),
  js.configs.recommended,
  {
    files: ["{src,sandbox,tools}/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      // The one typed rule left here reads only our own types, so it is spared loading those of our dependencies.
      parserOptions: { project: "tsconfig.lint.json", jsDocParsingMode: "none" },
    },
    rules: {
      ...Object.fromEntries(LEFT_TO_OXLINT),
      "@typescript-eslint/explicit-function-return-type": [
        "error",
        { allowExpressions: true, allowedNames: SCHEMAS },
      ],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's types give a stored document as an intersection, which this rule takes for a forgery.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "no-nested-ternary": "error",
      "no-restricted-syntax": ["error", NO_ENUM],
      // Enums are not allowed here, and this rule is slow to find none.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    files: ["test/**/*.{js,ts}", "*.config.{js,ts}"],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.node },
    // Browser tests name the page's globals inside callbacks that run there.
    rules: {
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  { files: ["test/browser/**/*.spec.ts"], rules: { "no-restricted-syntax": ["error", NO_SINGLE_LOOK] } },

  layer("src/**", []),
  layer("src/api/**", ["documents", "ui"]),
  // The pipeline knows no game.
  layer("src/actions/**", ["api", "documents", "ui", "(data/)?penance", "(data/)?heroes"]),
  layer("src/data/**", ["actions", "api", "documents", "ui"]),
  layer("src/platform/**", ["actions", "api", "documents", "ui"]),
  layer("src/rules/**", ABOVE_RULES),
  layer("src/rules/penance/**", [...ABOVE_RULES, "heroes"]),
  layer("src/rules/heroes/**", [...ABOVE_RULES, "penance"]),
  {
    files: ["src/**"],
    rules: {
      // The browser's own, which a forgotten import would silently turn into.
      "no-restricted-globals": [
        "error",
        "status",
        "name",
        "event",
        "open",
        "close",
        "origin",
        "length",
        "top",
      ],
      "no-restricted-syntax": ["error", ...NOT_IN_SOURCE],
    },
  },
  {
    files: ["src/ui/**"],
    rules: { "no-restricted-syntax": ["error", ...NOT_IN_SOURCE, NO_UNTYPED_CONTEXT] },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "document", "window", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
