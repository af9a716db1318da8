import { getProperty } from "../../../common/objects";
import { clamp, CONST, type ClientDocument } from "../../core";
import { h, type Child } from "../dom";
import type { Token } from "./token";

/** The classes of a part that a display mode shows to this user, or nothing if it hides it. */
function shownBy(mode: number, { isOwner, controlled }: Token): string | undefined {
  const { ALWAYS, OWNER, CONTROL, HOVER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  if (mode === ALWAYS || (mode === OWNER && isOwner) || (mode === CONTROL && controlled)) return "shown";
  return mode === HOVER || (mode === OWNER_HOVER && isOwner) ? "on-hover" : undefined;
}

function bar(token: Token, name: "bar1" | "bar2"): Child {
  const shown = shownBy(token.document.displayBars, token);
  const { value = 0, max } = token.document.getBarAttribute(name) ?? {};
  if (!shown || !max) return undefined;
  return h("div", {
    class: `token-bar ${name} ${shown}`,
    style: `--filled: ${clamp(value / max, 0, 1) * 100}%`,
  });
}

function statuses({ actor }: Token): Child[] {
  const effects = actor?.temporaryEffects ?? [];
  const overlay = effects.findLast((effect) => getProperty(effect, "flags.core.overlay"));
  const picture = ({ name, img }: ClientDocument, classes?: string): HTMLElement =>
    h("img", { src: img, alt: name, class: classes });
  const icons = effects.filter((effect) => effect !== overlay).map((effect) => picture(effect));
  return [overlay && picture(overlay, "token-overlay"), h("div", { class: "token-statuses" }, ...icons)];
}

/** Everything that is drawn on a token. */
export function tokenParts(token: Token): Child[] {
  const { displayName, lockRotation, texture, rotation, elevation } = token.document;
  const nameShown = shownBy(displayName, token);
  const src = texture.src ?? CONST.DEFAULT_TOKEN;
  return [
    h("img", { class: "token-art", src, alt: "", style: `rotate: ${lockRotation ? 0 : rotation}deg` }),
    ...statuses(token),
    bar(token, "bar1"),
    bar(token, "bar2"),
    nameShown && h("span", { class: `token-name ${nameShown}` }, token.name),
    elevation !== 0 &&
      h("span", { class: "token-elevation" }, elevation > 0 ? `+${elevation}` : String(elevation)),
  ];
}
