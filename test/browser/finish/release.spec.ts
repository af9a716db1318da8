import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { makeRelease } from "../../../tools/package";
import { writeFile } from "../../../tools/support/files";
import { expect, test } from "../harness";
import { forceDice, lastCard, snapping } from "../page-helpers";
import { CASKET } from "../penance/support";
import { typeInBar } from "../table-actions";

let folder: string;
test.beforeEach(() => void (folder = mkdtempSync(path.join(tmpdir(), "penance-release-"))));
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the zip, unpacked into an empty data folder, runs from a hit to a wound", async ({ startTable }) => {
  const packageDir = path.join(folder, "Data/systems/penance");
  await makeRelease(folder, {});
  for (const [file, content] of Object.entries(unzipSync(readFileSync(path.join(folder, "penance.zip"))))) {
    writeFile(path.join(packageDir, file), content);
  }

  const table = await startTable({ packageDir, generation: 14 });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player1", { canvas: false });
  await forceDice(gm, snapping(3));
  await typeInBar(gm, CASKET, "-12");
  await expect(lastCard(player)).toContainText("Right Middle snaps");

  await forceDice(player, { 20: [20], 6: [1], 10: [1] });
  await lastCard(player)
    .getByRole("button", { name: /Roll Grit/ })
    .click();
  await expect(lastCard(gm)).toContainText("Concussion (Minor)");
});
