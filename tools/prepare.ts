// npm runs `prepare` when it packs the project or installs it from a git URL, and both need a build. It also
// runs it after installing the project's own dependencies, where the next command would only build again.
import path from "node:path";
import { command } from "./support/command";
import { ROOT, typedPath } from "./support/files";

await command(import.meta.url, "npm run prepare", async () => {
  const isInside = !path.relative(ROOT, typedPath(".")).startsWith("..");
  if (isInside && ["ci", "install"].includes(process.env.npm_command ?? "")) return;
  const { build } = await import("./build");
  await build();
});
