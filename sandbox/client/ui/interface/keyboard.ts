import { CONST, game, type KeybindingConfig } from "../../core";
import { instances } from "../applications/application";
import { hud } from "../map/hud";
import { onMapKey } from "../map/pointer";
import { tokens } from "../map/token-layer";
import { closeMenu } from "./context-menu";
import type { Hotbar } from "./hotbar";

const MODIFIERS = { Control: ["ctrlKey", "metaKey"], Shift: ["shiftKey"], Alt: ["altKey"] } as const;

function isTyping(element: Element | null): element is HTMLElement {
  return (
    element instanceof HTMLElement &&
    (element.isContentEditable || element.matches("input, select, textarea"))
  );
}

/** Foundry leaves the keys alone in a field and on a form's button, unless the element says otherwise. */
function keepsKeys(element: Element | null): boolean {
  const said = element?.getAttribute("data-keyboard-focus");
  if (typeof said === "string") return said !== "false";
  return element instanceof HTMLButtonElement ? element.form !== null : isTyping(element);
}

/** Foundry cycles tokens on Tab and pauses on Space. That is played out only in a system's content, where it bites. */
function isTakenByCore({ code, target }: KeyboardEvent): boolean {
  const isSystems =
    target instanceof Element &&
    target.closest("[data-application-part], .message-content, enriched-content");
  return Boolean(isSystems) && (code === "Tab" || (code === "Space" && game.user.isGM));
}

function heldModifiers(event: KeyboardEvent): string[] {
  return Object.entries(MODIFIERS).flatMap(([name, flags]) =>
    flags.some((flag) => event[flag]) ? name : [],
  );
}

function isBoundTo(config: KeybindingConfig, event: KeyboardEvent): boolean {
  if ((config.restricted && !game.user.isGM) || (event.repeat && !config.repeat)) return false;
  const held = heldModifiers(event);
  return [...(config.uneditable ?? []), ...(config.editable ?? [])].some(
    ({ key, modifiers = [] }) =>
      key === event.code &&
      modifiers.every((name) => held.includes(name)) &&
      held.every((name) => modifiers.includes(name) || config.reservedModifiers?.includes(name)),
  );
}

/** Runs registered keybindings in order of precedence, until one says that it has used the key. */
function runBindings(event: KeyboardEvent): boolean {
  const up = event.type === "keyup";
  const modifiers = heldModifiers(event);
  const held = { isShift: event.shiftKey, isControl: modifiers.includes("Control"), isAlt: event.altKey };
  const context = { event, key: event.code, up, repeat: event.repeat, modifiers, ...held };
  const rank = ({ precedence }: KeybindingConfig): number => precedence ?? CONST.KEYBINDING_PRECEDENCE.NORMAL;
  return [...game.keybindings.actions.values()]
    .filter((config) => isBoundTo(config, event))
    .sort((a, b) => rank(a) - rank(b))
    .some((config) => (up ? config.onUp?.(context) : config.onDown?.(context)));
}

/** Escape dismisses one kind of thing at a time: a menu, the HUD, every window, the selection. */
function dismiss(): void {
  if (closeMenu()) return;
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  if (hud.rendered) void hud.close();
  else if (windows.length > 0) for (const app of windows) void app.close({ closeKey: true });
  else tokens.releaseAll();
}

export function activateKeyboard(hotbar: Hotbar): void {
  const onKey = (event: KeyboardEvent): void => {
    const focused = document.activeElement;
    const down = event.type === "keydown";
    if (down && event.key === "Escape") {
      if (isTyping(focused)) focused.blur();
      else dismiss();
    }
    if (keepsKeys(focused)) return;
    if (runBindings(event) || isTakenByCore(event)) event.preventDefault();
    else if (down && /^\d$/.test(event.key)) void hotbar.macroIn(Number(event.key) || 10)?.execute();
    else if (down) onMapKey(event);
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
