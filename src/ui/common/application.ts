import {
  ActorSheetBase,
  extend,
  ItemSheetBase,
  plainPartsOf,
  WindowBase,
  type RenderOptions,
} from "../../platform/applications";
import { leftClearOfSidebar } from "../../platform/docks";
import { Blueprint } from "./blueprint";
import { keepKeys } from "./keys";
import { morphParts } from "./morph";
import { stepNumber } from "./number-fields";
import { closingIfOrphaned } from "./orphans";
import { saving } from "./saving";

/** What all of our windows and sheets do: they open clear of the chat, are redrawn in place, and keep the keyboard to themselves. */
function inPlace(Base: typeof WindowBase): typeof WindowBase {
  return class PenanceApplication extends Base {
    readonly #blueprints = new Map<string, Blueprint>();

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      const { isFirstRender, position } = options;
      if (isFirstRender && typeof position?.width === "number")
        position.left ??= leftClearOfSidebar(position.width);
    }

    protected override async _renderHTML(
      context: object,
      options: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      // A module that changes how a window is drawn gets Foundry's own way, and all that it promises.
      const plain = plainPartsOf(this, PenanceApplication);
      if (!plain) return await super._renderHTML(context, options);
      const parts: Record<string, HTMLElement> = {};
      for (const [id, { template }] of Object.entries(plain)) {
        if (!options.parts?.includes(id)) continue;
        const blueprint = this.#blueprints.get(id) ?? new Blueprint(template);
        this.#blueprints.set(id, blueprint);
        parts[id] = await blueprint.draw(context);
        parts[id].dataset.applicationPart = id;
      }
      return parts;
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ): void {
      super._replaceHTML(morphParts(parts, content), content, options);
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("keydown", keepKeys);
      this.element.addEventListener("keydown", stepNumber);
      if (this.hasFrame) this.element.addEventListener("toggle", this.#keepOnScreen.bind(this), true);
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      this.#blueprints.clear();
    }

    /** An opened fold makes a window grow downwards, and Foundry fits it to the screen only as it is placed. */
    #keepOnScreen(): void {
      if (this.rendered) this.setPosition({});
    }
  };
}

function sheetFrom<Sheet>(Base: Sheet): Sheet {
  return extend(extend(extend(Base, inPlace), saving), closingIfOrphaned);
}

export const InPlaceWindow = inPlace(WindowBase);
export const InPlaceActorSheet = sheetFrom(ActorSheetBase);
export const InPlaceItemSheet = sheetFrom(ItemSheetBase);
