import { asText } from "../../../common/objects";
import { game, Hooks, type ChatMessage, type DiceTerm, type Roll } from "../../core";
import { h, iconButton, parseHTML } from "../dom";
import { cleanHTML } from "../text/clean-html";
import { enrichHTML } from "../text/enrich";

const TIME_OF_DAY = new Intl.DateTimeFormat([], { timeStyle: "short" });

function faces(term: DiceTerm): HTMLElement {
  const shown = term.results.map((result) => {
    const classes = ["roll", ...term.getResultCSS(result)].filter(Boolean).join(" ");
    return h("li", { class: classes }, parseHTML(term.getResultLabel(result)));
  });
  return h("ol", { class: "dice-rolls" }, ...shown);
}

export function renderRoll(roll: Roll, { flavor = "", isPrivate = false }): Promise<string> {
  const result = h(
    "div",
    { class: "dice-result" },
    h("div", { class: "dice-formula" }, isPrivate ? "???" : roll.formula),
    !isPrivate && h("div", { class: "dice-tooltip" }, ...roll.dice.map(faces)),
    h("h4", { class: "dice-total" }, isPrivate ? "?" : String(roll.total)),
  );
  const caption = !isPrivate && flavor && h("div", { class: "dice-flavor" }, flavor);
  return Promise.resolve(h("div", { class: "dice-roll" }, caption, result).outerHTML);
}

async function content(message: ChatMessage): Promise<DocumentFragment> {
  const isPrivate = !message.isContentVisible;
  const own = parseHTML(isPrivate ? "" : await enrichHTML(message.content));
  if (!message.isRoll || own.childElementCount > 0) return own;
  const rolls = await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })));
  return parseHTML(rolls.join(""));
}

function header(message: ChatMessage): HTMLElement {
  const { author, isContentVisible: shown } = message;
  const authorName = author?.name ?? "Unknown";
  const recipients = message.whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
  const flavour = shown
    ? parseHTML(cleanHTML(asText(message._source.flavor)))
    : `${authorName} privately rolled some dice`;
  const remove = (): unknown => message.delete();
  return h(
    "header",
    { class: "message-header" },
    h("h4", { class: "message-sender", "aria-level": 3 }, shown ? message.alias : authorName),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, TIME_OF_DAY.format(message.timestamp)),
      game.user.isGM && iconButton("Delete Message", "trash", remove, { class: "icon message-delete" }),
    ),
    shown && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    h("span", { class: "flavor-text" }, flavour),
  );
}

export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const element = h(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    header(message),
    h("div", { class: "message-content" }, await content(message)),
  );
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), user: game.user });
  return element;
}
