import "./styles/index.css";
import Handlebars from "handlebars";
import { game, guarded, Hooks, sandbox, utils, views } from "../core";
import { ActorSheetV2 } from "./applications/actor-sheet";
import { ApplicationV2, instances } from "./applications/application";
import { DialogV2 } from "./applications/dialog";
import { createDialog, deleteDialog, promptDice } from "./applications/document-dialogs";
import { DocumentSheetV2, ItemSheetV2 } from "./applications/document-sheet";
import { FormDataExtended } from "./applications/form-data";
import { HandlebarsApplicationMixin } from "./applications/handlebars-application";
import { createSheet, registerSheet } from "./applications/sheet-registry";
import { showChange } from "./changes";
import { renderMessage, renderRoll } from "./chat/message";
import { AudioHelper, listenForSounds, sounds } from "./interface/audio";
import { activateKeyboard } from "./interface/keyboard";
import { notifications, notified } from "./interface/notifications";
import { page } from "./interface/page";
import { applyFirstTheme } from "./interface/theme";
import { activateTooltips } from "./interface/tooltips";
import { Tour, tours } from "./interface/tours";
import { canvas, drawScene, floated } from "./map/canvas";
import { Graphics } from "./map/graphics";
import { activateMap } from "./map/pointer";
import { Token } from "./map/token";
import { tokens } from "./map/token-layer";
import { SettingsConfig } from "./sidebar/settings";
import { sidebar } from "./sidebar/sidebar-tab";
import { getDragEventData } from "./text/drag-data";
import { activateContentLinks, enrichHTML } from "./text/enrich";
import { registerHelpers } from "./text/helpers";
import { getTemplate, loadTemplates, renderTemplate } from "./text/templates";
import { fixtures, sidebarTabs, ui } from "./ui";

/** What the interface adds to the `foundry` namespace, and its globals. */
export const interfaceApi = {
  foundry: {
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      sheets: { ActorSheetV2, ItemSheetV2 },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData } } },
      settings: { SettingsConfig },
      instances,
    },
    canvas: { placeables: { Token } },
    audio: { AudioHelper },
    nue: { Tour },
  },
  globals: {
    ui: guarded("ui", ui),
    canvas: guarded("canvas", canvas),
    PIXI: guarded("PIXI", { Graphics }),
    Handlebars,
  },
};

/** Runs before the system's module loads. */
export function prepareInterface(): void {
  applyFirstTheme();
  document.body.append(notifications.element);
  registerHelpers();
  Object.assign(game, { tours });
  Object.assign(sandbox, { sounds, floated, notified, applicationCount: () => instances.size });
  Object.assign(views, {
    notify: (level, message) => notifications[level](utils.escapeHTML(message)),
    createSheet,
    registerSheet,
    renderMessage,
    renderRoll,
    promptDice,
    createDialog,
    deleteDialog,
    tokenObject: (document) => (document.parent === canvas.scene ? tokens.get(document.id) : null) ?? null,
    viewScene: () => {
      if (!ui.chat.rendered) return;
      drawScene();
      ui.scenes.refresh();
      ui.combat.refresh();
    },
    changed: showChange,
  } satisfies typeof views);
}

/** Runs between `setup` and `ready`. */
export async function showInterface(): Promise<void> {
  document.body.prepend(page(sidebar(Object.values(sidebarTabs))));
  activateTooltips();
  activateContentLinks();
  activateKeyboard(ui.hotbar);
  activateMap();
  listenForSounds();
  Hooks.on("userConnected", () => ui.players.render());
  // Packages may register tours as late as `ready`.
  Hooks.once("ready", () => setTimeout(() => void ui.settings.render()));
  await Promise.all(Object.values(fixtures).map((fixture) => fixture.render(true)));
  await game.scenes.current?.view();
}
