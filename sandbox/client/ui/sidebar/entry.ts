import { button, h, setDragData, type Child } from "../dom";
import { openMenu, type MenuItem } from "../interface/context-menu";

interface Entry {
  id: string;
  name: string;
  img?: string;
  classes?: string;
  open: () => unknown;
  dragData?: object;
  menu?: () => MenuItem[];
}

/** One row of a list in the sidebar or a compendium. */
export function entryRow(
  { id, name, img, classes = "", open, dragData, menu }: Entry,
  ...extras: Child[]
): HTMLElement {
  const picture = img && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" });
  const attributes = {
    class: `directory-item ${classes}`,
    "data-entry-id": id,
    draggable: dragData && "true",
  };
  const row = h(
    "li",
    attributes,
    button(open, { class: "entry-name" }, picture, h("span", {}, name)),
    ...extras,
  );
  row.addEventListener("dragstart", (event) => {
    if (dragData) setDragData(event, dragData);
  });
  row.addEventListener("contextmenu", (event) => {
    openMenu(event, menu?.() ?? []);
  });
  return row;
}

export function entryList(rows: HTMLElement[], whenEmpty = "Nothing here yet."): HTMLElement {
  return rows.length > 0
    ? h("ol", { class: "directory-list" }, ...rows)
    : h("p", { class: "hint" }, whenEmpty);
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name);
}
