import { api } from "../../../api";
import { attempt } from "../../../actions/attempt";
import { recordOn } from "../../../data/action-record";
import { addChatMenuEntries, type MenuEntry } from "../../../platform/chat";
import { SYSTEM_ID } from "../../../platform/system";
import { t } from "../../../platform/text";
import { sum } from "../../../rules/core/dice";
import { press } from "../../common/clicks";
import { isSoundOrReset } from "../../common/form-fields";
import { selectedTokens, type Placeable } from "../../common/selection";
import { openDamageDialog } from "./damage-dialog";

/** The ways to deal damage to the selected tokens: a key, a button on the Token HUD, and any roll in the chat. */
export function registerDamageControls(): void {
  game.keybindings.register(SYSTEM_ID, "applyDamage", {
    name: "PENANCE.Damage.title",
    hint: "PENANCE.Damage.keyHint",
    editable: [{ key: "KeyH" }],
    onDown: () => {
      void openDamageDialog(selectedTokens());
      return true;
    },
  });

  Hooks.on("renderTokenHUD", ({ object: token }, element) => {
    const { actor } = token;
    if (!actor?.isOwner || actor.isType("pilot")) return;
    const column = element.querySelector(".col.right");
    column?.append(damageButton(token));
    if (actor.isType("casket")) column?.append(taintField(token, actor));
  });

  addChatMenuEntries([
    menuEntry("PENANCE.Damage.fromRoll", "fa-solid fa-burst", (total) =>
      api.applyDamage(selectedTokens(), total),
    ),
    menuEntry("PENANCE.Damage.criticalFromRoll", "fa-solid fa-link-slash", (total) =>
      api.applyDamage(selectedTokens(), total, { critical: true }),
    ),
    menuEntry("PENANCE.Damage.healFromRoll", "fa-solid fa-screwdriver-wrench", (total) =>
      api.heal(selectedTokens(), total),
    ),
  ]);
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
  Object.assign(field, { type: "number", min: "0", required: true, className: "penance-hud-taint" });
  field.defaultValue = String(casket.system.taint);
  field.ariaLabel = field.dataset.tooltipText = t("Vital.taint");
  field.addEventListener("change", (event) => {
    event.stopPropagation();
    if (isSoundOrReset(field))
      void attempt(() => api.changeTaint(token, Number(field.value) - casket.system.taint));
  });
  return field;
}

function menuEntry(label: string, icon: string, act: (total: number) => Promise<unknown>): MenuEntry {
  return {
    label,
    icon,
    visible: (message) => message.isContentVisible && totalOf(message) !== null,
    onClick: (message) => void attempt(() => act(totalOf(message) ?? 0)),
  };
}

/** What a message's dice came to. On one of our messages that is the hit, where adding up its checks would mean nothing. */
function totalOf(message: ChatMessage.Implementation): number | null {
  const events = recordOn(message)?.action.events;
  if (message.rolls.length === 0) return null;
  if (!events) return Math.max(0, sum(message.rolls.map(({ total }) => total ?? 0)));
  for (const event of events) {
    if (event.type === "hit" || event.type === "hurt" || event.type === "healed") return event.amount;
    if (event.type === "attack") return event.hit?.amount ?? null;
  }
  return null;
}
