import { worldActor, type Data } from "../../platform/documents";
import {
  assignMacro,
  droppedItem,
  droppedPackMacro,
  onHotbarDrop,
  type MacroDraft,
} from "../../platform/hotbar";
import { notify, t } from "../../platform/text";
import { around } from "../common/clicks";

/** The `type` of what is dragged from a button that has `data-macro`. */
const BUTTON = "PenanceButton";
const GRIT_ART = "systems/penance/assets/icons/brain.svg";
const REPAIR_ART = "systems/penance/assets/icons/auto-repair.svg";

/** An attack, a Grit button, a repair button or a compendium's macro, dropped on the hotbar, becomes the user's macro. */
export function registerMacros(): void {
  // On each window and not on the page, as a window that is popped out has a page of its own.
  Hooks.on("renderApplicationV2", (_window, element: HTMLElement) => {
    if (element.classList.contains("penance")) element.addEventListener("dragstart", startDrag);
  });
  onHotbarDrop((data, slot) => {
    const draft = draftFor(data) ?? droppedPackMacro(data);
    if (draft) void assign(draft, slot);
    return draft !== null;
  });
}

async function assign(draft: MacroDraft | Promise<MacroDraft | null>, slot: number): Promise<void> {
  const macro = await draft;
  if (!game.user.can("MACRO_SCRIPT")) notify("warn", t("Macro.notAllowed"));
  else if (macro) await assignMacro(macro, slot);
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
  const pilot = JSON.stringify(dropped.uuid);
  const { name } = dropped;
  if (macro === "grit")
    return {
      name: t("Macro.grit", { name }),
      img: GRIT_ART,
      command: `await game.penance.pressGrit(${pilot});`,
    };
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
