import { attempt } from "../../actions/attempt";
import { newestRecord, recordOf } from "../../actions/records";
import { isUnfinished } from "../../actions/referee/apply";
import { mayUndo } from "../../actions/undo";
import { api } from "../../api";
import type { ActionRecord } from "../../data/action-record";
import { leftWaitingBy } from "../../data/waiting";
import { renderTemplate } from "../../platform/applications";
import { plural, t } from "../../platform/text";
import { press } from "../common/clicks";
import { watch } from "../common/freshness";
import { keepKeys } from "../common/keys";
import { morph } from "../common/morph";
import { partialsLoaded } from "../common/templates";
import { addLines } from "./parts";
import { promptsOn, type Prompt } from "./prompts";
import { diceOf, passagesOf } from "./story";

/** A message on screen whose next step may yet change, and what it offered when it was last drawn. */
interface LiveMessage {
  element: WeakRef<HTMLElement>;
  id: string;
  offer: string;
  /** The UUIDs of the actors that it left something waiting on. */
  waiters: ReadonlySet<string>;
}

const live = new Set<LiveMessage>();

export function registerMessages(): void {
  addLines({
    undone: ({ action, consequences }) => ({
      icon: "rotate-left",
      text: t("Message.tookBack", { action: t(`Command.${action}`) }),
      detail: consequences > 0 ? plural("Message.withConsequences", consequences) : undefined,
    }),
  });
  watch({
    refresh(actor) {
      for (const shown of live)
        if (!actor || (shown.waiters.has(actor.uuid) && !isBeingWritten())) keepFresh(shown);
    },
  });
  Hooks.on("penance.action", () => {
    live.forEach(keepFresh);
  });
}

/** An action's writes come by the hundred, and the messages are looked at once when it is done. */
function isBeingWritten(): boolean {
  const record = newestRecord();
  return record !== null && record.writes.length > 1 && isUnfinished(record);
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
  const waiters = new Set(leftWaitingBy(record.action).keys());
  if (waiters.size === 0) return;
  const shown = { element: new WeakRef(message), id, offer: JSON.stringify(prompts), waiters };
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

function onClick(id: string, event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("button[data-key]");
  const record = recordOf(id);
  if (!button || !record) return;
  void press(button, event, () => {
    if (button.dataset.key === "undo") return attempt(() => api.undo(id));
    return promptsOn(record)
      .find((prompt) => prompt.key === button.dataset.key)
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
  const offer = JSON.stringify(prompts);
  if (offer === shown.offer) return;
  shown.offer = offer;
  void draw(record, prompts).then((fresh) => {
    if (shown.offer === offer) morph(element, fresh);
  });
}
