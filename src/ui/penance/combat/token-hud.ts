import { api } from "../../../api";
import { attempt } from "../../../actions/attempt";
import { notify, t } from "../../../platform/text";
import { press } from "../../common/clicks";
import { acceptOrReset } from "../../common/form-fields";
import { saveInTurn } from "../../common/in-turn";
import { stepNumber } from "../../common/number-fields";
import { selectedTokens, type Placeable } from "../../common/selection";
import { readTyped } from "../../common/typed-number";
import { openDamageDialog } from "./damage-dialog";

export function registerTokenHud(): void {
  Hooks.on("renderTokenHUD", ({ object: token }, element) => {
    element.addEventListener("change", checkBar, { capture: true });
    const { actor } = token;
    if (!actor?.isOwner || actor.isType("pilot")) return;
    const column = element.querySelector(".col.right");
    column?.append(damageButton(token));
    if (actor.isType("casket")) column?.append(taintField(token, actor));
  });
}

/** Reads a bar before Foundry does, which takes an empty one for 0 and passes on anything else as NaN. */
function checkBar(event: Event): void {
  const bar = event.target as HTMLInputElement;
  if (!bar.matches('[name="bar1"], [name="bar2"]')) return;
  const text = bar.value.trim();
  const unit = text.endsWith("%") ? "%" : "";
  const typed = readTyped(text.replace(/%$/, ""));
  if (typed) {
    const { value, shift } = typed;
    // Foundry shifts by a number that has a sign, and sets one that has none or follows "=".
    const leads = value < 0 ? { shift: "", set: "=" } : { shift: "+", set: "" };
    const lead = shift ? leads.shift : leads.set;
    bar.value = `${lead}${value}${unit}`;
    return;
  }
  event.stopImmediatePropagation();
  bar.value = bar.defaultValue;
  if (text) notify("warn", t("Field.bar", { typed: text }));
}

function damageButton(token: Placeable): HTMLElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "control-icon";
  button.ariaLabel = button.dataset.tooltipText = t("Damage.title");
  button.innerHTML = '<i class="fa-solid fa-burst" aria-hidden="true"></i>';
  button.addEventListener("click", (event) => {
    void press(button, event, () => openDamageDialog([...new Set([token, ...selectedTokens()])]));
  });
  return button;
}

/** Taint has no bar, so it gets a field. It has no name, which keeps it out of the HUD's own form. */
function taintField(token: Placeable, casket: Actor.OfType<"casket">): HTMLElement {
  const field = document.createElement("input");
  Object.assign(field, { type: "text", required: true, className: "penance-hud-taint" });
  field.setAttribute("role", "spinbutton");
  field.setAttribute("aria-valuemin", "0");
  field.ariaLabel = field.dataset.tooltipText = t("Vital.taint");
  const showSaved = (): void => {
    field.value = field.defaultValue = String(casket.system.taint);
  };
  const save = async (value: string): Promise<void> => {
    const shift = Number(value) - casket.system.taint;
    if (shift !== 0) await attempt(() => api.changeTaint(token, shift));
  };
  showSaved();
  field.addEventListener("keydown", stepNumber);
  field.addEventListener("change", (event) => {
    event.stopPropagation();
    // The HUD is not redrawn for every change of its actor.
    field.defaultValue = String(casket.system.taint);
    if (field.value.trim() !== "" && acceptOrReset(field)) void saveInTurn(casket, field, save, showSaved);
    else showSaved();
  });
  return field;
}
