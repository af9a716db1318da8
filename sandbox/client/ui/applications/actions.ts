import { closest } from "../dom";
import type { ApplicationV2 } from "./application";

/** Runs the `data-action` that a click landed on: the application's own, or one that every window has. */
export function runAction(app: ApplicationV2, event: MouseEvent): void {
  const target = closest(event, "[data-action]");
  const { action = "", tab = "", group = "" } = target?.dataset ?? {};
  const menu = app.window.controlsDropdown;
  if (menu) menu.hidden = action !== "toggleControls" || !menu.hidden;
  if (!target || action === "toggleControls") return;

  const builtIn: typeof app.options.actions = {
    close: () => app.close(),
    tab: () => {
      app.changeTab(tab, group);
    },
  };
  const declared = builtIn[action] ?? app.options.actions[action] ?? app._onClickAction.bind(app);
  const { handler, buttons } =
    typeof declared === "function" ? { handler: declared, buttons: [0] } : declared;
  if (buttons.includes(event.button)) handler.call(app, event, target);
}
