import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ToolError, wholeNumber } from "./command";
import { typedPath } from "./files";

export interface StartOptions {
  port: number;
  generation: 13 | 14;
  latency: number;
  dataDir?: string;
  packageDir?: string;
}

/** Reads the command line of `npm start`. */
export function parseStartOptions(args: string[]): StartOptions {
  const { values } = parseArgs({
    args,
    options: {
      // One above Foundry's own port, so that the two can run side by side.
      port: { type: "string", default: "30001" },
      generation: { type: "string", default: "14" },
      latency: { type: "string", default: "0" },
      data: { type: "string" },
      package: { type: "string" },
    },
  });
  const generation = Number(values.generation);
  if (generation !== 13 && generation !== 14) {
    throw new ToolError(`--generation must be 13 or 14, not "${values.generation}".`);
  }
  const dataDir = values.data === undefined ? undefined : typedPath(values.data);
  if (dataDir && existsSync(dataDir) && !statSync(dataDir).isDirectory()) {
    throw new ToolError(`--data must be a folder, and ${dataDir} is a file.`);
  }
  const packageDir = values.package === undefined ? undefined : typedPath(values.package);
  if (packageDir && !existsSync(path.join(packageDir, "system.json"))) {
    throw new ToolError(`--package must be a folder that holds system.json, and ${packageDir} does not.`);
  }
  const port = wholeNumber("port", values.port, 0, 65535);
  return {
    port,
    generation,
    latency: wholeNumber("latency", values.latency, 0, 10_000),
    dataDir,
    packageDir,
  };
}
