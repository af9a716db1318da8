import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { checkDestination, deliver } from "../../tools/builder/deliver";
import { resolveReferences } from "../../tools/builder/references";
import { listFiles, ROOT } from "../../tools/support/files";
import { scratch } from "./scratch";

const read = (folder: string, file: string) => readFileSync(path.join(folder, file), "utf8");

/** The least that the manifest asks for, with this script. */
function built(script: string): string {
  return scratch({
    "system.json": read(ROOT, "system.json"),
    "assets/tokens/warden.svg": read(ROOT, "assets/tokens/warden.svg"),
    "penance.mjs": script,
    "penance.css": "",
    "lang/en.json": "{}",
    LICENSE: "",
  });
}

describe("the files that a build names", () => {
  test("an icon is drawn, with the size that PIXI needs, whether the code or a pack names it", () => {
    const folder = built('"systems/penance/assets/icons/anvil.svg"');
    resolveReferences(folder, [{ origin: "a pack", text: "See systems/penance/assets/icons/coffin.svg." }]);
    expect(listFiles(path.join(folder, "assets/icons"))).toEqual(["anvil.svg", "coffin.svg"]);
    expect(read(folder, "assets/icons/anvil.svg")).toMatch(/^<svg [^>]*width="512" height="512".*<path/);
  });

  test("a token is painted in its livery", () => {
    const folder = built('"systems/penance/assets/tokens/warden-church.svg"');
    resolveReferences(folder, []);
    const [plain, painted] = ["warden", "warden-church"].map((name) =>
      read(folder, `assets/tokens/${name}.svg`),
    );
    const shapes = (svg = "") => svg.replace(/#\w{6}\b/g, "");
    expect(painted).not.toBe(plain);
    expect(shapes(painted)).toBe(shapes(plain));
  });

  test("a path that is finished at run time passes if its folder is there", () => {
    expect(() => resolveReferences(built("`systems/penance/assets/tokens/${name}.svg`"), [])).not.toThrow();
  });

  test.each([
    ["an unknown icon", "assets/icons/no-such-icon.svg", /no-such-icon/],
    ["an icon named at run time", "assets/icons/${name}.svg", /in full/],
    ["an unknown livery", "assets/tokens/warden-tartan.svg", /warden-tartan/],
    ["a missing template", "templates/gone.hbs", /templates\/gone\.hbs is missing/],
    ["a missing folder", "sounds/${name}.wav", /sounds\/ is missing/],
  ])("%s fails the build", (_case, reference, reason) => {
    expect(() => resolveReferences(built(`"systems/penance/${reference}"`), [])).toThrow(reason);
  });

  test("a file that the manifest lists and the build lacks fails it", () => {
    expect(() => resolveReferences(scratch({ "system.json": read(ROOT, "system.json") }), [])).toThrow(
      /penance\.css is missing/,
    );
  });
});

describe("the folder that a build goes to", () => {
  test("may be new, empty or an earlier build, and nothing else", () => {
    for (const folder of [path.join(scratch(), "new"), scratch(), built("")]) checkDestination(folder);
    expect(() => checkDestination(scratch({ "diary.txt": "" }))).toThrow(/something other than a build/);
    expect(() => checkDestination(ROOT)).toThrow(/something other than a build/);
  });

  test("loses stale files, and keeps the packs when asked", () => {
    const destination = scratch({ "stale.hbs": "", "penance.mjs": "old", "packs/a/CURRENT": "old" });
    deliver(scratch({ "penance.mjs": "new", "packs/a/CURRENT": "new" }), destination, (file) =>
      file.startsWith("packs/"),
    );
    expect(listFiles(destination).map((file) => [file, read(destination, file)])).toEqual([
      ["packs/a/CURRENT", "old"],
      ["penance.mjs", "new"],
    ]);
  });
});
