import type { Action } from "../../common/protocol";
import {
  ActiveEffect,
  Actor,
  ChatMessage,
  game,
  TokenDocument,
  type ClientDocument,
  type Data,
} from "../core";
import { canvas, drawScene } from "./map/canvas";
import { hud } from "./map/hud";
import { drawScenery } from "./map/scenery";
import { Token } from "./map/token";
import { tokens } from "./map/token-layer";
import type { SidebarTab } from "./sidebar/sidebar-tab";
import { ui } from "./ui";

const LISTED_FIELDS = ["name", "img", "folder", "ownership", "active"];
const SCENERY_FIELDS = ["grid", "background", "width", "height", "padding", "tokens", "regions", "walls"];

const DIRECTORIES = new Map<string, SidebarTab>([
  ["Actor", ui.actors],
  ["Item", ui.items],
  ["JournalEntry", ui.journal],
  ["RollTable", ui.tables],
  ["Scene", ui.scenes],
]);

function touches(changes: Data, fields: string[]): boolean {
  return Object.keys(changes).some((key) => fields.includes(key.replace(/^[-=]=/, "")));
}

function updateChat(action: Action, message: ChatMessage, changes: Data): void {
  if (action === "create") void ui.chat.postOne(message, { notify: true });
  else if (action === "update") void ui.chat.updateMessage(message);
  else void ui.chat.deleteMessage(message.id);
  // A whisper that has been made public may be new to this user.
  if (action === "update" && "whisper" in changes) void ui.chat.postOne(message);
}

function updateToken(action: Action, document: TokenDocument): void {
  if (document.parent !== canvas.scene) return;
  if (action === "create") new Token(document).draw();
  else tokens.get(document.id)?.[action === "update" ? "refresh" : "destroy"]();
}

/** Redraws the tokens of the actor that a document is, or belongs to. */
function updateActorTokens(document: ClientDocument): void {
  if (document instanceof Actor) for (const token of document.getActiveTokens() as Token[]) token.refresh();
  else if (document.parent) updateActorTokens(document.parent);
}

/** An effect that gives a status floats its name as it comes and goes, unless the write says not to. */
function floatStatus(action: Action, { name, statuses, target }: ActiveEffect, options: Data): void {
  if (action === "update" || options.animate === false || !statuses.size || !(target instanceof Actor))
    return;
  for (const token of target.getActiveTokens() as Token[]) {
    if (token.visible && !token.document.isSecret)
      void canvas.interface?.createScrollingText(token.center, `${action === "create" ? "+" : "-"}(${name})`);
  }
}

function updateScene(action: Action, scene: ClientDocument, changes: Data): void {
  if (scene === canvas.scene && (action === "delete" || touches(changes, SCENERY_FIELDS))) drawScene();
}

function updateScenery({ parent }: ClientDocument): void {
  if (canvas.scene && parent === canvas.scene) drawScenery(canvas.scene);
}

/** Keeps the page in step with a document that any tab has written. */
export function showChange(action: Action, document: ClientDocument, changes: Data, options: Data): void {
  if (!ui.chat.rendered) return;
  if (document instanceof ActiveEffect) floatStatus(action, document, options);
  const name = document.documentName;
  if (!document.parent && (action !== "update" || touches(changes, LISTED_FIELDS)))
    DIRECTORIES.get(name)?.refresh();
  if (document instanceof ChatMessage) updateChat(action, document, changes);
  else if (document instanceof TokenDocument) updateToken(action, document);
  else if (name === "Scene") updateScene(action, document, changes);
  else if (name === "Level" && document.parent === canvas.scene) drawScene();
  else if (name === "Region" || name === "Wall") updateScenery(document);
  else if (name === "Folder") for (const directory of DIRECTORIES.values()) directory.refresh();
  else if (name === "Setting") ui.settings.refresh();
  else if (name === "Macro" || (document === game.user && touches(changes, ["hotbar"])))
    void ui.hotbar.render();
  else updateActorTokens(document);

  const inEncounter = name === "Combat" || name === "Combatant";
  if (inEncounter || (game.combat && (name === "Token" || name === "ActiveEffect"))) ui.combat.refresh();
  if (inEncounter) hud.refresh();
}
