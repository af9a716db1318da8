import { h } from "../dom";
import { Viewport } from "./viewport";

/** The viewed scene, in its own pixels. */
export const sceneElement = h("div", { class: "scene" });

/** The window through which the scene is seen. */
export const board = h(
  "div",
  { id: "board", role: "group", "aria-label": "Map", tabindex: -1 },
  sceneElement,
);

export const viewport = new Viewport(board, sceneElement);
