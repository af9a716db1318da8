import { patchName } from "../../../data/stores/scene-store";
import { plural, t } from "../../../platform/text";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { Lines } from "../../chat/parts";
import { arithmetic } from "../words";

/** What the ground, a push and a Shove do. */
export const BOARD_LINES = {
  painted: ({ hexes, ...patch }) => ({
    icon: "mountain",
    routine: true,
    text: plural("BoardLine.painted", hexes, { name: patchName(patch) }),
  }),
  faded: (patch) => ({ icon: "wind", routine: true, text: t("BoardLine.faded", { name: patchName(patch) }) }),
  terrainActed: ({ terrain, drain }) => ({
    icon: "mountain",
    tone: terrain === "water" ? "plain" : "warn",
    text: t(`Terrain.${terrain}`),
    detail: drain > 0 ? t("BoardLine.drain", { drain }) : undefined,
  }),
  fell: ({ levels }) => ({ icon: "person-falling", tone: "warn", text: plural("BoardLine.fell", levels) }),
  pushed: ({ path }) => ({ icon: "angles-right", text: plural("BoardLine.pushed", path.length) }),
  stopped: ({ by }) => ({ icon: "ban", tone: "warn", text: t(`BoardLine.stopped.${by}`) }),
  hitWall: ({ die, becomes }) => ({
    icon: "trowel-bricks",
    tone: "warn",
    figure: die,
    text: t(`BoardLine.hitWall.${becomes}`),
  }),
  collided: ({ other, ...roll }, reader) => ({
    icon: "arrows-to-dot",
    tone: "warn",
    figure: roll.total,
    text: t("BoardLine.collided", { name: reader.name(other) }),
    detail: arithmetic(roll),
  }),
  shoved: ({ target, own, other, hexes, byHand }, reader) => ({
    icon: "hand",
    tone: hexes > 0 ? "good" : "plain",
    text: t(hexes > 0 ? "BoardLine.shoved" : "BoardLine.shoveFailed", { name: reader.name(target) }),
    detail: [
      t("BoardLine.against", { own: own.total, other: other.total }),
      ...(byHand && hexes > 0 ? [plural("BoardLine.byHand", hexes)] : []),
    ].join(" · "),
  }),
} satisfies Partial<Lines<PenanceEvent>>;
