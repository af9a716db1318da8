import { renderTemplateAt, type TemplateContext } from "../../platform/applications";

type DrawBlock = (markup: () => string) => string;

/** Where a template's context holds what becomes of its blocks. */
const DRAW_BLOCK = Symbol();

/**
 * `{{#penanceSteady}}` goes around HTML that most redraws leave as it was, such as a row of a list. It changes
 * nothing that is drawn, and cannot stand inside an `svg`.
 */
export function registerSteadyBlocks(): void {
  Handlebars.registerHelper("penanceSteady", function (this: unknown, options: Handlebars.HelperOptions) {
    const { root } = options.data as { root: { [DRAW_BLOCK]?: DrawBlock } };
    const markup = (): string => options.fn(this);
    return root[DRAW_BLOCK]?.(markup) ?? markup();
  });
}

/**
 * What one part of a window is to look like, as elements that load and run nothing. Parsing is the dearest step of a
 * redraw, so a steady block whose markup is the same as last time is not parsed again.
 */
export class Blueprint {
  /** The last drawing's steady blocks, by their markup. */
  readonly #parsed = new Map<string, Node[]>();

  constructor(private readonly template: string) {}

  /** The result is to be read or copied, as the next drawing takes elements out of it. */
  async draw(context: TemplateContext): Promise<HTMLElement> {
    const blocks: { markup: string; known?: Node[] }[] = [];
    let isInBlock = false;
    const drawBlock: DrawBlock = (draw) => {
      if (isInBlock) return draw();
      isInBlock = true;
      const markup = draw();
      isInBlock = false;
      const known = this.#parsed.get(markup);
      // A block can stand in one place only, so its twin is parsed.
      this.#parsed.delete(markup);
      blocks.push({ markup, known });
      return `<template data-steady="${blocks.length - 1}">${known ? "" : markup}</template>`;
    };

    const holder = document.createElement("template");
    holder.innerHTML = await renderTemplateAt(this.template, { ...context, [DRAW_BLOCK]: drawBlock });
    this.#parsed.clear();
    for (const mark of holder.content.querySelectorAll<HTMLTemplateElement>("template[data-steady]")) {
      const block = blocks[Number(mark.dataset.steady)];
      if (!block) continue;
      const nodes = block.known ?? [...mark.content.childNodes];
      this.#parsed.set(block.markup, nodes);
      mark.replaceWith(...nodes);
    }
    return holder.content.firstElementChild as HTMLElement;
  }
}
