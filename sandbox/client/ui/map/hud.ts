import { CONFIG, game, type Actor, type StatusEffect, type TokenDocument } from "../../core";
import { button, h, iconButton, oncePerFrame, type Child } from "../dom";
import { Fixture } from "../interface/fixture";
import { parseBarInput } from "./bar-input";
import { board, viewport } from "./board";
import type { Token } from "./token";
import { tokens } from "./token-layer";
import { pixels } from "./viewport";

function control(label: string, name: string, pressed: boolean, onClick: () => unknown): HTMLElement {
  return iconButton(label, name, onClick, {
    class: "control-icon sandbox-control",
    "aria-pressed": String(pressed),
  });
}

function field(name: string, label: string, value: number, onChange: (text: string) => unknown): HTMLElement {
  const input = h("input", { type: "text", name, value, "aria-label": label });
  input.addEventListener("focus", input.select.bind(input));
  input.addEventListener("change", () => {
    const text = input.value;
    input.value = input.defaultValue;
    input.blur();
    onChange(text);
  });
  return h("div", { class: `attribute ${name}` }, input);
}

function barField(document: TokenDocument, name: "bar1" | "bar2"): HTMLElement {
  const bar = document.getBarAttribute(name);
  if (!bar) return h("div");
  const element = field(name, `Bar ${name.slice(-1)}: ${bar.attribute}`, bar.value, (text) => {
    const { value, isDelta } = parseBarInput(text, bar.max);
    return document.actor?.modifyTokenAttribute(bar.attribute, value, isDelta, bar.type === "bar");
  });
  element.querySelector("input")?.toggleAttribute("disabled", !bar.editable);
  return element;
}

function statusPalette(actor: Actor): HTMLElement {
  const offered = ({ hud }: StatusEffect): boolean =>
    typeof hud === "object" ? (hud.actorTypes?.includes(actor.type) ?? true) : hud !== false;
  const buttons = CONFIG.statusEffects.filter(offered).map(({ id, name, img }) => {
    const attributes = {
      class: "icon effect-control sandbox-control",
      "data-status-id": id,
      "data-tooltip": true,
      "aria-label": game.i18n.localize(name),
      "aria-pressed": String(actor.statuses.has(id)),
    };
    const element = button(() => actor.toggleStatusEffect(id), attributes, h("img", { src: img, alt: "" }));
    element.addEventListener("contextmenu", () => void actor.toggleStatusEffect(id, { overlay: true }));
    return element;
  });
  return h("div", { class: "plate status-effects" }, ...buttons);
}

/** One at a time, so that only the first starts an encounter. */
async function toggleCombat(active: boolean): Promise<void> {
  for (const { document } of tokens.controlled) await document.toggleCombatant({ active });
}

class TokenHUD extends Fixture {
  static override DEFAULT_OPTIONS = { id: "token-hud", tag: "form", classes: ["placeable-hud"] };

  object: Token | undefined;
  #paletteOpen = false;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }

  get actor(): Actor | null | undefined {
    return this.object?.actor;
  }

  readonly refresh = oncePerFrame(() => void this.render());

  bind(token: Token): Promise<this> {
    this.object = token;
    this.#paletteOpen = false;
    return this.render(true);
  }

  draw(): Child[] {
    const token = this.object;
    if (!token) return [];
    const { document, actor } = token;
    const raise = (text: string): unknown => {
      const { value, isDelta } = parseBarInput(text);
      return (
        Number.isFinite(value) && document.update({ elevation: value + (isDelta ? document.elevation : 0) })
      );
    };
    const togglePalette = (): unknown => {
      this.#paletteOpen = !this.#paletteOpen;
      return this.render();
    };
    const toggleTarget = (): void => {
      token.setTarget(!token.isTargeted, { releaseOthers: false });
    };
    const hide = (): unknown => document.update({ hidden: !document.hidden });
    return [
      h("div", { class: "col left" }, field("elevation", "Elevation", document.elevation, raise)),
      h("div", { class: "col middle" }, barField(document, "bar2"), barField(document, "bar1")),
      h(
        "div",
        { class: "col right" },
        game.user.isGM && control("Toggle Visibility", "user-secret", document.hidden, hide),
        actor && control("Assign Status Effects", "certificate", this.#paletteOpen, togglePalette),
        control("Toggle Target State", "bullseye", token.isTargeted, toggleTarget),
        control("Toggle Combat State", "shield-halved", document.inCombat, () =>
          toggleCombat(!document.inCombat),
        ),
      ),
      this.#paletteOpen && actor && statusPalette(actor),
    ];
  }

  override _insertElement(element: HTMLElement): void {
    element.ariaLabel = "Token HUD";
    board.append(element);
  }

  override _onRender(): void {
    this.follow();
  }

  /** Keeps the HUD over its token, at the same size at any zoom. */
  follow(): void {
    if (!this.element || !this.object) return;
    const { center, w, h: height, id } = this.object;
    const { zoom } = viewport;
    this.element.dataset.objectId = id;
    Object.assign(
      this.element.style,
      pixels({ ...viewport.toBoard(center), width: w * zoom, height: height * zoom }),
    );
  }
}

export const hud = new TokenHUD();
