import type { TemplateContext } from "../../../platform/applications";
import type { BarRow, Subject } from "./subject";

export interface RowView {
  partial: string;
  context: TemplateContext;
}

/**
 * Works out what the bar's rows show. Most of them try each of their commands, which is too much for the frame in
 * which a card leaves the hand. So a row that has news is drawn at once, and the others stay as they were for a moment.
 */
export class RowViews {
  #unit: Subject["actor"] | null = null;
  #last = new Map<BarRow, { context: TemplateContext | null; news?: string }>();

  /** `lookAgain` is called when some rows have been left as they were. */
  constructor(private readonly lookAgain: () => void) {}

  forget(): void {
    this.#unit = null;
  }

  of(subject: Subject, rows: readonly BarRow[]): RowView[] {
    const last = subject.actor === this.#unit ? this.#last : null;
    const urgent = rows.filter((row) => last?.has(row) && last.get(row)?.news !== row.news?.(subject));
    if (urgent.length > 0) this.lookAgain();

    this.#unit = subject.actor;
    this.#last = new Map();
    for (const row of rows) {
      const kept = urgent.length > 0 && !urgent.includes(row) ? last?.get(row) : undefined;
      const shown = kept ?? { context: row.view(subject), news: row.news?.(subject) };
      this.#last.set(row, shown);
      if (shown.context && row.isLast?.(shown.context)) break;
    }
    return [...this.#last].flatMap(([{ partial }, { context }]) => (context ? { partial, context } : []));
  }
}
