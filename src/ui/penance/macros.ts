import { worldActor, type Data } from "../../platform/documents";
import { assignMacro, droppedItem, onHotbarDrop, type MacroDraft } from "../../platform/hotbar";
import { notify, t } from "../../platform/text";
import { around } from "../common/clicks";

/** The `type` of what is dragged from a button that has `data-macro`. */
const BUTTON = "PenanceButton";
const GRIT_ART = "systems/penance/assets/icons/brain.svg";
const REPAIR_ART = "systems/penance/assets/icons/auto-repair.svg";

/** An attack, a Grit button or a repair button, dropped on the hotbar, becomes a macro. */
export function registerMacros(): void {
  // On each window and not on the page, as a window that is popped out has a page of its own.
  Hooks.on("renderApplicationV2", (_window, element: HTMLElement) => {
    if (element.classList.contains("penance")) element.addEventListener("dragstart", startDrag);
  });
  onHotbarDrop((data, slot) => {
    const draft = draftFor(data);
    if (!draft) return false;
    if (game.user.can("MACRO_SCRIPT")) void assignMacro(draft, slot);
    else notify("warn", t("Macro.notAllowed"));
    return true;
  });
}

function startDrag({ target, dataTransfer }: DragEvent): void {
  const button = target as Partial<HTMLElement>;
  const macro = button.dataset?.macro;
  if (!macro) return;
  const uuid = around(button as HTMLElement, "pilot");
  dataTransfer?.setData("text/plain", JSON.stringify({ type: BUTTON, macro, uuid }));
}

/** Only ids go into a command, each as JSON: a name could be changed, or could be code. */
function draftFor(data: Data): MacroDraft | null {
  const item = droppedItem(data);
  if (item) return attackMacro(item);
  const { type, macro, uuid } = data;
  const dropped = type === BUTTON && typeof uuid === "string" ? worldActor(uuid) : null;
  if (!dropped) return null;
  const [pilot, { name }] = [JSON.stringify(dropped.uuid), dropped];
  if (macro === "grit")
    return { name: t("Macro.grit", { name }), img: GRIT_ART, command: gritCommand(pilot) };
  const command = `await game.penance.open.repair({ repairer: ${pilot} });`;
  return { name: t("Macro.repair", { name }), img: REPAIR_ART, command };
}

function attackMacro(item: Item.Implementation): MacroDraft | null {
  if (!item.actor || item.pack || !item.isType("weapon") || item.system.kind !== "attack") return null;
  const [attacker, weapon] = [JSON.stringify(item.actor.uuid), JSON.stringify(item.id)];
  return {
    name: item.name,
    img: item.img ?? "",
    command: `await game.penance.open.attack(${attacker}, ${weapon});`,
  };
}

/** Like the sheet's button, it answers a waiting Grit check before it rolls a free one. */
function gritCommand(pilot: string): string {
  return `const pilot = ${pilot};
const waiting = fromUuidSync(pilot)?.system.pending.find(({ kind }) => kind === "grit");
try {
  if (waiting) await game.penance.rollPending(pilot, { cause: waiting.cause });
  else await game.penance.rollGrit(pilot);
} catch (error) {
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}`;
}
