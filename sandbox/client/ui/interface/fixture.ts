import { ApplicationV2 } from "../applications/application";
import type { Context } from "../applications/options";
import { redraw, type Child } from "../dom";

/** A part of the page that has no window: it takes the place of the element that has its id. */
export abstract class Fixture extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Context = { window: { frame: false, positioned: false } };

  abstract draw(): Child[];

  override _renderHTML(): Promise<Child[]> {
    return Promise.resolve(this.draw());
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, ...children);
  }

  override _insertElement(element: HTMLElement): void {
    for (const { name, value } of document.getElementById(this.id)?.attributes ?? []) {
      if (!element.hasAttribute(name)) element.setAttribute(name, value);
    }
    super._insertElement(element);
  }
}
