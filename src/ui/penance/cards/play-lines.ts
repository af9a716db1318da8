import { stepsText } from "../../../data/penance/cards/text";
import { listed, plural, signed, t } from "../../../platform/text";
import { total } from "../../../rules/core/modifiers";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { Line, Lines, Reader } from "../../chat/parts";
import { spelledOut } from "../../common/figures";
import { isAttackCard, withFace } from "./played-card";
import { cardNames } from "./pile-lines";

function on(target: string, reader: Reader): string | undefined {
  return target ? t("PlayLine.on", { name: reader.name(target) }) : undefined;
}

function forTheTable(detail: string, name?: string): Line {
  const text = name ? t("PlayLine.manualFrom", { name }) : t("PlayLine.manual");
  return { icon: "hand-point-right", tone: "warn", text, detail };
}

/** Cards as they are played, and what their steps do. */
export const PLAY_LINES = {
  cardPlayed: ({ actor, card, target, boosted }, reader) =>
    withFace(actor, card, {
      icon: "clone",
      text: t("PlayLine.played", { card: card.name }),
      detail: [isAttackCard(actor, card) ? "" : on(target, reader), boosted && t("PlayCard.boosted")]
        .filter(Boolean)
        .join(" · "),
    }),
  deedDone: ({ deed, target }, reader) => ({
    icon: "wand-sparkles",
    text: t(`Source.${deed}`),
    detail: on(target, reader),
  }),
  reacted: ({ actor, card, prevented, covered, redirected }, reader) =>
    withFace(actor, card, {
      icon: "shield-halved",
      tone: "good",
      text: t("PlayLine.reacted", { card: card.name }),
      detail: [
        ...(covered
          ? [t(redirected ? "PlayLine.takesOver" : "PlayLine.covers", { name: reader.name(covered) })]
          : []),
        ...(prevented > 0 ? [t("PlayLine.prevented", { amount: prevented })] : []),
      ].join(" "),
    }),
  hitSoftened: ({ parts }) => ({
    icon: "shield-halved",
    tone: "good",
    figure: -total(parts),
    text: t("PlayLine.softened"),
    detail: spelledOut(parts),
  }),
  triggered: ({ source, name }) => ({ icon: "gears", routine: true, text: name || t(`Source.${source}`) }),
  triggersStopped: () => ({ icon: "ban", tone: "warn", text: t("PlayLine.stopped") }),
  spChanged: ({ actor, amount, sp }, reader) => ({
    icon: "bolt",
    figure: signed(amount),
    text: t("Vital.sp"),
    detail: reader.knows(actor) ? t("Line.now", { value: sp }) : undefined,
  }),
  freeMove: ({ hexes, teleport }) => ({
    icon: "shoe-prints",
    text: plural(teleport ? "PlayLine.teleport" : "PlayLine.freeMove", hexes),
  }),
  freeTurn: ({ sides }) => ({ icon: "rotate-right", text: plural("PlayLine.freeTurn", sides) }),
  pushOwed: ({ hexes, pull, by }, reader) => ({
    icon: "arrows-left-right",
    tone: "warn",
    text: plural(pull ? "PlayLine.pulled" : "PlayLine.pushed", hexes, { name: reader.name(by) }),
    detail: t("PlayLine.moveToken"),
  }),
  manualStep: ({ text, name }) => forTheTable(text, name),
  terrainUnknown: ({ steps, name }) => forTheTable(stepsText(steps), name),
  cardsFetched: ({ cards }) => ({
    icon: "hand",
    text: plural("PlayLine.fetched", cards.length),
    detail: cardNames(cards),
  }),
  blanksPurged: ({ count }) => ({ icon: "broom", text: plural("PlayLine.purged", count) }),
  recoveryBarred: () => ({ icon: "ban", tone: "warn", text: t("PlayLine.barred") }),
  seedsSprouted: ({ plant }) => ({
    icon: "seedling",
    tone: "warn",
    text: t(`PlayLine.sprouted.${plant}`),
    detail: t("PlayLine.placePlant"),
  }),
  blocksRerolled: ({ by, faces, amount }, reader) => ({
    icon: "biohazard",
    tone: "void",
    text: t("PlayLine.rerolled", { name: reader.name(by) }),
    detail: t("PlayLine.nowDeals", { faces: listed(faces.map(String)), amount }),
  }),
} satisfies Partial<Lines<PenanceEvent>>;
