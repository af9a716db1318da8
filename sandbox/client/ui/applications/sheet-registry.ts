import type { ClientDocument, Data, DocumentApp, DocumentName } from "../../core";
import { ActiveEffectConfig, JournalEntrySheet, MacroConfig, RollTableSheet } from "./core-sheets";
import { DocumentSheetV2 } from "./document-sheet";

type SheetClass = new (options: Data) => DocumentSheetV2;

interface Registration {
  documentName: DocumentName;
  sheetClass: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [
  { documentName: "ActiveEffect", sheetClass: ActiveEffectConfig },
  { documentName: "JournalEntry", sheetClass: JournalEntrySheet },
  { documentName: "Macro", sheetClass: MacroConfig },
  { documentName: "RollTable", sheetClass: RollTableSheet },
];

export function registerSheet(
  documentName: DocumentName,
  _scope: string,
  sheetClass: unknown,
  options: Data,
): void {
  if (typeof sheetClass !== "function" || !(sheetClass.prototype instanceof DocumentSheetV2)) {
    throw new Error(`A sheet for ${documentName} must extend DocumentSheetV2.`);
  }
  registrations.push({ ...options, documentName, sheetClass: sheetClass as SheetClass });
}

export function createSheet(document: ClientDocument): DocumentApp | null {
  const fitting = registrations.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (!types?.length || types.includes(document.type)),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  return chosen ? new chosen.sheetClass({ document }) : null;
}
