import { attempt } from "../../actions/attempt";
import { newestRecord, recordOf } from "../../actions/records";
import { isUnfinished } from "../../actions/referee/apply";
import { mayUndo } from "../../actions/undo";
import { api } from "../../api";
import type { ActionRecord } from "../../data/action-record";
import { isConcealed, nameOn } from "../../data/appearance";
import { leftWaitingBy } from "../../data/waiting";
import { renderTemplate } from "../../platform/applications";
import { plural, t } from "../../platform/text";
import { press } from "../common/clicks";
import { watch } from "../common/freshness";
import { keepKeys } from "../common/keys";
import { morph } from "../common/morph";
import { partialsLoaded } from "../common/templates";
import { withParts } from "../parts";
import { addLines, needsMet, summariserFor, type Summary } from "./parts";
import { promptsOn, type Prompt } from "./prompts";
import { markRun, registerRuns } from "./runs";
import { diceOf, isTellable, leadOf, passagesOf, readerOf, type Passage } from "./story";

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
  registerRuns();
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
  await needsMet(record.action.events);
  const { story, prompts } = await withParts(() => ({ story: storyOf(record), prompts: promptsOn(record) }));
  // Its part has failed to load, so it keeps its plain label.
  if (!isTellable(record)) return;
  const message = await draw(record, story, prompts);
  const { id } = record.action;
  entry.classList.add("penance-entry");
  entry.hidden = message.childElementCount === 0;
  head(entry, record, story);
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

interface Story {
  title: string;
  /** The UUID of the actor who heads the message, or "". */
  lead: string;
  passages: Passage[];
  summary?: Summary;
}

function storyOf(record: ActionRecord): Story {
  const passages = passagesOf(record);
  const events = record.action.events.filter(({ actor }) => !isConcealed(record, actor));
  const summary = passages.length > 0 ? summariserFor(record.command)?.(events, readerOf(record)) : undefined;
  return {
    title: summary?.heading ?? t(`Command.${record.command}`),
    lead: summary ? "" : leadOf(record),
    passages,
    summary,
  };
}

/** Foundry heads a message with its user. Each reader is shown who acted in the story, by the name that they know. */
function head(entry: HTMLElement, record: ActionRecord, { title, lead, passages }: Story): void {
  const heading = lead ? nameOn(record, lead) : title;
  const opens = passages[0]?.lines.some(({ opensRun }) => opensRun) ?? false;
  if (lead) markRun(entry, { key: `${lead} ${heading}`, opens });
  const sender = entry.querySelector<HTMLElement>(".message-sender");
  if (!sender) return;
  sender.dataset.tooltipText = t("Message.askedBy", { user: sender.textContent.trim() });
  sender.replaceChildren(Object.assign(document.createElement("span"), { textContent: heading }));
  const src = record.faces.find(({ actor }) => actor === lead)?.img;
  if (src) sender.prepend(Object.assign(document.createElement("img"), { src, alt: "" }));
}

async function draw(
  record: ActionRecord,
  { title, lead, passages, summary }: Story,
  prompts: Prompt[],
): Promise<HTMLElement> {
  await partialsLoaded();
  const html = await renderTemplate("chat/action", {
    title,
    summary,
    passages: passages.map((passage, index) => ({
      ...passage,
      headed: index > 0 || passage.actor !== lead,
      quiet: passage.lines.every(({ routine }) => routine),
    })),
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
  const element = shown.element.deref();
  const record = recordOf(shown.id);
  if (!element || !record) {
    live.delete(shown);
    return;
  }
  const prompts = promptsOn(record);
  const offer = JSON.stringify(prompts);
  if (offer === shown.offer) return;
  shown.offer = offer;
  void draw(record, storyOf(record), prompts).then((fresh) => {
    if (shown.offer === offer) morph(element, fresh);
  });
}
