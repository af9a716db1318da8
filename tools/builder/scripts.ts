import { build } from "vite";
import { ROOT } from "../support/files";
import { PART_COMMANDS } from "./part-commands";

const ENTRY = "src/main.ts";

/** Foundry names hooks and sheets after their classes, and finds a stored die's class by its name. */
const CLASSES_ONLY = { class: true, function: false };

const isFont = (name: string): boolean => /\.woff2?$/.test(name);

/** Writes `penance.mjs`, the scripts that it imports, and one stylesheet. Vite's `lib` would inline every font. */
export async function bundleScripts(outDir: string, sourcemap = false): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    base: "./",
    publicDir: false,
    define: { __PART_COMMANDS__: PART_COMMANDS },
    build: {
      outDir,
      emptyOutDir: false,
      sourcemap,
      // The benchmark reports the size.
      chunkSizeWarningLimit: Infinity,
      target: "es2023",
      // New enough that nesting and light-dark() reach the browser as they were written.
      cssTarget: ["chrome124", "firefox127", "safari18"],
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      assetsInlineLimit: (name) => !isFont(name),
      rolldownOptions: {
        input: ENTRY,
        output: {
          entryFileNames: "penance.mjs",
          chunkFileNames: "scripts/[name]-[hash].mjs",
          assetFileNames: ({ names }) => (names.some(isFont) ? "fonts/[name][extname]" : "penance[extname]"),
          codeSplitting: {
            groups: [
              // No script may import the entry: if Foundry gave its address a query string, it would run twice.
              { name: "core", tags: ["$initial"], test: (id) => !id.endsWith(ENTRY) },
              { name: "shared", minShareCount: 2 },
            ],
          },
          minify: { compress: { keepNames: CLASSES_ONLY }, mangle: { keepNames: CLASSES_ONLY } },
        },
      },
    },
  });
}
