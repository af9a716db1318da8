import { h, iconButton } from "../dom";
import { cleanHTML } from "./clean-html";

/**
 * A plain stand-in for Foundry's rich text editor. A `toggled` one shows its enriched children until it is
 * opened. Only saving fires `change`.
 */
export class ProseMirrorElement extends HTMLElement {
  static readonly formAssociated = true;

  readonly #internals = this.attachInternals();
  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    this.#value = html;
    if (this.#editor) this.#editor.innerHTML = cleanHTML(html);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
    this.#draw();
  }

  connectedCallback(): void {
    if (this.classList.contains("editor")) return;
    this.classList.add("editor", "prosemirror");
    // Foundry's element has no role; this one lets it carry the label that a sheet gives it.
    this.role ??= "group";
    this.#enriched = this.innerHTML;
    this.#draw();
  }

  formDisabledCallback(): void {
    if (this.classList.contains("editor")) this.#draw();
  }

  #draw(): void {
    this.#value = this.value;
    const active = this.open && !this.disabled;
    const content = h("div", { class: "editor-content" });
    content.innerHTML = active ? cleanHTML(this.#value) : this.#enriched || cleanHTML(this.#value);
    this.#editor = active ? content : undefined;
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
    if (active) this.#drawEditor(content);
    else if (this.disabled) this.replaceChildren(content);
    else
      this.replaceChildren(
        content,
        iconButton("Edit", "pen", this.#edit.bind(this), { class: "icon toggle" }),
      );
  }

  #drawEditor(content: HTMLElement): void {
    content.classList.add("ProseMirror");
    content.contentEditable = "true";
    content.role = "textbox";
    content.ariaMultiLine = "true";
    content.ariaLabel = this.ariaLabel ?? "Text";
    content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
    const save = iconButton("Save", "floppy-disk", this.save.bind(this), { "data-action": "save" });
    this.replaceChildren(h("div", { class: "editor-menu" }, save), content);
  }

  #edit(): void {
    this.open = true;
    this.#editor?.focus();
  }

  isDirty(): boolean {
    return this.value !== this.#value;
  }

  save(): void {
    const changed = this.isDirty();
    this.#value = this.value;
    if (changed) this.#enriched = "";
    if (this.hasAttribute("toggled")) this.open = false;
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
