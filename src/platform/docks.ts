export type Dock = "top" | "bottom";

/** Puts a frameless panel at the top of the page, where dnd5e puts its calendar, or just above the hotbar. */
export function insertInDock(element: HTMLElement, dock: Dock): void {
  const existing = document.getElementById(element.id);
  if (existing) existing.replaceWith(element);
  else if (dock === "top") document.getElementById("ui-top")?.append(element);
  else document.getElementById("ui-bottom")?.prepend(element);
}

/** Where a window of this width goes to be central, or else as near as leaves the sidebar in view. */
export function leftClearOfSidebar(width: number): number {
  const page = document.documentElement.clientWidth;
  const edge = document.getElementById("sidebar")?.getBoundingClientRect().left ?? page;
  return Math.max(0, Math.min((page - width) / 2, edge - width));
}
