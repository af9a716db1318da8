import { readFileSync } from "node:fs";
import path from "node:path";
import { drawMap } from "../packs/scenarios";
import { failOn } from "../support/command";
import { listFiles, writeFile } from "../support/files";
import { readManifest, SYSTEM_PATH } from "../support/manifest";
import { drawIcon } from "./icons";
import { drawToken } from "./tokens";

/** Text that may name the package's files, and where it came from. */
export interface Text {
  origin: string;
  text: string;
}

const REFERENCE = new RegExp(`${SYSTEM_PATH}([\\w./-]*[\\w/-])`, "g");
const DRAWN = /^assets\/(icons|tokens|maps)\/([\w-]+)\.svg$/;

/**
 * Draws each icon, token and map that the built files or `packTexts` name, and fails if they name any other file that the
 * package lacks. A path with no extension is finished at run time, so it need only begin some file's path.
 */
export function resolveReferences(folder: string, packTexts: readonly Text[]): void {
  const files = listFiles(folder);
  const texts = files
    .filter((file) => /\.(mjs|css|hbs|json)$/.test(file))
    .map((file) => ({ origin: file, text: readFileSync(path.join(folder, file), "utf8") }));

  function problemWith(reference: string): string | undefined {
    if (files.includes(reference)) return undefined;
    const [, kind, name] = DRAWN.exec(reference) ?? [];
    if (name) {
      const drawing = draw(kind, name, folder);
      if (!drawing)
        return `${SYSTEM_PATH}${reference} is missing, and "${name}" is no name that can be drawn`;
      writeFile(path.join(folder, reference), drawing);
      files.push(reference);
      return undefined;
    }
    if (reference.startsWith("assets/icons")) return "write each icon's path in full, so that it gets drawn";
    const isPrefix = !path.extname(reference) && files.some((file) => file.startsWith(reference));
    return isPrefix ? undefined : `${SYSTEM_PATH}${reference} is missing`;
  }

  const manifest = readManifest(folder);
  const languages = manifest.languages.map((language) => language.path);
  const problems = [...manifest.esmodules, ...manifest.styles, ...languages, manifest.license]
    .filter((file) => !files.includes(file))
    .map((file) => `system.json: ${file} is missing`);
  for (const { origin, text } of [...texts, ...packTexts]) {
    for (const [, reference = ""] of text.matchAll(REFERENCE)) {
      const problem = problemWith(reference);
      if (problem) problems.push(`${origin}: ${problem}`);
    }
  }
  failOn("The package names files that it does not have:", problems);
}

function draw(kind: string | undefined, name: string, folder: string): string | undefined {
  if (kind === "icons") return drawIcon(name);
  return kind === "maps" ? drawMap(name) : drawToken(name, path.join(folder, "assets/tokens"));
}
