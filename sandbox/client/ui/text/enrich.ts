import { CONFIG, fromUuid, type ClientDocument, type Data, type Enricher } from "../../core";
import { closest, h, icon, setDragData } from "../dom";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#([^\]]+))?](?:{([^}]+)})?/g,
  async enricher([, uuid = "", hash, label]) {
    const document = await fromUuid(uuid);
    if (!document) return h("a", { class: "content-link broken" }, icon("link-slash"), label ?? uuid);
    const data = {
      "data-link": true,
      "data-uuid": uuid,
      "data-hash": hash,
      "data-type": document.documentName,
    };
    const attributes = { class: "content-link", draggable: "true", role: "link", tabindex: 0, ...data };
    return h("a", attributes, icon("file-lines"), label ?? document.name);
  },
};

/** Wraps what an enricher made, and hands it to that enricher's `onRender` whenever it enters the page. */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

customElements.define("enriched-content", EnrichedContent);

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? node : textNodes(node)));
}

async function applyEnricher(root: Node, config: Enricher, options: Data): Promise<void> {
  for (const node of textNodes(root)) {
    // From the last match back, so that splitting the text leaves earlier positions true.
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const made = await config.enricher(match, options);
      if (!made) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(made);
      if (!config.id || !config.onRender) continue;
      const wrapper = document.createElement("enriched-content");
      wrapper.setAttribute("enricher", config.id);
      made.replaceWith(wrapper);
      wrapper.append(made);
    }
  }
}

export async function enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
  const root = h("div");
  root.innerHTML = content ?? "";
  if (!options.secrets)
    for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const enricher of [contentLinks, ...CONFIG.TextEditor.enrichers])
    await applyEnricher(root, enricher, options);
  return root.innerHTML;
}

export function openDocument(document: ClientDocument, anchor?: string): void {
  if (document.documentName === "JournalEntryPage")
    document.parent?.sheet?.render(true, { pageId: document.id, anchor });
  else document.sheet?.render(true);
}

export function activateContentLinks(): void {
  const follow = async (event: Event): Promise<void> => {
    const { uuid, hash } = closest(event, "a[data-link]")?.dataset ?? {};
    const linked = await fromUuid(uuid);
    if (linked) openDocument(linked, hash);
  };
  document.addEventListener("click", (event) => void follow(event));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter") void follow(event);
  });
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}
