// Each action is a message of its own, so that it can be undone or deleted alone. Neighbours in the log that are
// about the same actor are only drawn as one entry, which therefore grows as a unit takes its turn.

/** Marks a message as part of an actor's run. `opens` starts a new one, as a turn does. */
export function markRun(entry: HTMLElement, actor: string, opens: boolean): void {
  entry.dataset.run = actor;
  entry.toggleAttribute("data-opens-run", opens);
}

/** Foundry draws a message before it has a place, so neighbours can be seen only in the log. */
export function registerRuns(): void {
  const observer = new MutationObserver((mutations) => {
    for (const { addedNodes, nextSibling } of mutations) [...addedNodes, nextSibling].forEach(joinToPrevious);
  });
  Hooks.on("renderChatLog", (_log, element) => {
    for (const list of element.querySelectorAll(".chat-log")) {
      observer.observe(list, { childList: true });
      list.childNodes.forEach(joinToPrevious);
    }
  });
}

function joinToPrevious(node: Node | null): void {
  const entry = node as Partial<HTMLElement> | null;
  if (!entry?.dataset?.run) return;
  const previous = entry.previousElementSibling as HTMLElement | null;
  // A whisper keeps its own heading, which says who can read it.
  const isPublic = [entry, previous].every((one) => !one?.classList?.contains("whisper"));
  const continues =
    isPublic &&
    previous?.dataset.run === entry.dataset.run &&
    !previous.hidden &&
    !("opensRun" in entry.dataset);
  entry.classList?.toggle("continues", continues);
}
