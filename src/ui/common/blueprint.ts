import { renderTemplateAt, type TemplateContext } from "../../platform/applications";

/** A block with no `key` is known by its markup. */
type DrawBlock = (markup: () => string, key?: string) => string;

/** Where a template's context holds what becomes of its blocks. */
const DRAW_BLOCK = Symbol();

/**
 * `{{#penanceSteady}}` goes around HTML that most redraws leave as it was, such as a row of a list. It changes
 * nothing that is drawn, and cannot stand inside an `svg`. Given a name and all that it is drawn from, as in
 * `{{#penanceSteady "thread" this}}`, it is not even filled in while those stay the same.
 */
export function registerSteadyBlocks(): void {
  let edits = 0;
  Hooks.on("hotReload", () => {
    edits++;
  });
  Handlebars.registerHelper("penanceSteady", function (this: unknown, ...given: unknown[]) {
    const options = given.pop() as Handlebars.HelperOptions;
    const { root } = options.data as { root: { [DRAW_BLOCK]?: DrawBlock } };
    const markup = (): string => options.fn(this);
    const key = given.length > 0 ? JSON.stringify([edits, given]) : undefined;
    return root[DRAW_BLOCK]?.(markup, key) ?? markup();
  });
}

/**
 * What one part of a window is to look like, as elements that load and run nothing. Parsing is the dearest step of a
 * redraw, so a steady block that is the same as last time is not parsed again.
 */
export class Blueprint {
  /** The last drawing's steady blocks, by their keys. */
  readonly #parsed = new Map<string, Node[]>();

  constructor(private readonly template: string) {}

  /** The result is to be read or copied, as the next drawing takes elements out of it. */
  async draw(context: TemplateContext): Promise<HTMLElement> {
    const blocks: { key: string; known?: Node[] }[] = [];
    let isInBlock = false;
    const drawBlock: DrawBlock = (markup, givenKey) => {
      if (isInBlock) return markup();
      isInBlock = true;
      const key = givenKey ?? markup();
      const known = this.#parsed.get(key);
      const fresh = (): string => (givenKey ? markup() : key);
      const toParse = known ? "" : fresh();
      isInBlock = false;
      // A block can stand in one place only, so its twin is parsed.
      this.#parsed.delete(key);
      blocks.push({ key, known });
      return `<template data-steady="${blocks.length - 1}">${toParse}</template>`;
    };

    const holder = document.createElement("template");
    holder.innerHTML = await renderTemplateAt(this.template, { ...context, [DRAW_BLOCK]: drawBlock });
    this.#parsed.clear();
    for (const mark of holder.content.querySelectorAll<HTMLTemplateElement>("template[data-steady]")) {
      const block = blocks[Number(mark.dataset.steady)];
      if (!block) continue;
      const nodes = block.known ?? [...mark.content.childNodes];
      this.#parsed.set(block.key, nodes);
      mark.replaceWith(...nodes);
    }
    return holder.content.firstElementChild as HTMLElement;
  }
}
