import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { io } from "socket.io-client";
import { onTestFinished } from "vitest";
import { type SandboxOptions, startSandbox } from "../../sandbox/server";

export const P1 = "sandboxPlayer001";
export const P2 = "sandboxPlayer002";
export const id = (name: string) => name.padEnd(16, "0");

export async function temporaryFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), "sandbox-test-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A package with a manifest and, if given one, a pack that holds an Adventure. */
export async function tinyPackage({ adventure = undefined, ...manifest } = {}) {
  const folder = await temporaryFolder();
  const documentTypes = { Actor: { knight: { htmlFields: ["notes", "deeds.*.text"] } }, Item: { sword: {} } };
  const packs = adventure ? [{ name: "start", label: "Start", type: "Adventure", path: "start" }] : [];
  const system = {
    id: "tiny",
    title: "Tiny",
    version: "1.0.0",
    socket: true,
    documentTypes,
    packs,
    ...manifest,
  };
  await writeFile(path.join(folder, "system.json"), JSON.stringify(system));
  if (adventure) {
    const pack = new ClassicLevel(path.join(folder, "start"));
    await pack.put(`!adventures!${adventure._id}`, JSON.stringify(adventure));
    await pack.close();
  }
  return folder;
}

export async function serve(options: SandboxOptions = {}) {
  const server = await startSandbox({ ...options, packageDir: options.packageDir ?? (await tinyPackage()) });
  onTestFinished(() => server.close());
  return server;
}

/** Speaks the sandbox's protocol as a tab does. `heard` holds all but the replies. */
export async function connect({ url }, user: string, options = {}) {
  const socket = io(url, {
    transports: ["websocket"],
    auth: { user, tabId: user },
    reconnection: false,
    forceNew: true,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const heard = [];
  const waiting = [];
  await new Promise((resolve, reject) => {
    socket.on("connect_error", reject).on("message", (text) => {
      const message = JSON.parse(text);
      if (message.type === "reply") waiting[message.id](message.reply);
      else resolve(heard.push(message));
    });
  });

  const send = (message) => socket.send(JSON.stringify(message));
  const ask = (request) =>
    new Promise((resolve) => send({ type: "request", id: waiting.push(resolve) - 1, request }));
  const write =
    (action: string) =>
    (documentName: string, data, { parentUuid = null, ...options } = {}) =>
      ask({ type: "write", operation: { action, documentName, parentUuid, data: [data].flat(), options } });
  return {
    send,
    create: write("create"),
    update: write("update"),
    delete: write("delete"),
    /** All of one kind that the server had sent by now: the round trip comes after them. */
    async heard(type: string) {
      await ask({ type: "readPack", pack: "" });
      return heard.filter((message) => message.type === type);
    },
  };
}
