import { readFileSync } from "node:fs";
import path from "node:path";
import { listFiles, writeFile } from "../support/files";

/** Writes the text of all of a package's templates into `templates.json`, which a tab loads in one request. */
export function bundleTemplates(folder: string): void {
  const templates = path.join(folder, "templates");
  const texts = listFiles(templates)
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => [file.replace(/\.hbs$/, ""), readFileSync(path.join(templates, file), "utf8")]);
  writeFile(path.join(folder, "templates.json"), JSON.stringify(Object.fromEntries(texts)));
}
