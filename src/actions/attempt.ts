import { notify, t } from "../platform/text";
import { ActionError } from "./errors";

/**
 * Runs an action for a click, where there is nobody to catch an error: a refusal is shown, and resolves to null.
 * A GM is offered to let through what the rules object to, in which case it runs again with `force`.
 */
export async function attempt<Result>(
  action: (options: { force: boolean }) => Promise<Result>,
): Promise<Result | null> {
  for (const force of [false, true]) {
    try {
      return await action({ force });
    } catch (error) {
      if (!(error instanceof ActionError)) throw error;
      if (force || !game.user.isGM || !error.refusal.overridable) notify("warn", error.message);
      else if (await letsThrough(error.message)) continue;
      break;
    }
  }
  return null;
}

/** Asks a GM whether to go ahead despite an objection. */
export async function letsThrough(objection: string): Promise<boolean> {
  const answer: unknown = await foundry.applications.api.DialogV2.confirm({
    window: { title: "PENANCE.Override.title" },
    content: `<p>${foundry.utils.escapeHTML(objection)}</p><p>${t("Override.question")}</p>`,
    yes: { label: "PENANCE.Override.yes" },
    no: { label: "PENANCE.Override.no" },
  });
  return answer === true;
}
