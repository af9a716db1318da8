import { asData, asText, errorMessage } from "../../../common/objects";
import { CONFIG, game, utils } from "../../core";
import type { ClientDocument, Data, DiceTerm, DocumentClass } from "../../core";
import { formGroup, h, select } from "../dom";
import { notifications } from "../interface/notifications";
import { ask, confirm, DialogV2 } from "./dialog";

export async function createDialog(
  documentClass: DocumentClass,
  data: Data,
  createOptions: Data,
  options: { types?: string[] },
): Promise<unknown> {
  const { documentName } = documentClass;
  const labelOf = (type: string): string => game.i18n.localize(CONFIG[documentName].typeLabels[type] ?? type);
  const types = documentClass.TYPES.filter(
    (type) => type !== "base" && (options.types?.includes(type) ?? true),
  );
  if (options.types && types.length === 0) throw new Error("No document types were permitted to be created.");
  const choices = types
    .map((type): [string, string] => [type, labelOf(type)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  const title = `Create ${documentName}`;
  const answer = await ask(
    title,
    title,
    formGroup("Name", h("input", { name: "name", value: asText(data.name), autofocus: true })),
    formGroup("Type", select({ name: "type" }, choices, asText(data.type))),
  );
  if (!answer) return null;
  const name = asText(answer.name) || labelOf(asText(answer.type));
  return documentClass.create({ ...data, ...answer, name }, { renderSheet: true, ...createOptions });
}

export async function deleteDialog(document: ClientDocument): Promise<unknown> {
  const { documentName, name } = document;
  const title = documentName === "Combat" ? "End Combat" : `Delete ${documentName}: ${name}`;
  const sure = await confirm(title, `This ${documentName} will be deleted for good.`);
  return sure && document.delete();
}

export async function importDialog(document: ClientDocument): Promise<void> {
  const field = formGroup("Source data", h("input", { type: "file", accept: ".json" }));
  const file = await DialogV2.prompt({
    window: { title: `Import Data: ${document.name}` },
    content: h("div", {}, field),
    ok: { label: "Import", callback: (_event, { form }) => form?.querySelector("input")?.files?.[0] },
  });
  if (!(file instanceof File)) return;
  try {
    await document.importFromJSON(await file.text());
  } catch (error) {
    notifications.warn(utils.escapeHTML(`${file.name} could not be imported: ${errorMessage(error)}`));
  }
}

export async function ownershipDialog(document: ClientDocument): Promise<void> {
  const ownership = asData(document._source.ownership) as Record<string, number | undefined>;
  const levels = ["None", "Limited", "Observer", "Owner"].map((label, level): [string, string] => [
    String(level),
    label,
  ]);
  const picker = (label: string, name: string, choices: [string, string][]): HTMLElement =>
    formGroup(label, select({ name, "data-dtype": "Number" }, choices, String(ownership[name] ?? "")));
  const answer = await ask(
    `Ownership: ${document.name}`,
    "Save Changes",
    picker("All Players", "default", levels),
    ...game.users.players.map(({ name, id }) => picker(name, id, [["", "Default"], ...levels])),
  );
  if (!answer) return;
  const chosen = Object.entries(answer).filter(([, level]) => level !== null);
  await document.update({ ownership: Object.fromEntries(chosen) }, { diff: false, recursive: false });
}

/** Asks for the faces of physical dice. An empty or impossible face, or a closed prompt, is left to be rolled. */
export async function promptDice(terms: DiceTerm[]): Promise<(number | undefined)[][]> {
  const names = terms.map(({ number }, term) => Array.from({ length: number }, (_, die) => `${term}-${die}`));
  const fields = terms.flatMap(({ denomination, faces }, term) =>
    (names[term] ?? []).map((name, die) => {
      const label = CONFIG.Dice.fulfillment.dice[denomination]?.label ?? denomination;
      const input = h("input", { type: "number", name, min: 1, max: faces, autofocus: term + die === 0 });
      return formGroup(`${game.i18n.localize(label)}, die ${die + 1}`, input);
    }),
  );
  const answer = (await ask("Roll Resolution", "Submit Rolls", ...fields)) as Record<
    string,
    number | null
  > | null;
  return names.map((dice) => dice.map((name) => answer?.[name] ?? undefined));
}
