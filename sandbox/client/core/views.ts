import type { DocumentName } from "../../common/document-kinds";
import type { Data } from "../../common/objects";
import type { Action } from "../../common/protocol";
import type { DiceTerm } from "./dice/dice-term";
import type {
  ChatMessage,
  ClientDocument,
  DocumentClass,
  Roll,
  Scene,
  TokenDocument,
} from "./implementations";

/** What a document needs of an application that shows it. */
export interface DocumentApp {
  render(force?: boolean | Data, options?: Data): unknown;
  close(options?: Data): unknown;
}

/** What a token's document needs of its placeable. */
export interface TokenObject {
  document: TokenDocument;
}

/** The places where documents reach the interface. The interface fills them with `Object.assign(views, …)`. */
export interface Views {
  notify(level: "info" | "warn" | "error", message: string): void;
  /** Builds a sheet; the document keeps it. */
  createSheet(document: ClientDocument): DocumentApp | null;
  registerSheet(documentName: DocumentName, scope: string, sheetClass: unknown, options: Data): void;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  renderRoll(roll: Roll, options: { flavor?: string; isPrivate?: boolean }): Promise<string>;
  /** Asks for physical dice: for each term, the faces typed. The sandbox rolls any that are missing. */
  promptDice(terms: DiceTerm[], roll: Roll): Promise<(number | undefined)[][]>;
  createDialog(
    documentClass: DocumentClass,
    data: Data,
    createOptions: Data,
    options: Data,
  ): Promise<unknown>;
  deleteDialog(document: ClientDocument, options: Data): Promise<unknown>;
  tokenObject(token: TokenDocument): TokenObject | null;
  /** Draws a scene, after `game.scenes.viewed` has become it. */
  viewScene(scene: Scene): Promise<void> | void;
  /** Runs on every tab for each document written, embedded ones too, just before its hook. */
  changed(action: Action, document: ClientDocument, changes: Data, options: Data): void;
}

const unfilled = (name: string) => (): never => {
  throw new Error(`The sandbox's interface has no "${name}" view.`);
};

export const views: Views = {
  notify: () => undefined,
  createSheet: () => null,
  registerSheet: () => undefined,
  renderMessage: unfilled("renderMessage"),
  renderRoll: unfilled("renderRoll"),
  promptDice: unfilled("promptDice"),
  createDialog: unfilled("createDialog"),
  deleteDialog: unfilled("deleteDialog"),
  tokenObject: () => null,
  viewScene: () => undefined,
  changed: () => undefined,
};
