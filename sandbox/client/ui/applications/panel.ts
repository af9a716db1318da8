import { redraw, type Child } from "../dom";
import { ApplicationV2 } from "./application";
import type { Context } from "./options";

export const PANEL_OPTIONS: Context = {
  classes: ["sandbox-panel"],
  window: { resizable: true },
  position: { width: 480 },
};

/** One of the sandbox's own windows, drawn from elements rather than templates. */
export class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS = PANEL_OPTIONS;

  readonly #draw: () => Promise<Child[]> | Child[];

  constructor(options: Context, draw: () => Promise<Child[]> | Child[]) {
    super(options);
    this.#draw = draw;
  }

  override async _renderHTML(): Promise<Child[]> {
    return await this.#draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, ...children);
  }
}
