import { defineConfig } from "vite";

const isFont = (name: string): boolean => /\.woff2?$/.test(name);

/** Foundry names hooks and sheets after their classes, and finds a stored die's class by its name. */
const CLASSES_ONLY = { class: true, function: false };

// One module and one stylesheet. Vite's `lib` option would give the same, but inlines every font as base64.
export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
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
      input: "src/main.ts",
      output: {
        entryFileNames: "penance.mjs",
        assetFileNames: ({ names }) => (names.some(isFont) ? "fonts/[name][extname]" : "penance[extname]"),
        codeSplitting: false,
        minify: { compress: { keepNames: CLASSES_ONLY }, mangle: { keepNames: CLASSES_ONLY } },
      },
    },
  },
});
