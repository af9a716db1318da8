import { asData, asList, asText, getProperty } from "../../../common/objects";
import { profile, type ClientDocument, type JournalEntry, type RollTable } from "../../core";
import { button, formGroup, h, iconButton, parseHTML, redraw, select, type Child } from "../dom";
import { enrichHTML } from "../text/enrich";
import { DocumentSheetV2 } from "./document-sheet";
import type { FormDataExtended } from "./form-data";
import type { Context, RenderOptions } from "./options";
import { PANEL_OPTIONS } from "./panel";

/** A sheet of the sandbox's own, drawn from elements rather than templates. */
abstract class DrawnSheet<D extends ClientDocument = ClientDocument> extends DocumentSheetV2<D> {
  static override DEFAULT_OPTIONS = PANEL_OPTIONS;

  abstract draw(): Promise<Child[]> | Child[];

  override async _renderHTML(): Promise<Child[]> {
    return await this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, ...children);
  }
}

export class JournalEntrySheet extends DrawnSheet<JournalEntry> {
  static override DEFAULT_OPTIONS = {
    tag: "div",
    classes: ["journal-entry"],
    viewPermission: "OBSERVER",
    position: { width: 820, height: 640 },
  };

  #pageId: unknown;

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#pageId = options.pageId ?? this.#pageId;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (typeof options.anchor === "string")
      this.element?.querySelector(`#${CSS.escape(options.anchor)}`)?.scrollIntoView();
  }

  override get title(): string {
    return this.document.name;
  }

  override async draw(): Promise<Child[]> {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const page = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    if (!page) return [h("p", { class: "hint" }, "This journal has no pages.")];
    const contents = pages.map(({ id, name }) => {
      const turn = (): unknown => this.render({ pageId: id });
      const link = button(
        turn,
        { class: "entry-name", "aria-current": id === page.id && "page" },
        h("span", {}, name),
      );
      return h("li", { class: `directory-item ${id === page.id ? "active" : ""}` }, link);
    });
    const body =
      page.type === "image"
        ? h("img", { src: asText(page._source.src), alt: page.name })
        : parseHTML(await enrichHTML(asText(getProperty(page, "text.content")), { relativeTo: page }));
    return [
      h("nav", { "aria-label": `Pages of ${this.title}` }, h("ol", { class: "directory-list" }, ...contents)),
      h("article", { class: "journal-page-content", tabindex: 0 }, h("h1", {}, page.name), body),
    ];
  }
}

export class RollTableSheet extends DrawnSheet<RollTable> {
  static override DEFAULT_OPTIONS = { tag: "div", viewPermission: "OBSERVER" };

  override get title(): string {
    return this.document.name;
  }

  override async draw(): Promise<Child[]> {
    const table = this.document;
    const rows = table.results.map(async ({ _source: { range, name, description } }) => {
      const text = h(
        "td",
        {},
        h("strong", {}, asText(name)),
        " ",
        parseHTML(await enrichHTML(asText(description))),
      );
      return h("tr", {}, h("th", { scope: "row" }, [...new Set(range as number[])].join("–")), text);
    });
    return [
      h("div", {}, parseHTML(await enrichHTML(asText(table._source.description)))),
      h("table", {}, h("tbody", {}, ...(await Promise.all(rows)))),
      button(() => table.draw(), {}, `Draw (${asText(table._source.formula)})`),
    ];
  }
}

/** Where each generation keeps an effect's changes, and how it names their kinds. */
function changeFormat(): { path: string; field: string; kinds: [string, string][]; add: string | number } {
  const modes = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
  return profile.generation === 13
    ? {
        path: "changes",
        field: "mode",
        kinds: modes.map((name, mode) => [String(mode), name]),
        add: modes.indexOf("add"),
      }
    : { path: "system.changes", field: "type", kinds: modes.map((name) => [name, name]), add: "add" };
}

export class ActiveEffectConfig extends DrawnSheet {
  static override DEFAULT_OPTIONS = {
    form: { closeOnSubmit: true },
    window: { contentClasses: ["standard-form"] },
  };

  override draw(): Child[] {
    const { _source: source, name } = this.document;
    const { path, field, add } = changeFormat();
    const rows = asList(getProperty(source, path)).map((change, index) => this.#row(change, index));
    const list = h("div", { class: "standard-form" }, ...rows);
    let nextIndex = rows.length;
    const addRow = (): unknown => list.appendChild(this.#row({ [field]: add }, nextIndex++));
    return [
      formGroup("Name", h("input", { name: "name", value: name })),
      formGroup(
        "Suspended",
        h("input", { type: "checkbox", name: "disabled", checked: source.disabled === true }),
      ),
      h("fieldset", {}, h("legend", {}, "Changes"), list, button(addRow, {}, "Add Change")),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Save Changes")),
    ];
  }

  #row({ key, value = "", ...change }: Context, index: number): HTMLElement {
    const { field, kinds, add } = changeFormat();
    const name = (part: string): string => `rows.${index}.${part}`;
    const kind = {
      name: name(field),
      "aria-label": "Change mode",
      "data-dtype": typeof add === "number" && "Number",
    };
    const row: HTMLElement = h(
      "div",
      { class: "form-fields" },
      h("input", { name: name("key"), value: asText(key), "aria-label": "Attribute key" }),
      select(kind, kinds, String(change[field])),
      h("input", { name: name("value"), value: String(value), "aria-label": "Value" }),
      iconButton("Delete Change", "trash", () => {
        row.remove();
      }),
    );
    return row;
  }

  override _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Context {
    const { rows, ...rest } = super._processFormData(event, form, data);
    return { ...rest, [changeFormat().path]: Object.values(asData(rows)) };
  }
}

export class MacroConfig extends DrawnSheet {
  static override DEFAULT_OPTIONS = { tag: "div" };

  override draw(): Child[] {
    return [h("pre", { tabindex: 0 }, asText(this.document._source.command))];
  }
}
