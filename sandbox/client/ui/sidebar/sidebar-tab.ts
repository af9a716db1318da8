import type { Context } from "../applications/options";
import { h, iconButton, oncePerFrame } from "../dom";
import { Fixture } from "../interface/fixture";

export abstract class SidebarTab extends Fixture {
  static override DEFAULT_OPTIONS: Context = { tag: "section", classes: ["sidebar-tab"] };

  /** Redraws once for any number of changes in a frame. */
  readonly refresh = oncePerFrame(() => void this.render());
}

/** The sidebar, with an empty panel for each tab to take. The first is showing. */
export function sidebar(tabs: SidebarTab[]): HTMLElement {
  const show = (shown: number): void => {
    for (const [index, { id }] of tabs.entries()) {
      document.getElementById(id)?.toggleAttribute("hidden", index !== shown);
      buttons[index]?.setAttribute("aria-selected", String(index === shown));
    }
    content.className = `expanded active-${tabs[shown]?.id}`;
  };
  const buttons = tabs.map(({ id, title, options }, index) =>
    iconButton(title, options.window.icon || "", show.bind(null, index), {
      class: "icon sandbox-control",
      role: "tab",
      "data-tab": id,
      "aria-controls": id,
      "aria-selected": String(index === 0),
    }),
  );
  const content = h(
    "div",
    { id: "sidebar-content", class: `expanded active-${tabs[0]?.id}` },
    ...tabs.map(({ id, title }, index) =>
      h("section", { id, role: "tabpanel", "aria-label": title, hidden: index > 0 }),
    ),
  );
  return h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    h("div", { id: "sidebar-tabs", role: "tablist" }, ...buttons),
    content,
  );
}
