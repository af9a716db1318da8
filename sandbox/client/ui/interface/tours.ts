import { Collection, game } from "../../core";
import { button, h, parseHTML } from "../dom";

interface Step {
  id: string;
  title: string;
  /** Markup, once it is localized. */
  content: string;
  selector?: string;
}

interface TourConfig {
  title: string;
  description?: string;
  restricted?: boolean;
  display?: boolean;
  steps: Step[];
}

/** Guided steps, each beside the element that it is about. Progress is not saved here. */
export class Tour {
  static activeTour: Tour | null = null;
  stepIndex = -1;
  #shown: HTMLElement[] = [];

  constructor(readonly config: TourConfig) {}

  get title(): string {
    return game.i18n.localize(this.config.title);
  }

  get currentStep(): Step | null {
    return this.config.steps[this.stepIndex] ?? null;
  }

  get canStart(): boolean {
    return this.config.steps.length > 0;
  }

  async start(): Promise<void> {
    Tour.activeTour?.exit();
    await this.progress(0);
  }

  exit(): void {
    for (const element of this.#shown) element.remove();
    Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    this.exit();
    this.stepIndex = index;
    const step = this.currentStep;
    if (!step) return;
    Tour.activeTour = this;
    await this._preStep();
    this.#show(step);
  }

  _preStep(): Promise<void> {
    return Promise.resolve();
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  #show({ title, content, selector }: Step): void {
    const target = selector ? this._getTargetElement(selector) : document.body;
    if (!target) throw new Error(`A step of the tour "${this.title}" finds no ${selector}.`);
    const { left, top, width, height } = target.getBoundingClientRect();
    const name = game.i18n.localize(title);
    this.#shown = [
      h("div", {
        class: "tour-fadeout",
        style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
      }),
      h(
        "aside",
        { class: "tour", "aria-label": name },
        h("h3", {}, name),
        h("p", {}, parseHTML(game.i18n.localize(content))),
        button(this.exit.bind(this), {}, "Exit"),
        button(() => this.progress(this.stepIndex + 1), {}, "Next"),
      ),
    ];
    document.body.append(...this.#shown);
  }
}

class ToursCollection extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    const key = `${namespace}.${id}`;
    if (this.has(key)) throw new Error(`The tour ${key} is already registered.`);
    this.set(key, tour);
  }
}

export const tours = new ToursCollection();

/** Foundry's Tour Management. */
export function tourList(): HTMLElement | false {
  const listed = tours.filter(
    ({ config }) => config.display === true && (!config.restricted || game.user.isGM),
  );
  const buttons = listed.map((tour) => button(() => tour.canStart && tour.start(), {}, tour.title));
  return buttons.length > 0 && h("fieldset", {}, h("legend", {}, "Tours"), ...buttons);
}
