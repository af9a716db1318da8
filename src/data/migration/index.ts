import { setOwnFlag, userFlag } from "../../platform/documents";
import { t } from "../../platform/text";
import { changeSetting, setting } from "../settings";
import { report, whereIs, type ReportLine } from "./report";
import { DATA_VERSION, STEPS, type Step } from "./steps";
import { subjects } from "./subjects";

/** A tab that takes the work waits this long, for any write that another has on its way. */
const HANDOVER_MS = 600;

export function isFromNewerRelease(): boolean {
  return setting("dataVersion") > DATA_VERSION;
}

/** Brings the world to this release's format and repairs what is damaged. A sound world is only read. */
export async function migrateWorld(): Promise<void> {
  const format = setting("dataVersion");
  if (isFromNewerRelease()) {
    const warning = t("Migration.newer", { found: format, known: DATA_VERSION });
    if (game.user.isGM) ui.notifications.warn(warning, { permanent: true });
    return;
  }
  if (!game.user.isActiveGM) return;

  const steps = STEPS.filter((step) => step.format > format);
  try {
    const isComplete = !steps.some(isNeeded) || (await run(steps));
    if (isComplete && format < DATA_VERSION) await changeSetting("dataVersion", DATA_VERSION);
  } catch (error) {
    // The table can still play, and the next load tries again.
    console.error(error);
  }
}

function isNeeded(step: Step): boolean {
  for (const subject of subjects()) {
    if (step.amendments(subject).length > 0) return true;
  }
  return false;
}

/** Says whether all was done. One GM may be here in two tabs: the last to arrive takes over. */
async function run(steps: readonly Step[]): Promise<boolean> {
  const progress = ui.notifications.info(t("Migration.progress"), { progress: true, console: false });
  const thisTab = foundry.utils.randomID();
  const hasTheWork = (): boolean => userFlag(game.user, "migrating") === thisTab;
  const lines: ReportLine[] = [];
  try {
    await setOwnFlag("migrating", thisTab);
    await new Promise((resolve) => window.setTimeout(resolve, HANDOVER_MS));

    const total = steps.length * [...subjects()].length;
    let seen = 0;
    for (const step of steps) {
      for (const subject of subjects()) {
        seen++;
        for (const amendment of step.amendments(subject)) {
          if (!hasTheWork()) return false;
          lines.push({
            about: whereIs(subject.document),
            note: amendment.note,
            failed: await fails(amendment.make()),
          });
          progress.update({ pct: Math.min(seen / total, 0.99) });
        }
      }
    }
    return hasTheWork() && lines.every(({ failed }) => !failed);
  } finally {
    progress.update({ pct: 1 });
    await report(lines);
  }
}

async function fails(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return false;
  } catch (error) {
    console.warn(error);
    return true;
  }
}
