import { game, Hooks, type ChatMessage } from "../../core";
import type { Context, RenderOptions } from "../applications/options";
import { closest, h, type Child } from "../dom";
import { AudioHelper } from "../interface/audio";
import { openMenu } from "../interface/context-menu";
import { SidebarTab } from "../sidebar/sidebar-tab";
import { chatControls, chatInput } from "./chat-input";
import { audienceItems, checkEntry, menuItems, type MenuEntry } from "./message-menu";
import { popUp } from "./pop-ups";

const MOST_DRAWN = 100;
/** How near the end of the log, in pixels, still counts as reading the newest message. */
const NEAR_END = 40;

export class ChatLog extends SidebarTab {
  static override DEFAULT_OPTIONS = { id: "chat", window: { title: "Chat", icon: "comments" } };

  readonly #log = h("ol", { class: "chat-log themed theme-light" });
  readonly #scroller = h(
    "div",
    { class: "chat-scroll", role: "log", "aria-label": "Chat log", tabindex: 0 },
    this.#log,
  );
  #children: Child[] | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #following = true;

  draw(): Child[] {
    return (this.#children ??= [
      h("h2", { class: "sr-only" }, this.title),
      this.#scroller,
      chatControls(),
      chatInput(),
    ]);
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    this.#followNewest();
    this.#listenForMenu();
    const newest = game.messages.contents.slice(-MOST_DRAWN).sort((a, b) => a.timestamp - b.timestamp);
    await Promise.all(newest.map((message) => this.postOne(message)));
  }

  #followNewest(): void {
    const scroller = this.#scroller;
    let [lastTop, lastHeight] = [0, 0];
    scroller.addEventListener("scroll", () => {
      const atEnd = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop < NEAR_END;
      // A message that shrinks moves the log up too.
      const isByReader = scroller.scrollTop < lastTop && scroller.scrollHeight === lastHeight;
      if (atEnd || isByReader) this.#following = atEnd;
      [lastTop, lastHeight] = [scroller.scrollTop, scroller.scrollHeight];
    });
    new ResizeObserver(() => {
      if (this.#following) this.scrollBottom();
    }).observe(this.#log);
  }

  /** As in Foundry, the entries are gathered once, before `ready`. */
  #listenForMenu(): void {
    const entries: MenuEntry[] = [];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    entries.forEach(checkEntry);
    this.#log.addEventListener("contextmenu", (event) => {
      const element = closest(event, ".chat-message");
      if (element) openMenu(event, [...audienceItems(element), ...menuItems(entries, element)]);
    });
  }

  scrollBottom(): void {
    this.#following = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    return this.#inTurn(async () => {
      if (!message.visible || !game.messages.has(message.id) || this.#elementOf(message.id)) return;
      this.#log.append(await message.renderHTML());
      if (this.#log.childElementCount > MOST_DRAWN) this.#log.firstElementChild?.remove();
      if (!notify) return;
      if (message.author?.isSelf) this.#following = true;
      if (message.sound) void AudioHelper.play({ src: message.sound });
      if (this.element?.hidden) await popUp(message);
    });
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      const drawn = this.#elementOf(message.id);
      if (message.visible) drawn?.replaceWith(await message.renderHTML());
      else drawn?.remove();
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#inTurn(() => this.#elementOf(id)?.remove());
  }

  #elementOf(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  /** Keeps messages in order, though each takes its own time to draw. One that fails holds up no other. */
  #inTurn(task: () => Promise<void> | void): Promise<void> {
    const done = this.#queue.then(task).catch(reportError);
    this.#queue = done;
    return done;
  }
}
