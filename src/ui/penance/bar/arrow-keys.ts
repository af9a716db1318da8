const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The arrow keys move along the hand, or the targets' row. Foundry would take them to move the token. */
export function stepAlongRow(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const row = (event.target as Element).closest(".hand, .targets-row");
  if (!step || !row) return;
  event.preventDefault();
  event.stopPropagation();
  const buttons = [...row.querySelectorAll("button")];
  const place = buttons.findIndex((button) => button === event.target);
  buttons.at(place < 0 ? Math.min(0, step) : (place + step) % buttons.length)?.focus();
}
