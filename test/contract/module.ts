import { type Check, Scratch } from "./check";
import { CHECKS } from "./checks";
import { reportOf, type Result } from "./report";

async function attempt({ title, source, run }: Check): Promise<Result> {
  const scratch = new Scratch();
  try {
    await run(scratch);
    return { title, source, passed: true, problem: "" };
  } catch (error) {
    return { title, source, passed: false, problem: String(error) };
  } finally {
    await scratch.cleanUp();
  }
}

/** In a scratch world, as the only GM: `await game.modules.get("penance-contract").api.run()`. */
async function run() {
  if (!game.user.isActiveGM) throw new Error("Run the contract as the world's active GM.");
  const results = [];
  for (const check of CHECKS) results.push(await attempt(check));
  console.table(results);
  console.log(report(results));
  const held = results.filter(({ passed }) => passed).length;
  ui.notifications.info(
    `${held} of ${results.length} assumptions hold. The browser's console has the report.`,
  );
  return results;
}

function report(results: Result[]): string {
  const modules = [...game.modules.values()].filter(({ active }) => active);
  const packages = [game.system, ...modules].map(({ id, version }) => `${id} ${version}`);
  return reportOf(results, [`Foundry ${game.version}`, ...packages, navigator.userAgent]);
}

Hooks.once("ready", () => {
  game.modules.get("penance-contract").api = { run, report };
});
