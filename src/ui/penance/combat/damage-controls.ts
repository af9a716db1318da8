import { api } from "../../../api";
import { attempt } from "../../../actions/attempt";
import { recordOn } from "../../../data/action-record";
import { addChatMenuEntries, type MenuEntry } from "../../../platform/chat";
import { SYSTEM_ID } from "../../../platform/system";
import { sum } from "../../../rules/core/dice";
import { selectedTokens } from "../../common/selection";
import { openDamageDialog } from "./damage-dialog";

/** The ways to deal damage to the selected tokens: a key, and any roll in the chat. */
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
