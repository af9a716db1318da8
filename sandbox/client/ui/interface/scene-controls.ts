import { game, Hooks } from "../../core";
import type { RenderOptions } from "../applications/options";
import { iconButton, type Child } from "../dom";
import { Fixture } from "./fixture";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  button?: boolean;
  visible?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

/** The token layer's tools. They are gathered once, and again only on `render({ reset: true })`. */
export class SceneControls extends Fixture {
  static override DEFAULT_OPTIONS = { id: "scene-controls", classes: ["plate"] };

  #tools: Tool[] = [];
  #active = "select";

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender && !options.reset) return;
    const tools: Record<string, Tool> = {
      select: { name: "select", title: "Select Tokens", icon: "expand", order: 1 },
      target: { name: "target", title: "Select Targets", icon: "bullseye", order: 2 },
    };
    const controls = { tokens: { name: "tokens", tools } };
    Hooks.callAll("getSceneControlButtons", controls);
    this.#tools = Object.values(controls.tokens.tools)
      .filter(({ visible }) => visible !== false)
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  }

  get activeTool(): string {
    return this.#active;
  }

  draw(): Child[] {
    return this.#tools.map((tool) => {
      const press = (event: Event): void => {
        if (!tool.button) this.#active = tool.name;
        tool.onChange?.(event, true);
        void this.render();
      };
      return iconButton(game.i18n.localize(tool.title), tool.icon, press, {
        class: "icon sandbox-control",
        "data-tool": tool.name,
        "aria-pressed": !tool.button && String(tool.name === this.#active),
      });
    });
  }
}

export const controls = new SceneControls();
