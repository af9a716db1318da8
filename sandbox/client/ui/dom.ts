export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

/** Builds an element. A string child is always text, never markup. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[K] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A Font Awesome icon, from its full classes or its bare name. */
export function icon(name: string): HTMLElement {
  return h("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });
}

type OnClick = (event: MouseEvent) => unknown;

export function button(onClick: OnClick, attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

export function iconButton(
  label: string,
  name: string,
  onClick: OnClick,
  attributes: Attributes = {},
): HTMLButtonElement {
  const named = { class: "icon", "aria-label": label, "data-tooltip": true };
  return button(onClick, { ...named, ...attributes }, icon(name));
}

let fieldCount = 0;

export function formGroup(label: string, control: HTMLElement, hint?: string): HTMLElement {
  control.id ||= `field-${++fieldCount}`;
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: control.id }, label),
    h("div", { class: "form-fields" }, control),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function select(
  attributes: Attributes,
  choices: [string, string][],
  chosen?: string,
): HTMLSelectElement {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", attributes, ...options);
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Replaces an element's children, and puts the focus back on the control that had it. */
export function redraw(container: Element, ...children: Child[]): void {
  const nameOf = (control: Element): string =>
    control.getAttribute("name") ?? control.getAttribute("aria-label") ?? control.textContent;
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...present(children));
  if (!focused) return;
  const controls = [...container.querySelectorAll<HTMLElement>(focused.localName)];
  controls.find((control) => nameOf(control) === nameOf(focused))?.focus();
}

export interface Point {
  x: number;
  y: number;
}

const DRAG_THRESHOLD = 4;

/** Follows a pressed pointer until its release. A press that barely moves ends with `dragged` false. */
export function trackPointer(
  press: PointerEvent,
  onMove: (shift: Point, event: PointerEvent) => void,
  onEnd?: (dragged: boolean, event: PointerEvent) => void,
): void {
  const listening = new AbortController();
  let dragged = false;
  const move = (event: PointerEvent): void => {
    const shift = { x: event.clientX - press.clientX, y: event.clientY - press.clientY };
    dragged ||= Math.hypot(shift.x, shift.y) >= DRAG_THRESHOLD;
    if (dragged) onMove(shift, event);
  };
  const end = (event: PointerEvent): void => {
    listening.abort();
    onEnd?.(dragged, event);
  };
  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", end, listening);
  addEventListener("pointercancel", end, listening);
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function acceptDrops(element: HTMLElement, onDrop: (event: DragEvent) => unknown): void {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    onDrop(event);
  });
}

/** Wraps a redraw so that any number of calls before the next frame run it once. */
export function oncePerFrame(draw: () => void): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      draw();
    });
  };
}
