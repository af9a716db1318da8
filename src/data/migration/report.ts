import { createMessage } from "../../platform/documents";
import type { Stored } from "../../platform/stored";
import { notify, t } from "../../platform/text";

/** What was done to one document, or could not be. */
export interface ReportLine {
  about: string;
  note: string;
  failed: boolean;
}

/** A document's name after those of its holders: "Scene › Token › Item". */
export function whereIs(document: Stored): string {
  if (document instanceof ChatMessage) return t("Migration.message", { id: document.id ?? "" });
  const name = document.name || t("Migration.unnamed");
  if (document instanceof Item) return document.actor ? `${whereIs(document.actor)} › ${name}` : name;
  return document.token ? `${document.token.parent?.name ?? ""} › ${document.token.name}` : name;
}

/** Whispers to the GMs. What merely fails again on each load gets a notice, so as not to fill the chat. */
export async function report(all: readonly ReportLine[]): Promise<void> {
  const lines = all.filter(({ note, failed }) => note || failed);
  const failures = lines.filter(({ failed }) => failed).map(({ about }) => about);
  if (failures.length > 0)
    notify("error", t("Migration.incomplete", { names: [...new Set(failures)].join(", ") }));
  if (failures.length === lines.length) return;

  const { escapeHTML } = foundry.utils;
  const rows = lines.map(
    ({ about, note, failed }) =>
      `<li><strong>${escapeHTML(about)}</strong>: ${escapeHTML(failed ? t("Migration.failed") : note)}</li>`,
  );
  await createMessage({
    speaker: { alias: t("Migration.title") },
    whisper: game.users.filter((user) => user.isGM).map(({ id }) => id),
    content: `<p>${t("Migration.intro")}</p><ul>${rows.join("")}</ul><p>${t("Migration.reload")}</p>`,
  });
}
