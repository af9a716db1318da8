import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { makeRelease } from "../../../tools/package";
import { writeFile } from "../../../tools/support/files";
import { expect, test } from "../harness";
import { forceDice, lastMessage, snapping } from "../page-helpers";
import { CASKET } from "../penance/support";
import { typeInBar } from "../gestures";

let folder: string;
test.beforeEach(() => void (folder = mkdtempSync(path.join(tmpdir(), "penance-release-"))));
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the zip, unpacked into an empty data folder, runs from a hit to a wound", async ({
  startServer,
  packageDir: built,
}) => {
  const packageDir = path.join(folder, "Data/systems/penance");
  makeRelease(built, folder, {});
  for (const [file, content] of Object.entries(unzipSync(readFileSync(path.join(folder, "penance.zip"))))) {
    writeFile(path.join(packageDir, file), content);
  }

  const server = await startServer({ packageDir, generation: 14 });
  const gm = await server.join("Gamemaster");
  const player = await server.join("Player1", { canvas: false });
  await forceDice(gm, snapping(3));
  await typeInBar(gm, CASKET, "-12");
  await expect(lastMessage(player)).toContainText("Right Middle snaps");

  await forceDice(player, { 20: [20], 6: [1], 10: [1] });
  await lastMessage(player)
    .getByRole("button", { name: /Roll Grit/ })
    .click();
  await expect(lastMessage(gm)).toContainText("Concussion (Minor)");
});
