import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { lexer, walkTokens } from "marked";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { TRIGGERS } from "../../src/rules/penance/pilot/pilot-tables";
import { makeRelease } from "../../tools/package";
import { preparePacks } from "../../tools/packs";
import type { Pack } from "../../tools/packs/assemble";
import { listFiles, ROOT, writeFile } from "../../tools/support/files";
import { PACKAGE_DIR } from "../support/server";

const folder = mkdtempSync(path.join(tmpdir(), "penance-test-"));
const unpacked = path.join(folder, "penance");
const read = (file: string) => readFileSync(path.join(unpacked, file), "utf8");
let packs: Pack[];

beforeAll(async () => {
  makeRelease(PACKAGE_DIR, folder, {
    GITHUB_SERVER_URL: "https://git.example",
    GITHUB_REPOSITORY: "crew/penance",
  });
  for (const [file, content] of Object.entries(unzipSync(readFileSync(path.join(folder, "penance.zip"))))) {
    writeFile(path.join(unpacked, file), content);
  }
  packs = await preparePacks(ROOT, ROOT);
}, 120_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A pack's documents, read back out of the zip by Foundry's own tool. */
async function shipped(name: string) {
  const target = path.join(folder, "extracted", name);
  if (!existsSync(target)) await extractPack(path.join(unpacked, "packs", name), target);
  const withoutKeys = (key: string, value: unknown) => (key === "_key" ? undefined : value);
  return listFiles(target).map((file) =>
    JSON.parse(readFileSync(path.join(target, file), "utf8"), withoutKeys),
  );
}

describe("the zip", () => {
  test("holds the package at its root, and no source, test or sandbox file", () => {
    const files = listFiles(unpacked);
    expect([...new Set(files.map((file) => file.split("/")[0]))].join(" ")).toBe(
      "LICENSE assets cards.json fonts lang licenses packs penance.css penance.mjs scripts system.json tables.json templates.json templates",
    );
    expect(files.filter((file) => /\.(ts|map|yaml|md)$|sandbox|\/LOCK$/.test(file))).toEqual([]);
    expect(read("fonts/LICENSE-cinzel")).toContain("SIL Open Font License");
  });

  test("has the same manifest as the one beside it, with the repository's addresses", () => {
    expect(read("system.json")).toBe(readFileSync(path.join(folder, "system.json"), "utf8"));
    const { version, download } = JSON.parse(read("system.json"));
    expect(download).toBe(`https://git.example/crew/penance/releases/download/v${version}/penance.zip`);
    expect(version).toBe(JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8")).version);
  });

  const scripts = () => listFiles(unpacked).filter((file) => file.startsWith("scripts/"));

  test("has minified scripts that keep their class names", () => {
    const text = scripts().map(read).join("\n");
    expect(text).toContain("CasketData");
    expect(text).not.toMatch(/^\s+(const|return) |sourceMappingURL/m);
  });

  test("has an entry that imports only the core, and that no script imports in turn", () => {
    const namedIn = (file: string) => read(file).match(/[\w./-]+\.mjs/g) ?? [];
    expect(namedIn("penance.mjs")).toEqual([expect.stringMatching(/^\.\/scripts\/core-[\w-]{8}\.mjs$/)]);
    const beside = scripts().map((file) => file.replace("scripts", "."));
    expect(
      scripts()
        .flatMap(namedIn)
        .filter((address) => !beside.includes(address)),
    ).toEqual([]);
  });
});

describe("the compiled packs", () => {
  test("give back all that went in", async () => {
    const byId = (documents: object[]) =>
      Object.fromEntries(documents.map((one) => [Reflect.get(one, "_id"), one]));
    for (const { name, documents } of packs)
      expect(byId(await shipped(name)), name).toMatchObject(byId(documents));
  });

  test.each(
    Object.entries({
      starter: 1,
      classes: 4,
      units: 8,
      weapons: 12,
      traits: 10,
      wounds: 10,
      tables: 4,
      macros: 8,
      abilities: 19,
    }),
  )("%s holds %i", async (name, count) => {
    expect(await shipped(name)).toHaveLength(count);
  });

  test("give each class its HP and ten intact threads", async () => {
    const classes = await shipped("classes");
    const hp = Object.fromEntries(classes.map(({ system }) => [system.class, system.hp.value]));
    expect(hp).toEqual({ scout: 36, warden: 44, vanguard: 52, colossus: 60 });
    for (const { items } of classes) {
      expect(items.map(({ system }) => `${system.number} ${system.state}`)).toEqual(
        Array.from({ length: 10 }, (_, index) => `${index + 1} intact`),
      );
    }
  });

  test("cover each face of a table's die once", async () => {
    const tables = await shipped("tables");
    for (const { formula, results } of tables) {
      const faces = results.flatMap(({ range: [low, high] }) =>
        Array.from({ length: high - low + 1 }, (_, step) => low + step),
      );
      expect(faces).toEqual(
        Array.from({ length: Number(formula.slice("1d".length)) }, (_, face) => face + 1),
      );
    }
    const { results } = tables.find(({ name }) => name === "Hit Location");
    expect(results.find(({ name }) => name === "Chassis").range).toEqual([4, 5]);
  });
});

describe("the starter Adventure", () => {
  test("has a linked, armed crew of each core faction", async () => {
    const [{ folders, actors, scenes }] = await shipped("starter");
    const crews = [1, 2, 3, 4].map((player) => {
      const { _id } = folders.find(({ flags }) => flags?.penance.player === player);
      const [pilot, casket] = ["pilot", "casket"].map((type) =>
        actors.find((one) => one.folder === _id && one.type === type),
      );
      expect(pilot.system.casket).toBe(`Actor.${casket._id}`);
      expect(casket.items.filter(({ type }) => type === "weapon")).toHaveLength(2);
      expect(scenes[0].tokens.find(({ actorId }) => actorId === casket._id).actorLink).toBe(true);
      return pilot.system;
    });
    expect(crews.map(({ faction }) => faction)).toEqual(["church", "dwarves", "ossuarium", "elves"]);
    expect(crews.some(({ repair }) => repair > 0)).toBe(true);
    expect(scenes[0].tokens.filter(({ actorLink }) => !actorLink)).toHaveLength(4);
  });

  test("calls for Grit only by triggers that the rules have", async () => {
    const [{ journal }] = await shipped("starter");
    const triggers = Array.from(
      JSON.stringify(journal).matchAll(/\[\[\/grit (\w+)/g),
      ([, trigger]) => trigger,
    );
    expect(triggers).not.toEqual([]);
    expect(TRIGGERS).toEqual(expect.arrayContaining(triggers));
  });
});

// In the journal these are plain words, so the build has no link to check.
test("the manual's links lead to files that exist", () => {
  const docs = path.join(ROOT, "docs");
  const broken: string[] = [];
  for (const page of listFiles(docs).filter((file) => file.endsWith(".md"))) {
    walkTokens(lexer(readFileSync(path.join(docs, page), "utf8")), (token) => {
      if ((token.type !== "link" && token.type !== "image") || /^(https?:|#)/.test(token.href)) return;
      const target = path.join(docs, path.dirname(page), token.href.split("#")[0]);
      if (!existsSync(target)) broken.push(`${page}: ${token.href}`);
    });
  }
  expect(broken).toEqual([]);
});

test("each map opens with its tokens named apart, and clear of the panels on a screen 768 high", () => {
  const scenes = packs.flatMap(({ documents }) => documents.flatMap(({ scenes = [] }) => scenes));
  expect(scenes).toHaveLength(9);
  for (const { name, flags, tokens, initial } of scenes) {
    const onScreen = (y: number) => Math.round(768 / 2 + (y - initial.y) * initial.scale);
    const rows = tokens.flatMap(({ y }) => [y, y + 100]);
    expect(onScreen(Math.min(...rows)), name).toBeGreaterThanOrEqual(flags.penance.briefing ? 165 : 101);
    // Both duels are fought with cards, and a hand makes the bar taller.
    expect(onScreen(Math.max(...rows)), name).toBeLessThanOrEqual(name.includes("Proving") ? 485 : 554);
    expect(new Set(tokens.map(({ name }) => name)).size).toBe(tokens.length);
  }
});
