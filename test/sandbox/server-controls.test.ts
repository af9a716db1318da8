import { expect, test } from "vitest";
import { connect, P1, serve, tinyPackage } from "./server-support";

const post = (tab, content) => tab.create("ChatMessage", { content: String(content) });
const contents = (server) => server.dump().messages.map(({ content }) => content);

test("a socket event goes to everyone else, with the true sender", async () => {
  const server = await serve();
  const [gm, player] = [await connect(server, "Gamemaster"), await connect(server, "Player1")];
  player.send({ type: "relay", event: "system.tiny", args: [{ hit: 12 }, "sandboxGamemastr"] });
  expect(await player.heard("relay")).toEqual([]);
  expect(await gm.heard("relay")).toMatchObject([{ args: [{ hit: 12 }, P1] }]);
});

test("a system that does not ask for a socket has none", async () => {
  const server = await serve({ packageDir: await tinyPackage({ socket: false }) });
  const [gm, player] = [await connect(server, "Gamemaster"), await connect(server, "Player1")];
  player.send({ type: "relay", event: "system.tiny", args: [{}] });
  await player.heard("relay");
  expect(await gm.heard("relay")).toEqual([]);
});

test("uneven latency never reorders a connection", async () => {
  const server = await serve({ latency: [0, 40] });
  const [gm, player] = [await connect(server, "Gamemaster"), await connect(server, "Player1")];
  const order = Array.from({ length: 30 }, (_, index) => String(index));
  await Promise.all(order.map((content) => post(gm, content)));
  expect(contents(server)).toEqual(order);
  expect((await player.heard("write")).map(({ outcome }) => outcome.data[0].content)).toEqual(order);
});

test("writes can be failed by their place or by what they hold", async () => {
  const server = await serve();
  const gm = await connect(server, "Gamemaster");
  server.failWrite(2, 2);
  server.failWrite(({ data }) => data[0].content === "5");
  for (const content of [1, 2, 3, 4, 5, 5]) await post(gm, content);
  expect(contents(server)).toEqual(["1", "4", "5"]);
  expect(server.writes).toMatchObject(
    Array(3).fill({ user: "Gamemaster", action: "create", documentName: "ChatMessage" }),
  );
});

test("a tab frozen between two writes makes the second when it thaws", async () => {
  const server = await serve();
  const [gm, assistant] = [await connect(server, "Gamemaster"), await connect(server, "Assistant")];
  const frozen = new Promise((resolve) => {
    const stop = server.onWrite(({ tab }) => resolve([server.freeze(tab), stop()]));
  });
  const both = Promise.all([post(gm, "first"), post(gm, "second")]);
  await frozen;
  await post(assistant, "between");
  server.thaw("Gamemaster");
  await both;
  expect(contents(server)).toEqual(["first", "between", "second"]);
});

test("a user is online until their last tab goes", async () => {
  const server = await serve();
  const gm = await connect(server, "Gamemaster");
  for (const tabId of ["old", "new"]) await connect(server, "Player1", { auth: { user: "Player1", tabId } });
  const presence = async () => (await gm.heard("presence")).map(({ active }) => active);
  server.disconnect("new");
  expect(await presence()).toEqual([true]);
  server.disconnect("old");
  expect(await presence()).toEqual([true, false]);
});
