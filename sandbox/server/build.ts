import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildEnvironmentOptions } from "vite";

const SANDBOX = fileURLToPath(new URL("..", import.meta.url));
const CACHE = path.join(SANDBOX, "../.cache/sandbox");
const DAY = 24 * 60 * 60 * 1000;

/** The client as a plain script, which defines `client.start` and calls nothing. */
export const HEADLESS_SCRIPT = "headless.js";

async function fingerprint(): Promise<string> {
  const hash = createHash("sha1");
  const sources = (await readdir(SANDBOX, { recursive: true })).filter((file) =>
    /^(client|common)/.test(file),
  );
  for (const file of [...sources.sort(), "server/build.ts", "../package.json"]) {
    hash.update(`${file} ${(await stat(path.join(SANDBOX, file))).mtimeMs}`);
  }
  return hash.digest("hex").slice(0, 12);
}

/** Newer builds are left, as another server may be using one. */
async function removeOldBuilds(): Promise<void> {
  for (const name of await readdir(CACHE)) {
    const folder = path.join(CACHE, name);
    const modified = await stat(folder).then(({ mtimeMs }) => mtimeMs, Date.now);
    if (Date.now() - modified > DAY) await rm(folder, { recursive: true, force: true });
  }
}

async function bundle(outDir: string, options: BuildEnvironmentOptions): Promise<void> {
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: path.join(SANDBOX, "client"),
    publicDir: "static",
    logLevel: "error",
    build: {
      outDir,
      emptyOutDir: false,
      target: "esnext",
      minify: false,
      // Render hooks and stored rolls go by class names, so these must survive.
      rolldownOptions: { output: { keepNames: true } },
      ...options,
    },
  });
}

async function buildIfStale(): Promise<string> {
  const folder = path.join(CACHE, await fingerprint());
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  await removeOldBuilds();
  const outDir = await mkdtemp(`${folder}-`);
  try {
    await bundle(outDir, {});
    await bundle(outDir, {
      lib: { entry: "headless.ts", formats: ["iife"], name: "client", fileName: () => HEADLESS_SCRIPT },
    });
    // A build appears whole or not at all. If another process got there first, its build is the same.
    await rename(outDir, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
  return folder;
}

let built: Promise<string> | undefined;

/** Builds the sandbox's page and its headless script, unless they are up to date, and returns their folder. */
export function buildSandbox(): Promise<string> {
  return (built ??= buildIfStale());
}
