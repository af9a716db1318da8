import { api } from "../../api";
import { attempt } from "../../actions/attempt";
import { recordOf } from "../../actions/records";
import { isUnfinished } from "../../actions/referee/apply";
import { mayUndo } from "../../actions/undo";
import type { ActionRecord } from "../../data/action-record";
import { renderTemplate } from "../../platform/applications";
import { plural, t } from "../../platform/text";
import { press } from "../common/clicks";
import { watch } from "../common/freshness";
import { keepKeys } from "../common/keys";
import { morph } from "../common/morph";
import { partialsLoaded } from "../common/templates";
import { addMessagePart, type Prompt } from "./parts";
import { diceOf, passagesOf, promptsOn } from "./story";

/** A message on screen whose next step may yet change, and what it offered when it was last drawn. */
interface LiveMessage {
  element: WeakRef<HTMLElement>;
  id: string;
  offer: string;
}

const live = new Set<LiveMessage>();

export function registerMessages(): void {
  addMessagePart({
    lines: {
      undone: ({ action, consequences }) => ({
        icon: "rotate-left",
        text: t("Message.tookBack", { action: t(`Command.${action}`) }),
        detail: consequences > 0 ? plural("Message.withConsequences", consequences) : undefined,
      }),
    },
  });
  const refresh = (): void => {
    live.forEach(keepFresh);
  };
  watch({ refresh });
  Hooks.on("penance.action", refresh);
}

/** Draws an action into the chat message that Foundry has rendered for it. */
export async function fillMessage(entry: HTMLElement, record: ActionRecord): Promise<void> {
  const prompts = promptsOn(record);
  const message = await draw(record, prompts);
  const { id } = record.action;
  entry.classList.add("penance-entry");
  entry.hidden = message.childElementCount === 0;
  entry.querySelector(".message-content")?.replaceChildren(message);
  message.addEventListener("keydown", keepKeys);
  message.addEventListener("click", (event) => {
    onClick(id, event);
  });
  const shown = { element: new WeakRef(message), id, offer: JSON.stringify(prompts) };
  live.add(shown);
  // The action's writes follow its message, and some may have landed while this was being drawn.
  keepFresh(shown);
}

async function draw(record: ActionRecord, prompts: Prompt[]): Promise<HTMLElement> {
  await partialsLoaded();
  const passages = passagesOf(record);
  const html = await renderTemplate("chat/action", {
    title: t(`Command.${record.command}`),
    passages,
    routine: passages.every(({ lines }) => lines.every((line) => line.routine)),
    prompts: prompts.map((prompt) => ({
      ...prompt,
      key: keyOf(prompt),
      pressable: prompt.run !== undefined,
    })),
    dice: diceOf(record),
    undone: record.undone,
    forced: record.forced,
    mayUndo: mayUndo(record, game.user),
  });
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.adoptNode(template.content.firstElementChild as HTMLElement);
}

function keyOf({ actor, icon, label }: Prompt): string {
  return `${actor} ${icon} ${label}`;
}

function onClick(id: string, event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("button[data-key]");
  const record = recordOf(id);
  if (!button || !record) return;
  void press(button, event, () => {
    if (button.dataset.key === "undo") return attempt(() => api.undo(id));
    return promptsOn(record)
      .find((prompt) => keyOf(prompt) === button.dataset.key)
      ?.run?.(event);
  });
}

/** Foundry redraws a message only when its message changes, but what it offers is stored on actors. */
function keepFresh(shown: LiveMessage): void {
  const [element, record] = [shown.element.deref(), recordOf(shown.id)];
  if (!element || !record) {
    live.delete(shown);
    return;
  }
  const prompts = promptsOn(record);
  if (prompts.length === 0 && !isUnfinished(record)) live.delete(shown);

  const offer = JSON.stringify(prompts);
  if (offer === shown.offer) return;
  shown.offer = offer;
  void draw(record, prompts).then((fresh) => {
    if (shown.offer === offer) morph(element, fresh);
  });
}
