const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The arrow keys move along the hand. Foundry would take them to move the token. */
export function stepThroughHand(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const hand = (event.target as Element).closest(".hand");
  if (!step || !hand) return;
  event.preventDefault();
  event.stopPropagation();
  const cards = [...hand.querySelectorAll<HTMLElement>(".hand-card")];
  const place = cards.findIndex((card) => card === event.target);
  cards.at(place < 0 ? Math.min(0, step) : (place + step) % cards.length)?.focus();
}
