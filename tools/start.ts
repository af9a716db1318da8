import { buildSandbox, startSandbox } from "../sandbox/server";
import { build } from "./build";
import { command, errorCode, ToolError } from "./support/command";
import { parseStartOptions } from "./support/start-options";

const USAGE = "npm start -- [--port N] [--data DIR] [--generation 13|14] [--latency MS] [--package DIR]";

const HINT =
  "See a thread snap: select a casket's token, right-click it, and press “Apply damage” in the buttons " +
  "around it. Type 12, tick Critical and apply it. The message in the chat tells the rest.";

await command(import.meta.url, USAGE, async () => {
  const options = parseStartOptions(process.argv.slice(2));
  const packageDir = options.packageDir ?? (await build());
  await buildSandbox();
  const sandbox = await startSandbox({ ...options, packageDir, hint: HINT }).catch((error: unknown) => {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    throw new ToolError(`Port ${options.port} is in use. Choose another: npm start -- --port N`);
  });
  const address = (user: string): string => new URL(`/game?user=${user}`, sandbox.url).href;
  const world = options.dataDir ? `kept in ${options.dataDir}` : "lost when it stops; --data DIR keeps it";
  console.log(`
The sandbox is standing in for Foundry v${options.generation}. The world is ${world}.

  GM      ${address("Gamemaster")}
  Player  ${address("Player1")}

${HINT}

Ctrl+C stops it.`);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => void sandbox.close().then(() => process.exit(0)));
  }
});
