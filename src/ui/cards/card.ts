import { api } from "../../actions/api";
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
import { addCardPart, type Prompt } from "./parts";
import { diceOf, passagesOf, promptsOn } from "./story";

/** A card on screen whose next step may yet change, and what it offered when it was last drawn. */
interface LiveCard {
  element: WeakRef<HTMLElement>;
  id: string;
  offer: string;
}

const live = new Set<LiveCard>();

export function registerCards(): void {
  addCardPart({
    lines: {
      undone: ({ action, consequences }) => ({
        icon: "rotate-left",
        text: t("Card.tookBack", { action: t(`Command.${action}`) }),
        detail: consequences > 0 ? plural("Card.withConsequences", consequences) : undefined,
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
export async function fillCard(message: HTMLElement, record: ActionRecord): Promise<void> {
  const prompts = promptsOn(record);
  const card = await draw(record, prompts);
  const { id } = record.action;
  message.classList.add("penance-message");
  message.hidden = card.childElementCount === 0;
  message.querySelector(".message-content")?.replaceChildren(card);
  card.addEventListener("keydown", keepKeys);
  card.addEventListener("click", (event) => {
    onClick(id, event);
  });
  const shown = { element: new WeakRef(card), id, offer: JSON.stringify(prompts) };
  live.add(shown);
  // The action's writes follow its card, and some may have landed while this was being drawn.
  keepFresh(shown);
}

async function draw(record: ActionRecord, prompts: Prompt[]): Promise<HTMLElement> {
  await partialsLoaded();
  const passages = passagesOf(record);
  const html = await renderTemplate("cards/action", {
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

/** Foundry redraws a card only when its message changes, but what it offers is stored on actors. */
function keepFresh(shown: LiveCard): void {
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
