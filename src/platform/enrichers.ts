export interface Enricher {
  id: string;
  /** Must have the `g` flag. */
  pattern: RegExp;
  enricher(match: RegExpMatchArray): Promise<HTMLElement>;
  /** Called each time that what it made enters a page. */
  onRender(element: HTMLElement): void;
}

/** v13 takes `id` and `onRender`, although only the v14 types say so (types: ux/text-editor). */
export function addEnricher(enricher: Enricher): void {
  (CONFIG.TextEditor.enrichers as object[]).push(enricher);
}
