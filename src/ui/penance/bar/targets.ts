import { nameOnMap } from "../../../data/appearance";
import { hexesBetween, isWithPlayers } from "../../../data/map";
import { holdsDeck } from "../../../data/penance/cards/decks";
import { isUnit, isWrecked } from "../../../data/world";
import { plural, t } from "../../../platform/text";
import { poseOf } from "../../../platform/tokens";
import { around } from "../../common/clicks";
import type { Placeable } from "../../common/selection";
import { viewsOf } from "../../parts";
import { shove, shoveView, type ShoveView } from "../board/shove-controls";
import { targetedUnits } from "../combat/attack-targets";
import { isSecret } from "./party";
import type { BarRow } from "./subject";

/** As many as fit in one line. Any other token is targeted on the map. */
const MOST_OFFERED = 4;

interface TargetsView {
  targets: { uuid: string; name: string; label: string; hexes: number; img: string; targeted: boolean }[];
  /** The one target that Tab stops at, so that the attacks are the next stop. The arrows reach the rest. */
  tabStop: string;
  shove: ShoveView | null;
  /** The targeted casket, if it has piles to look through. */
  piles: { uuid: string; label: string } | null;
}

/** The nearest foes in sight, and whoever is targeted, so that choosing one is a click or a key. */
export const TARGETS_ROW: BarRow = {
  partial: "penance/bar/targets",

  view(subject): TargetsView | null {
    const { token: own } = subject;
    if (!own || own.parent !== canvas.scene) return null;
    const targeted = targetedUnits(subject)
      .flatMap(({ token }) => token ?? [])
      .slice(0, MOST_OFFERED);
    const nearest = foesOf(own).filter((token) => !targeted.includes(token));
    const offered = byDistance(own, [...targeted, ...nearest].slice(0, MOST_OFFERED));
    const targets = offered.flatMap((token) => {
      if (!token.actor) return [];
      const name = nameOnMap(token.actor, token);
      const hexes = hexesBetween(own, token) ?? 0;
      const label = plural("Attack.away", hexes, { name });
      return {
        uuid: token.uuid,
        name,
        label,
        hexes,
        img: token.texture.src ?? "",
        targeted: targeted.includes(token),
      };
    });
    const holder = targeted.find(({ actor }) => holdsDeck(actor) && viewsOf("cards"));
    const piles = holder?.actor
      ? { uuid: holder.actor.uuid, label: t("Pile.title", { name: nameOnMap(holder.actor, holder) }) }
      : null;
    const first = targets.find((one) => one.targeted) ?? targets[0];
    return first ? { targets, tabStop: first.uuid, piles, shove: shoveView(subject) } : null;
  },

  clicks: {
    shove,
    pickTarget(target) {
      const token = canvas.tokens?.placeables.find(({ document }) => document.uuid === around(target, "key"));
      token?.setTarget(true, { releaseOthers: true });
      return null;
    },
  },
};

/** A GM plays both sides. One side's last target must not be a click away from being struck by its own. */
export function dropFriendlyTargets(
  last: TokenDocument.Implementation,
  next: TokenDocument.Implementation,
): void {
  const side = isWithPlayers(next);
  if (isWithPlayers(last) === side) return;
  for (const target of [...game.user.targets])
    if (isWithPlayers(target.document) === side) target.setTarget(false, { releaseOthers: false });
}

function foesOf(own: TokenDocument.Implementation): TokenDocument.Implementation[] {
  const side = isWithPlayers(own);
  const isFoe = ({ document: token, isVisible }: Placeable): boolean =>
    isVisible &&
    !isSecret(token) &&
    isUnit(token.actor) &&
    !isWrecked(token.actor) &&
    isWithPlayers(token) !== side;
  return byDistance(
    own,
    (canvas.tokens?.placeables ?? []).filter(isFoe).map(({ document }) => document),
  );
}

/** As the crow flies, which is cheap enough for a crowded map. */
function byDistance(
  from: TokenDocument.Implementation,
  tokens: TokenDocument.Implementation[],
): TokenDocument.Implementation[] {
  const { x, y } = poseOf(from);
  const away = (token: TokenDocument.Implementation): number =>
    Math.hypot(poseOf(token).x - x, poseOf(token).y - y);
  return tokens.sort((a, b) => away(a) - away(b) || a.uuid.localeCompare(b.uuid, "en"));
}
