import { confirmed } from "../platform/confirm";
import { notify, t } from "../platform/text";
import type { Refusal } from "../rules/core/play";
import { ActionError, explainEach } from "./errors";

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
      else if (await letsThrough(error.refusal)) continue;
      break;
    }
  }
  return null;
}

/** Asks a GM whether to go ahead despite all that the rules object to. */
export async function letsThrough(refusal: Refusal): Promise<boolean> {
  return await confirmed({
    title: "Override.title",
    list: explainEach(refusal),
    paragraphs: [t("Override.question")],
    yes: "Override.yes",
    no: "Override.no",
  });
}
