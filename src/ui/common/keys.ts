/**
 * Foundry leaves the keys alone only in fields and a form's buttons. Anywhere else it takes Tab to cycle
 * tokens and Space to pause the game, which would trap a keyboard user, so those stop here. A key that is
 * held down presses only once.
 */
export function keepKeys(event: KeyboardEvent): void {
  if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  const target = event.target as HTMLElement;
  const isPress = event.key === "Enter" || (event.key === " " && !target.matches("input"));
  if (!isPress || target.isContentEditable || target.matches("textarea")) return;
  if (event.repeat) {
    event.preventDefault();
  } else if (target.matches('[role="button"]:not(button)')) {
    event.preventDefault();
    target.click();
  }
}

/** The arrow keys move along a row of tabs, as a screen reader's user expects. */
export function stepThroughTabs(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const current = (event.target as Element).closest<HTMLElement>('[role="tab"]');
  if (!step || !current) return;
  const tabs = [...(current.parentElement?.querySelectorAll<HTMLElement>('[role="tab"]') ?? [])];
  const next = tabs.at((tabs.indexOf(current) + step) % tabs.length);
  next?.focus();
  next?.click();
}
