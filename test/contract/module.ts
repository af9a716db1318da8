import { type Check, Scratch } from "./check";
import { CHECKS } from "./checks";

async function attempt({ title, source, run }: Check) {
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
  const held = results.filter(({ passed }) => passed).length;
  ui.notifications.info(`${held} of ${results.length} assumptions hold. The browser's console lists them.`);
  return results;
}

Hooks.once("ready", () => {
  game.modules.get("penance-contract").api = { run };
});
