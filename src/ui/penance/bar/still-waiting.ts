import { nameOf } from "../../../data/appearance";
import { waiters } from "../../../data/waiting";
import { confirmed } from "../../../platform/confirm";
import { t } from "../../../platform/text";
import { waitingRows } from "../../common/waiting";
import { withParts } from "../../parts";

/** The most that the question names. It counts the rest. */
const MOST_NAMED = 10;

/**
 * Tells the GM what still waits on anyone, and asks whether to go on. Resolves to null where nothing waits.
 * `question` is a key of the language file; what waits on those `spared` has been told of already.
 */
export async function confirmDespiteWaiting(
  question: string,
  spared: readonly Actor.Implementation[] = [],
): Promise<boolean | null> {
  const rows = await withParts(() => waitingRows(waiters.actors.filter((actor) => !spared.includes(actor))));
  if (rows.length === 0) return null;
  const lines = rows
    .slice(0, MOST_NAMED)
    .map(({ actor, heading, text }) => t("Bar.still.row", { name: nameOf(actor), heading, text }));
  if (rows.length > MOST_NAMED) lines.push(t("Bar.still.more", { count: rows.length - MOST_NAMED }));

  return await confirmed({ title: "Bar.still.title", list: lines, paragraphs: [t(question)] });
}
