// Each action is a message of its own, so that it can be undone or deleted alone. Neighbours in the log that are
// about the same actor are only drawn as one entry, which therefore grows as a unit takes its turn.

interface Run {
  /** The same for all messages under one heading. */
  key: string;
  /** It starts a new entry all the same, as a turn does. */
  opens: boolean;
}

/** Not in the markup, as an actor's id may give its true name away. */
const runs = new WeakMap<Node, Run>();

export function markRun(entry: HTMLElement, run: Run): void {
  // A whisper keeps its own heading, which says who can read it.
  if (!entry.hidden && !entry.classList.contains("whisper")) runs.set(entry, run);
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
  const run = node && runs.get(node);
  if (!run) return;
  const entry = node as HTMLElement;
  const previous = entry.previousElementSibling && runs.get(entry.previousElementSibling);
  entry.classList.toggle("continues", previous?.key === run.key && !run.opens);
}
