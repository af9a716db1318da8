import { game, Hooks, measureMovement, type Actor, type TokenDocument } from "../../core";
import { h, oncePerFrame, present, svg, type Point } from "../dom";
import { sceneElement } from "./board";
import type { Graphics } from "./graphics";
import { tokenParts } from "./token-parts";
import { tokens } from "./token-layer";
import { pixels } from "./viewport";

/** The sandbox redraws a token whole, so every one of Foundry's render flags is set. */
const REFRESHED = Object.fromEntries(
  ["Position", "Rotation", "Size", "Shape", "State", "Visibility", "Bars", "Effects"].map((part) => [
    `refresh${part}`,
    true,
  ]),
);

/** A token on the map. */
export class Token {
  readonly element: HTMLElement;
  readonly children: Graphics[] = [];
  destroyed = false;
  readonly #drawings = svg("svg", { class: "token-drawings", "aria-hidden": "true" });

  constructor(readonly document: TokenDocument) {
    this.element = h("div", { class: "token", role: "button", tabindex: 0, "data-token-id": document.id });
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  measureMovementPath(waypoints: Point[]): ReturnType<typeof measureMovement> | undefined {
    const { parent } = this.document;
    return parent ? measureMovement(this.document, parent, waypoints) : undefined;
  }

  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get controlled(): boolean {
    return tokens.selection.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) tokens.releaseAll(this);
    if (!this.controlled && this.isOwner && this.isVisible) {
      tokens.selection.add(this);
      this.refresh();
      Hooks.callAll("controlToken", this, true);
    }
    return this.controlled;
  }

  release(): boolean {
    if (tokens.selection.delete(this)) {
      this.refresh();
      Hooks.callAll("controlToken", this, false);
    }
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? tokens.placeables.filter((token) => token !== this) : [];
    for (const other of others) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    this.refresh();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  addChild(child: Graphics): Graphics {
    this.children.push(child);
    this.#drawings.append(child.element);
    return child;
  }

  draw(): void {
    tokens.byId.set(this.id, this);
    Hooks.callAll("drawToken", this);
    this.#paint();
  }

  /** As in Foundry, the token is redrawn on the next frame, not at once. */
  readonly refresh = oncePerFrame(() => {
    if (!this.destroyed) this.#paint();
  });

  #paint(): void {
    const { element, x, y, w: width, h: height } = this;
    if (!this.isVisible) this.#withdraw();
    else if (!element.isConnected) sceneElement.append(element);
    Object.assign(element.style, pixels({ x, y, width, height }), { translate: "" });
    element.ariaLabel = this.name;
    element.ariaPressed = String(this.controlled);
    element.classList.toggle("controlled", this.controlled);
    element.classList.toggle("targeted", this.isTargeted);
    element.classList.toggle("concealed", this.document.hidden);
    element.replaceChildren(...present(tokenParts(this)), this.#drawings);
    Hooks.callAll("refreshToken", this, REFRESHED);
  }

  #withdraw(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    this.element.remove();
    if (tokens.hover === this) tokens.hover = null;
  }

  destroy(): void {
    this.#withdraw();
    Hooks.callAll("destroyToken", this);
    for (const child of this.children) child.destroy();
    tokens.byId.delete(this.id);
    this.destroyed = true;
  }
}
