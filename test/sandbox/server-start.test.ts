import { writeFile } from "node:fs/promises";
import { get } from "node:http";
import path from "node:path";
import { expect, test } from "vitest";
import { type SandboxOptions, startSandbox } from "../../sandbox/server";
import { connect, id, P1, P2, serve, temporaryFolder, tinyPackage } from "./server-support";

const stamped = (name: string, data = {}) => ({
  _id: id(name),
  name,
  _stats: { coreVersion: "13.347" },
  ...data,
});
const withAdventure = (contents) => tinyPackage({ adventure: stamped("start", contents) });

const starter = {
  folders: [stamped("crew", { type: "Actor", flags: { tiny: { player: 2 } } })],
  actors: [stamped("Ada", { type: "knight", folder: id("crew") }), stamped("Foe", { type: "knight" })],
  scenes: [stamped("first"), stamped("second")],
};

function status({ url }, target: string, headers = {}) {
  return new Promise((resolve, reject) => {
    get(url, { path: target, headers }, (response) => resolve(response.resume().statusCode)).on(
      "error",
      reject,
    );
  });
}

test("a new world is the first Adventure, with its actors given out and its first scene active", async () => {
  const { actors, scenes } = (await serve({ packageDir: await withAdventure(starter) })).dump();
  expect(actors.map(({ ownership }) => ownership)).toEqual([{ default: 0, [P2]: 3 }, undefined]);
  expect(scenes.map(({ active }) => active)).toEqual([true, false]);
});

test("the players option replaces the Adventure's owners", async () => {
  const packageDir = await withAdventure(starter);
  const { actors } = (await serve({ packageDir, players: { Player1: ["Foe"] } })).dump();
  expect(actors.map(({ ownership }) => ownership)).toEqual([undefined, { default: 0, [P1]: 3 }]);
  await expect(serve({ packageDir, players: { Player1: ["Nobody"] } })).rejects.toThrow('no actor "Nobody"');
});

test.each([
  ["an unstamped item", { items: [{ name: "Sword", type: "sword" }] }, "has no _stats.coreVersion"],
  ["a stamp from a newer Foundry", { _stats: { coreVersion: "14.360" } }, "is newer than 13"],
  ["an undeclared type", { type: "dragon" }, '"dragon" is not a valid type'],
])("a pack with %s stops the server", async (_title, fault, message) => {
  const packageDir = await withAdventure({ actors: [stamped("Ada", { type: "knight", ...fault })] });
  await expect(serve({ packageDir })).rejects.toThrow(message);
});

test("a world in a data folder comes back as it was left", async () => {
  const options = { packageDir: await withAdventure(starter), dataDir: await temporaryFolder() };
  const first = await startSandbox(options);
  const gm = await connect(first, "Gamemaster");
  await gm.create(
    "ChatMessage",
    [..."abcdef"].map((content) => ({ content })),
  );
  await gm.delete("Actor", { _id: id("Foe") });
  await expect(startSandbox(options)).rejects.toThrow("Is another sandbox using it?");
  const left = first.dump();
  await first.close();
  expect((await serve(options)).dump()).toEqual(left);
});

test("a missing package is named", async () => {
  await expect(serve({ packageDir: await temporaryFolder() })).rejects.toThrow("Has the package been built?");
});

test("other origins, other hosts and unknown users are refused", async () => {
  const server = await serve();
  const foreign = { Origin: "http://elsewhere.invalid" };
  expect(await status(server, "/")).toBe(200);
  expect(await status(server, "/", foreign)).toBe(403);
  expect(await status(server, "/", { Host: "elsewhere.invalid" })).toBe(403);
  expect(await status(server, "/game?user=Nobody")).toBe(404);
  await expect(connect(server, "Gamemaster", { extraHeaders: foreign })).rejects.toThrow();
  await expect(connect(server, "Nobody")).rejects.toThrow("no such user");
});

test("a browser must ask for a file again, unless the files are said to be fixed", async () => {
  const caching = async (options: SandboxOptions, target: string) =>
    (await fetch((await serve(options)).url + target, { method: "HEAD" })).headers.get("Cache-Control");
  expect(await caching({}, "/systems/tiny/system.json")).toBe("no-cache");
  expect(await caching({ fixedFiles: true }, "/systems/tiny/system.json")).toBe("max-age=3600");
  expect(await caching({ fixedFiles: true }, "/game?user=Gamemaster")).toBe("no-cache");
});

test("nothing beside the package is served", async () => {
  const [packageDir, beside] = [await tinyPackage(), await temporaryFolder()];
  await writeFile(path.join(beside, "private.txt"), "private");
  const server = await serve({ packageDir });
  expect(await status(server, "/systems/tiny/system.json")).toBe(200);
  for (const up of ["../", "..%2f", "%2e%2e/"]) {
    expect(await status(server, `/systems/tiny/${up}${path.basename(beside)}/private.txt`)).toBe(404);
  }
});
