import path from "node:path";
import { parseArgs } from "node:util";
import { buildContractModule } from "../test/contract/build";
import { command } from "./support/command";
import { ROOT, typedPath } from "./support/files";

await command(import.meta.url, "npm run contract -- [folder to put the module in]", async () => {
  const [typed] = parseArgs({ allowPositionals: true }).positionals;
  const parent = typed ? typedPath(typed) : path.join(ROOT, "release");
  console.log(`Built ${await buildContractModule(path.join(parent, "penance-contract"))}`);
});
