import { numberCopies } from "./token-looks";

export class PenanceToken extends TokenDocument {
  /** Here, and not token by token, as several may be pasted at once. */
  protected static override async _preCreateOperation(
    ...[tokens, operation, user]: Parameters<(typeof TokenDocument)["_preCreateOperation"]>
  ): Promise<boolean> {
    if ((await super._preCreateOperation(tokens, operation, user)) === false) return false;
    numberCopies(tokens);
    return true;
  }
}
