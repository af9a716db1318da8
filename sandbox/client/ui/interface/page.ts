import { game } from "../../core";
import { popUps } from "../chat/pop-ups";
import { h, iconButton } from "../dom";
import { board } from "../map/board";
import { switchTheme } from "./theme";

function masthead(): HTMLElement {
  const standIn = `This is not Foundry VTT, but a small stand-in for its v${game.release.generation} API.`;
  return h(
    "header",
    { id: "masthead" },
    h("h1", {}, game.system.title, " · Sandbox"),
    h("p", {}, standIn),
    h("a", { href: "/", "aria-label": `${game.user.name}: change user` }, game.user.name),
    iconButton("Switch theme", "circle-half-stroke", switchTheme),
  );
}

function firstSteps(): HTMLElement | undefined {
  const { hint } = game.data;
  const dismissed = "sandbox.hintDismissed";
  if (!hint || sessionStorage.getItem(dismissed)) return undefined;
  const text = h("div", {}, h("h2", {}, "First steps"), h("p", {}, hint));
  const note = h("div", { id: "first-steps", class: "plate", role: "note" }, text);
  const dismiss = (): void => {
    sessionStorage.setItem(dismissed, "true");
    note.remove();
  };
  note.append(iconButton("Dismiss the hint", "xmark", dismiss));
  return note;
}

/** The page, with an empty element wherever a fixture will go. */
export function page(sidebar: HTMLElement): HTMLElement {
  const stage = h(
    "main",
    { id: "stage" },
    board,
    h("div", { id: "scene-controls", role: "group", "aria-label": "Scene controls" }),
    firstSteps(),
    popUps,
    h("ul", { id: "players", "aria-label": "Online" }),
    h(
      "div",
      { id: "ui-middle" },
      h("div", { id: "ui-top" }),
      h("div", { id: "ui-bottom" }, h("div", { id: "hotbar", role: "group", "aria-label": "Hotbar" })),
    ),
  );
  return h("div", { id: "interface" }, masthead(), stage, sidebar);
}
