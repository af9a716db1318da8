import { game, Hooks, type Actor } from "../../core";
import { acceptDrops, closest, h, trackPointer, type Point } from "../dom";
import { notifications } from "../interface/notifications";
import { controls } from "../interface/scene-controls";
import { droppedDocument, getDragEventData, importToWorld } from "../text/drag-data";
import { board, sceneElement, viewport } from "./board";
import { hud } from "./hud";
import type { Token } from "./token";
import { tokens } from "./token-layer";
import { pixels } from "./viewport";

const FINE_TURN = 15;
const ZOOM_STEP = 1.1;

const tokenAt = (event: Event): Token | undefined => tokens.get(closest(event, ".token")?.dataset.tokenId);
const sideAngle = (): number => (game.scenes.viewed?.grid.isHexagonal ? 60 : 45);

function snapped(point: Point): Point {
  return game.scenes.viewed?.grid.getCenterPoint(point) ?? point;
}

function toggleTarget(token: Token, { shiftKey }: { shiftKey: boolean }): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

/** The top left corner of a token that is dropped so far from where it stands. */
function landing({ center, w, h: height }: Token, shift: Point): Point {
  const { x, y } = snapped({ x: center.x + shift.x, y: center.y + shift.y });
  return { x: Math.round(x - w / 2), y: Math.round(y - height / 2) };
}

const ruler = h("div", { class: "ruler", "aria-hidden": "true" });

function showRuler(token: Token, shift: Point): void {
  const { distance = 0, cost = 0 } =
    token.measureMovementPath([{ x: token.x, y: token.y }, landing(token, shift)]) ?? {};
  const rounded = (figure: number): number => Math.round(figure * 100) / 100;
  const length = `${rounded(distance)} ${game.scenes.viewed?.grid.units ?? ""}`;
  ruler.textContent = cost === distance ? length : `${length}, cost ${rounded(cost)}`;
  const { x, y } = token.center;
  Object.assign(sceneElement.appendChild(ruler).style, { left: `${x + shift.x}px`, top: `${y + shift.y}px` });
}

async function drop(token: Token, shift: Point): Promise<void> {
  try {
    await token.document.move({ ...landing(token, shift) }, { method: "dragging" });
  } finally {
    token.refresh();
  }
}

function pressToken(token: Token, press: PointerEvent): void {
  if (controls.activeTool === "target") toggleTarget(token, press);
  else if (press.shiftKey && token.controlled) token.release();
  else if (token.isOwner) {
    token.control({ releaseOthers: !press.shiftKey && !token.controlled });
    let shift = { x: 0, y: 0 };
    const onMove = ({ x, y }: Point): void => {
      shift = { x: x / viewport.zoom, y: y / viewport.zoom };
      for (const { element } of tokens.controlled) element.style.translate = `${shift.x}px ${shift.y}px`;
      showRuler(token, shift);
    };
    trackPointer(press, onMove, (dragged) => {
      ruler.remove();
      if (dragged) for (const moved of tokens.controlled) void drop(moved, shift);
      else if (!press.shiftKey) tokens.releaseAll(token);
    });
  }
}

function marquee(press: PointerEvent): void {
  const from = viewport.toScene(press);
  const outline = h("div", { class: "marquee" });
  let inside: Token[] = [];
  const onMove = (_shift: Point, event: PointerEvent): void => {
    const to = viewport.toScene(event);
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    const area = new DOMRect(x, y, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    Object.assign(sceneElement.appendChild(outline).style, pixels(area));
    inside = tokens.placeables.filter(
      ({ center }) => center.x > x && center.x < area.right && center.y > y && center.y < area.bottom,
    );
  };
  trackPointer(press, onMove, () => {
    outline.remove();
    if (!press.shiftKey) tokens.releaseAll();
    for (const token of inside) token.control({ releaseOthers: false });
  });
}

function onPress(press: PointerEvent): void {
  if (closest(press, "#token-hud")) return;
  const token = tokenAt(press);
  if (press.button === 0) {
    void hud.close();
    if (token) pressToken(token, press);
    else marquee(press);
  } else if (!token) {
    const { origin } = viewport;
    trackPointer(press, ({ x, y }) => {
      viewport.panTo({ x: origin.x + x, y: origin.y + y });
    });
  }
}

function onContextMenu(event: MouseEvent): void {
  event.preventDefault();
  const token = tokenAt(event);
  if (!token?.isOwner) return;
  token.control({ releaseOthers: !token.controlled && !event.shiftKey });
  void (hud.rendered && hud.object === token ? hud.close() : hud.bind(token));
}

/** Turns the selected tokens. The wheel, like Foundry's, lands on a multiple of its step. */
function turn(degrees: number, { snap = false } = {}): void {
  const updates = tokens.controlled.map(({ id, document }) => {
    const turned = document.rotation + degrees;
    return { _id: id, rotation: ((snap ? Math.round(turned / degrees) * degrees : turned) + 360) % 360 };
  });
  if (updates.length > 0) void game.scenes.viewed?.updateEmbeddedDocuments("Token", updates);
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const direction = Math.sign(event.deltaY || event.deltaX);
  if (direction === 0) return;
  if (event.shiftKey || event.ctrlKey)
    turn(direction * (event.shiftKey ? sideAngle() : FINE_TURN), { snap: true });
  else viewport.zoomBy(ZOOM_STEP ** -direction, viewport.toScene(event));
}

async function placeActor(event: DragEvent): Promise<void> {
  const data = getDragEventData(event);
  const scene = game.scenes.viewed;
  if (!scene || data.type !== "Actor") return;
  if (!game.user.isGM) {
    notifications.warn("You do not have permission to create tokens.");
    return;
  }
  const { x, y } = snapped(viewport.toScene(event));
  const dropped = await droppedDocument(data);
  const actor = (dropped?.pack ? await importToWorld(dropped) : dropped) as Actor | null | undefined;
  const corner = { x: Math.round(x - scene.grid.sizeX / 2), y: Math.round(y - scene.grid.sizeY / 2) };
  const token = await actor?.getTokenDocument(corner);
  if (token) await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function onMapKey(event: KeyboardEvent): void {
  const focused = tokenAt(event);
  const pointed = tokens.hover ?? focused;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === "KeyT" && pointed) toggleTarget(pointed, event);
  else if (event.key === "]") turn(sideAngle());
  else if (event.key === "[") turn(-sideAngle());
  else if (event.key === " ") focused?.control({ releaseOthers: !event.shiftKey });
  else if (event.key === "Enter") focused?.actor?.sheet?.render(true);
  else if (event.key === "Delete" && game.user.isGM && tokens.selection.size > 0) {
    void game.scenes.viewed?.deleteEmbeddedDocuments(
      "Token",
      tokens.controlled.map(({ id }) => id),
    );
  }
}

export function activateMap(): void {
  board.addEventListener("pointerdown", onPress);
  board.addEventListener("contextmenu", onContextMenu);
  board.addEventListener("wheel", onWheel, { passive: false });
  board.addEventListener("pointerover", (event) => (tokens.hover = tokenAt(event) ?? null));
  board.addEventListener("pointerleave", () => (tokens.hover = null));
  board.addEventListener("dblclick", (event) => tokenAt(event)?.actor?.sheet?.render(true));
  board.addEventListener("mousedown", (event) => {
    const token = tokenAt(event);
    if (token && event.button === 2 && event.detail === 2) toggleTarget(token, event);
  });
  acceptDrops(board, placeActor);
  viewport.addEventListener("change", hud.follow.bind(hud));
  Hooks.on("refreshToken", (token: Token) => {
    if (token === hud.object) void hud.render();
  });
  Hooks.on("controlToken", (token: Token, controlled: boolean) => {
    if (!controlled && token === hud.object) void hud.close();
  });
}
