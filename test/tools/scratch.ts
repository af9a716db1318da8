import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { writeFile } from "../../tools/support/files";

/** A folder that holds these files, and lasts until the test ends. */
export function scratch(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(path.join(tmpdir(), "penance-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [file, content] of Object.entries(files)) writeFile(path.join(folder, file), content);
  return folder;
}
