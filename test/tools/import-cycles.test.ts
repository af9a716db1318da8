import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listFiles, ROOT } from "../../tools/support/files";
import { scratch } from "./scratch";

/** `import type` is erased, so it can't change the order in which modules load. `import { type X }` is not. */
const LOADED = /^(?:import|export) (?!type )(?:[^;]*? from )?"(\.[^"]*)";/gm;
const NAMED = /(?:^(?:import|export) (?:[^;]*? from )?|\bimport\()"(\.[^"]*)"[;)]/gm;

function importsOf(file: string, pattern: RegExp) {
  return [...readFileSync(file, "utf8").matchAll(pattern)].flatMap(([, relative]) => {
    const target = path.join(path.dirname(file), relative);
    return [`${target}.ts`, path.join(target, "index.ts")].find((name) => existsSync(name)) ?? [];
  });
}

function cyclesIn(folder: string, pattern = LOADED) {
  const cycles: string[] = [];
  const visited = new Set<string>();
  function visit(file: string, trail: string[]) {
    if (trail.includes(file)) {
      const cycle = [...trail.slice(trail.indexOf(file)), file];
      cycles.push(cycle.map((step) => path.relative(folder, step)).join(" → "));
    }
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of importsOf(file, pattern)) visit(next, [...trail, file]);
  }
  for (const file of listFiles(folder).filter((name) => name.endsWith(".ts")))
    visit(path.join(folder, file), []);
  return cycles;
}

test.for(["src", "sandbox", "tools"])("no module of %s loads itself through others", (folder) => {
  expect(cyclesIn(path.join(ROOT, folder))).toEqual([]);
});

test.for(["src", "sandbox/client/core", "tools"])(
  "no module of %s imports itself through others, even by types",
  (folder) => {
    expect(cyclesIn(path.join(ROOT, folder), NAMED)).toEqual([]);
  },
);

test("a cycle is found through imports and re-exports, and through types and `import()` if asked", () => {
  const folder = scratch({
    "a.ts": 'import {\n  type B,\n} from "./b";\nimport "./c";\nawait import("./d");',
    "b.ts": 'export * from "./a";',
    "c.ts": 'import type { A } from "./a";',
    "d.ts": 'import "./a";',
  });
  expect(cyclesIn(folder)).toEqual(["a.ts → b.ts → a.ts"]);
  expect(cyclesIn(folder, NAMED)).toEqual(["a.ts → b.ts → a.ts", "a.ts → c.ts → a.ts", "a.ts → d.ts → a.ts"]);
});
