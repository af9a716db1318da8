import { patchName } from "../../../data/stores/scene-store";
import { plural, signed, t } from "../../../platform/text";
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
  pushed: ({ path, pulled }) => ({
    icon: pulled ? "angles-left" : "angles-right",
    text: plural(pulled ? "BoardLine.pulled" : "BoardLine.pushed", path.length),
  }),
  zoneMade: ({ terrain, name, hexes, rounds, byHand }) => ({
    icon: "draw-polygon",
    tone: byHand ? "warn" : "plain",
    text: plural("BoardLine.painted", hexes, { name: terrain ? t(`Terrain.${terrain}`) : name }),
    detail: [rounds && plural("BoardLine.lasts", rounds), byHand && t("BoardLine.markIt")]
      .filter(Boolean)
      .join(" "),
  }),
  planted: ({ amount, hexes, seeds }) => ({
    icon: "seedling",
    figure: signed(amount),
    text: plural("BoardLine.planted", hexes),
    detail: hexes === 1 ? t("Line.now", { value: seeds }) : undefined,
  }),
  seedsGathered: () => ({ icon: "seedling", routine: true, text: t("BoardLine.gathered") }),
  conjured: ({ unit, hex }) => ({
    icon: "ghost",
    tone: hex ? "void" : "warn",
    text: t("BoardLine.conjured", { name: t(`Summon.${unit}`) }),
    detail: hex ? undefined : t("BoardLine.placeIt"),
  }),
  summonFailed: ({ unit, why }) => ({
    icon: "ban",
    tone: "warn",
    text: t(`BoardLine.summonFailed.${why}`, { name: t(`Summon.${unit}`) }),
  }),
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
