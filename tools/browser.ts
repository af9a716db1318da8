import { existsSync } from "node:fs";
import path from "node:path";

// The headless shell comes first: it has no browser interface to start, so a tab costs a fraction as much.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const windows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(
    (base) => base !== undefined,
  );
  return [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windows.map((base) => path.join(base, "Google/Chrome/Application/chrome.exe")),
    ...windows.map((base) => path.join(base, "Chromium/Application/chrome.exe")),
  ];
}

/** The path of an installed Chromium or Chrome. Undefined leaves Playwright to use its own download. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.CHROME_PATH) return env.CHROME_PATH;
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, ...usualPlaces(env)].find((file) => existsSync(file));
}
