import { isEditor } from "../../platform/applications";

/**
 * Makes an element look like a fresh rendering of itself, keeping every node that is still wanted.
 * A redraw therefore disturbs no unsaved text, caret, focus, scroll position or half-finished click.
 */
export function morph(element: Element, fresh: Element): void {
  const focused = element.ownerDocument.activeElement;
  const typing = isField(focused) && isBeingTyped(focused) ? focused : null;
  morphNode(element, fresh);
  // Once a field has been touched it no longer follows its markup.
  for (const field of element.querySelectorAll<Field>("input, select, textarea")) {
    if (field !== typing && !field.closest("prose-mirror")) showDefault(field);
  }
}

/** Returns the node that is to stand in this place. */
function morphNode(node: ChildNode, fresh: ChildNode): ChildNode {
  if (!isElement(node) || !isElement(fresh)) return Object.assign(node, { nodeValue: fresh.nodeValue });
  if (isEditor(node)) return editorToKeep(node, fresh);
  copyAttributes(node, fresh);
  morphChildren(node, fresh);
  return node;
}

/** What is in a `template`'s content is copied out, as a blueprint's next drawing needs it. */
function forPage<Fresh extends Node>(fresh: Fresh): Fresh {
  const isInTemplate = fresh.getRootNode().nodeType === Node.DOCUMENT_FRAGMENT_NODE;
  return isInTemplate ? document.importNode(fresh, true) : fresh;
}

function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

function showDefault(field: Field): void {
  if ("options" in field) {
    if (field.options[field.selectedIndex]?.defaultSelected) return;
    const index = Math.max(
      0,
      [...field.options].findIndex(({ defaultSelected }) => defaultSelected),
    );
    if (field.selectedIndex !== index) field.selectedIndex = index;
  } else if (isTick(field)) {
    field.checked = field.defaultChecked;
  } else if (field.value !== field.defaultValue) {
    field.value = field.defaultValue;
  }
}

function isTick(field: Field): field is HTMLInputElement & { type: "checkbox" | "radio" } {
  return field.type === "checkbox" || field.type === "radio";
}

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function isField(target: unknown): target is Field {
  // By name, as an element of a popped-out window belongs to that window's classes.
  return ["input", "select", "textarea"].includes((target as Partial<Element> | null)?.localName ?? "");
}

function isBeingTyped(field: Field): boolean {
  return "defaultValue" in field && !isTick(field) && field.value !== field.defaultValue;
}

/** Foundry's editor builds its own insides, so it is kept whole or replaced whole, and never while it is in use. */
function editorToKeep(editor: Element, fresh: Element): Element {
  const inUse = editor.matches(":focus-within, [open], .active");
  const stale = ["data-saved", "disabled"].some(
    (name) => editor.getAttribute(name) !== fresh.getAttribute(name),
  );
  return stale && !inUse ? forPage(fresh) : editor;
}

/** Whether a fold is open is the user's choice, and whether a button is resting is `press`'s. */
const NOT_DRAWN = ["open", "aria-disabled"];

function copyAttributes(element: Element, fresh: Element): void {
  for (const name of new Set([...element.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === element.getAttribute(name) || NOT_DRAWN.includes(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

function morphChildren(parent: Element, fresh: Element): void {
  const { old, wanted, before } = morphInStep(parent, fresh);
  const nodes = morphEach(old, wanted);
  const kept = new Set(nodes);
  for (const node of old) if (!kept.has(node)) node.remove();

  const focused = parent.ownerDocument.activeElement;
  let next = before ? before.nextSibling : parent.firstChild;
  for (const node of nodes) {
    // A node that is moved loses the focus, so the others are moved around the one that has it.
    if (node === next || node.contains(focused)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Morphs children pair by pair for as long as they match, which is mostly to the end. Gives the children that are
 * left on each side, and the last one `before` them.
 */
function morphInStep(
  parent: Element,
  fresh: Element,
): { old: ChildNode[]; wanted: ChildNode[]; before: ChildNode | null } {
  let before: ChildNode | null = null;
  let node = parent.firstChild;
  let wanted = fresh.firstChild;
  while (node && wanted) {
    if (!node.isEqualNode(wanted)) {
      if (isEditor(node) || identity(node) !== identity(wanted)) break;
      morphNode(node, wanted);
    }
    before = node;
    node = node.nextSibling;
    wanted = wanted.nextSibling;
  }
  return { old: onwardsFrom(node), wanted: onwardsFrom(wanted), before };
}

function onwardsFrom(first: ChildNode | null): ChildNode[] {
  const nodes: ChildNode[] = [];
  for (let node = first; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/** For each wanted node, the old one that has been made to look like it, or itself if it is new. */
function morphEach(old: ChildNode[], wanted: ChildNode[]): ChildNode[] {
  const untaken: (string | null)[] = old.map(identity);
  let next = 0;
  return wanted.map((node) => {
    const id = identity(node);
    const ahead = untaken.indexOf(id, next);
    const found = ahead < 0 ? untaken.indexOf(id) : ahead;
    // Text matches only in place: looking further for it would put the elements in between out of order.
    const kept = !isElement(node) && found !== next ? undefined : old[found];
    if (!kept) return forPage(node);
    untaken[found] = null;
    next = found + 1;
    return kept.isEqualNode(node) ? kept : morphNode(kept, node);
  });
}

/** What makes a node the same node: its tag, what it is for, and the first of its classes. */
function identity(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const marks = ["name", "data-key", "data-action"].map((name) => node.getAttribute(name));
  return [node.localName, node.classList[0], ...marks].join("|");
}

/** For `_replaceHTML`: morphs the parts that are on show, and returns those that are new. */
export function morphParts(
  parts: Record<string, HTMLElement>,
  content: HTMLElement,
): Record<string, HTMLElement> {
  const unseen: Record<string, HTMLElement> = {};
  for (const [id, fresh] of Object.entries(parts)) {
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    if (shown) morph(shown, fresh);
    else unseen[id] = forPage(fresh);
  }
  return unseen;
}
