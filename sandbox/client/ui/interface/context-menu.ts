import { button, h, icon, parseHTML } from "../dom";
import { cleanHTML } from "../text/clean-html";

export interface MenuItem {
  label: string;
  /** Font Awesome classes, a bare icon name, or an `<i>` element's markup. */
  icon?: string;
  run: (event: MouseEvent) => unknown;
}

export function closeMenu(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return menu !== null;
}

function menuButton({ label, icon: name, run }: MenuItem): HTMLElement {
  const emblem = name?.startsWith("<") ? parseHTML(cleanHTML(name)) : name && icon(name);
  const choose = (event: MouseEvent): void => {
    closeMenu();
    run(event);
  };
  const element = button(choose, { class: "context-item", role: "menuitem" }, emblem, label);
  element.querySelector("i")?.setAttribute("aria-hidden", "true");
  return element;
}

export function openMenu(event: MouseEvent, items: MenuItem[]): void {
  event.preventDefault();
  closeMenu();
  if (items.length === 0) return;
  const buttons = items.map(menuButton);
  const menu = h("div", { id: "context-menu", role: "menu", "aria-label": "Options" }, ...buttons);
  document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  menu.addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (step) buttons.at((buttons.findIndex((item) => item === target) + step) % buttons.length)?.focus();
  });
  buttons[0]?.focus();
}

document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest("#context-menu"))) closeMenu();
});
