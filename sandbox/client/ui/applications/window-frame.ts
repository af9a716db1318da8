import { game } from "../../core";
import { h, icon, trackPointer } from "../dom";
import type { HeaderControl, Options, Position, RenderOptions } from "./options";

export interface WindowParts {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLButtonElement;
  controlsDropdown: HTMLElement;
  close: HTMLButtonElement;
  content: HTMLElement;
}

function headerButton(action: string, label: string, name: string): HTMLButtonElement {
  const attributes = { type: "button", class: "header-control icon", "data-action": action };
  return h("button", { ...attributes, "aria-label": label, "data-tooltip": true }, icon(name));
}

function headerControl({ action, icon: name, label }: HeaderControl): HTMLElement {
  const control = h("button", { type: "button", class: "control" }, icon(name), game.i18n.localize(label));
  return h("li", { class: "header-control", "data-action": action }, control);
}

/** Gives an application's element its title bar and content area, and lets the user move and size it. */
export function buildFrame(
  element: HTMLElement,
  options: Options["window"],
  setPosition: (position: Position) => void,
): WindowParts {
  const title = h("h1", { class: "window-title", id: `${element.id}-window-title` });
  const emblem = h("i", { class: "window-icon", "aria-hidden": "true" });
  const controls = headerButton("toggleControls", "Toggle Controls", "ellipsis-vertical");
  const close = headerButton("close", "Close Window", "xmark");
  const header = h("div", { class: "window-header" }, emblem, title, controls, close);
  const controlsDropdown = h("menu", { class: "controls-dropdown", hidden: true });
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  element.append(header, controlsDropdown, content);
  element.setAttribute("aria-labelledby", title.id);
  if (element.localName === "div") element.role = "dialog";

  header.addEventListener("pointerdown", (press) => {
    const { left, top } = element.getBoundingClientRect();
    trackPointer(press, ({ x, y }) => {
      setPosition({ left: left + x, top: top + y });
    });
  });
  if (options.resizable) {
    const handle = element.appendChild(h("div", { class: "window-resize-handle" }));
    handle.addEventListener("pointerdown", (press) => {
      const { width, height } = element.getBoundingClientRect();
      press.preventDefault();
      trackPointer(press, ({ x, y }) => {
        setPosition({ width: width + x, height: height + y });
      });
    });
  }
  return { header, icon: emblem, title, controls, controlsDropdown, close, content };
}

export function updateFrame(
  parts: WindowParts,
  changes: RenderOptions["window"],
  controls: HeaderControl[],
): void {
  if (changes?.title !== undefined) parts.title.textContent = changes.title;
  if (changes?.icon !== undefined) parts.icon.className = `window-icon ${changes.icon || "hidden"}`;
  parts.controlsDropdown.replaceChildren(...controls.map(headerControl));
  parts.controls.hidden = controls.length === 0;
}

/** Sizes a window and keeps it on the screen; one with no place yet goes in the middle. */
export function place(element: HTMLElement, position: Position): Position {
  const length = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");
  element.style.width = length(position.width);
  element.style.height = length(position.height);
  const within = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const left = within(position.left, innerWidth - element.offsetWidth);
  const top = within(position.top, innerHeight - element.offsetHeight);
  element.style.left = `${left}px`;
  element.style.top = `${top}px`;
  return { ...position, left, top };
}

let topLayer = 100;

export function raise(element: HTMLElement): void {
  if (element.classList.contains("front")) return;
  document.querySelector(".application.front")?.classList.remove("front");
  element.classList.add("front");
  element.style.zIndex = String(++topLayer);
}
