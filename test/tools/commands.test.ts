import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { findBrowser } from "../../tools/browser";
import { manifestAddresses, releaseTag, repositoryUrl } from "../../tools/builder/addresses";
import { linkPackage, systemFolder, usualDataFolder } from "../../tools/link";
import { parseStartOptions } from "../../tools/support/start-options";
import { scratch } from "./scratch";

describe("the manifest's addresses", () => {
  test("come from the workflow's repository before the remote", () => {
    const env = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "crew/penance" };
    expect(manifestAddresses(repositoryUrl(env, "git@github.com:other/fork.git"), "v1.2.0")).toEqual({
      url: "https://git.example/crew/penance",
      bugs: "https://git.example/crew/penance/issues",
      manifest: "https://git.example/crew/penance/releases/latest/download/system.json",
      download: "https://git.example/crew/penance/releases/download/v1.2.0/penance.zip",
    });
  });

  test.each([
    "git@github.com:crew/penance.git",
    "https://github.com/crew/penance",
    "https://name:secret@github.com/crew/penance.git",
    "ssh://git@github.com:22/crew/penance.git",
  ])("come from the remote %s", (origin) => {
    expect(repositoryUrl({}, origin)).toBe("https://github.com/crew/penance");
  });

  test.each([
    "",
    "/srv/git/penance",
    "https://git.example/crew/penance",
    "https://notgithub.com/crew/penance",
  ])("are left out for the remote '%s'", (origin) => {
    expect(manifestAddresses(repositoryUrl({}, origin), "v1.0.0")).toEqual({});
  });

  test("refuse a tag that is not the manifest's version", () => {
    const on = (type: string, name: string) => ({ GITHUB_REF_TYPE: type, GITHUB_REF_NAME: name });
    expect(releaseTag(on("tag", "v1.0.0"), "1.0.0")).toBe("v1.0.0");
    expect(releaseTag(on("branch", "main"), "1.0.0")).toBe("v1.0.0");
    expect(() => releaseTag(on("tag", "v1.0.1"), "1.0.0")).toThrow(/v1\.0\.1.*1\.0\.0/);
  });
});

describe("linking into Foundry", () => {
  test.each(["", "Data", "Data/systems"])("finds the systems folder from '<user data>/%s'", (inside) => {
    const foundry = scratch({ "Data/systems/README.txt": "" });
    expect(systemFolder(path.join(foundry, inside))).toBe(path.join(foundry, "Data/systems/penance"));
  });

  test("refuses a folder that is not Foundry's", () => {
    expect(() => systemFolder(scratch({ "notes.txt": "" }))).toThrow(/no Data folder/);
  });

  test("replaces an older link and leaves what it pointed to", () => {
    const [older, newer] = [scratch({ "system.json": "older" }), scratch({ "system.json": "newer" })];
    const link = path.join(scratch(), "Data/systems/penance");
    linkPackage(older, link);
    linkPackage(newer, link);
    expect(realpathSync(link)).toBe(realpathSync(newer));
    expect(readFileSync(path.join(older, "system.json"), "utf8")).toBe("older");
  });

  test("never replaces an installed copy", () => {
    const link = path.join(scratch({ "penance/system.json": "installed" }), "penance");
    expect(() => linkPackage(scratch(), link)).toThrow(/not a link/);
    expect(readFileSync(path.join(link, "system.json"), "utf8")).toBe("installed");
  });

  test.each([
    ["linux", "/home/gm/.local/share/FoundryVTT"],
    ["darwin", "/home/gm/Library/Application Support/FoundryVTT"],
    ["win32", "/home/gm/AppData/Local/FoundryVTT"],
  ] as const)("knows the usual folder on %s", (platform, folder) => {
    expect(usualDataFolder(platform, {}, "/home/gm")).toBe(path.normalize(folder));
  });
});

describe("the options of npm start", () => {
  test("are read", () => {
    const folder = scratch({ "system.json": "{}" });
    const args = [
      "--port",
      "4000",
      "--generation",
      "13",
      "--latency",
      "50",
      "--data",
      folder,
      "--package",
      folder,
    ];
    expect(parseStartOptions(args)).toEqual({
      port: 4000,
      generation: 13,
      latency: 50,
      dataDir: folder,
      packageDir: folder,
    });
  });

  test.each([
    [["--port", "http"], /--port must be a whole number/],
    [["--port", "70000"], /--port must be a whole number/],
    [["--latency", "1.5"], /--latency must be a whole number/],
    [["--generation", "12"], /13 or 14/],
    [["--data", "package.json"], /is a file/],
    [["--package", "no-such-folder"], /holds system\.json/],
    [["--colour"], /--colour/],
  ])("refuse %j", (args, reason) => {
    expect(() => parseStartOptions(args)).toThrow(reason);
  });
});

test("the browser is the one that CHROME_PATH names, or else the first on the PATH", () => {
  const folder = scratch({ "google-chrome": "" });
  expect(findBrowser({ PATH: folder })).toBe(path.join(folder, "google-chrome"));
  expect(findBrowser({ PATH: folder, CHROME_PATH: "/opt/browser" })).toBe("/opt/browser");
});
