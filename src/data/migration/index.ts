import { t } from "../../platform/text";
import { DATA_VERSION } from "../action-record";
import { changeSetting, setting } from "../settings";
import { report, whereIs, type ReportLine } from "./report";
import { STEPS, type Step } from "./steps";
import { subjects } from "./subjects";

export function isFromNewerRelease(): boolean {
  return setting("dataVersion") > DATA_VERSION;
}

export function warnOfNewerRelease(): void {
  const warning = t("Migration.newer", { found: setting("dataVersion"), known: DATA_VERSION });
  if (game.user.isGM && isFromNewerRelease()) ui.notifications.warn(warning, { permanent: true });
}

/** Whether an earlier release stored this world, and no GM's tab has finished converting it. */
export function isOutdated(): boolean {
  const format = setting("dataVersion");
  return format > 0 && format < DATA_VERSION;
}

function stepsDue(): Step[] {
  return isFromNewerRelease() ? [] : STEPS.filter(({ format }) => format > setting("dataVersion"));
}

function needsMigration(): boolean {
  const steps = stepsDue();
  for (const subject of subjects()) {
    if (steps.some((step) => step.amendments(subject).length > 0)) return true;
  }
  return false;
}

/**
 * Brings the world to this release's format and repairs what is damaged. A sound world is only read.
 * The referee does it, so that every tab's actions wait. `beforeWrite` throws if another tab has taken over.
 */
export async function migrateWorld(beforeWrite: () => Promise<void>): Promise<void> {
  const isComplete = !needsMigration() || (await run(stepsDue(), beforeWrite));
  if (isComplete && setting("dataVersion") < DATA_VERSION) await changeSetting("dataVersion", DATA_VERSION);
}

/** Says whether all was done. */
async function run(steps: readonly Step[], beforeWrite: () => Promise<void>): Promise<boolean> {
  const progress = ui.notifications.info(t("Migration.progress"), { progress: true, console: false });
  const lines: ReportLine[] = [];
  try {
    const total = steps.length * [...subjects()].length;
    let seen = 0;
    for (const step of steps) {
      for (const subject of subjects()) {
        seen++;
        for (const amendment of step.amendments(subject)) {
          await beforeWrite();
          lines.push({
            about: whereIs(subject.document),
            note: amendment.note,
            failed: await fails(amendment.make()),
          });
          progress.update({ pct: Math.min(seen / total, 0.99) });
        }
      }
    }
    return lines.every(({ failed }) => !failed);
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
