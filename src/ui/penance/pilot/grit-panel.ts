import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { WOUND_ART } from "../../../data/art";
import { pilotPiece } from "../../../data/penance/pieces";
import type { PilotActor } from "../../../data/penance/pilot/links";
import { penanceOptions } from "../../../data/settings";
import { plural, publicText, signed, t } from "../../../platform/text";
import { isDead } from "../../../rules/penance/crew";
import { grit, gritParts, nextRank } from "../../../rules/penance/pilot/grit";
import { takesDecay } from "../../../rules/penance/pilot/pilot-damage";
import { MAX_GRIT } from "../../../rules/penance/pilot/pilot-tables";
import { faceUpCards } from "../../../rules/penance/pilot/wound-effects";
import { WOUND_CARDS, WOUND_KINDS, type WoundCard } from "../../../rules/penance/pilot/wound-tables";
import type { Pilot, Wound } from "../../../rules/penance/state";
import { around, type Click } from "../../common/clicks";
import { pips, sourceOf, type Forecast, type Pip } from "../../common/figures";
import { onPilot } from "../clicks";
import { rankName, woundEffect, woundName } from "../words";
import { GritDialog } from "./grit-dialog";
import { gritRoll } from "./grit-odds";
import { owedGrit, rollOwedOrFresh } from "./roll-grit";

export interface GritRank {
  value: number;
  rank: string;
  pips: Pip[];
}

/** For the `grit-rank` partial. */
export function gritRank(pilot: Pilot): GritRank {
  const value = grit(pilot, penanceOptions());
  return { value, rank: rankName(value), pips: pips(value, MAX_GRIT) };
}

export interface GritPanel extends GritRank {
  pilot: string;
  sources: { label: string; value: string }[];
  next: string;
  roll: Forecast | null;
  dead: boolean;
  decay: { value: number } | null;
  mayRoll: boolean;
  isGM: boolean;
  faceUp: string;
  cards: WoundCardView[];
  lasting: WoundCardView[];
}

/** For the `grit-panel` partial, which the pilot's sheet and the casket's share. */
export function gritPanel(actor: PilotActor): GritPanel {
  const pilot = pilotPiece(actor);
  const lasting = pilot.wounds.filter(({ state }) => state === "lasting");
  return {
    pilot: actor.uuid,
    ...gritRank(pilot),
    sources: gritParts(pilot, penanceOptions()).map((part) => ({
      label: sourceOf(part),
      value: signed(part.value),
    })),
    next: wayUp(pilot),
    roll: gritRoll(pilot),
    dead: isDead(pilot),
    decay: takesDecay(pilot) ? { value: pilot.decay } : null,
    mayRoll: actor.isOwner && !isDead(pilot),
    isGM: game.user.isGM,
    faceUp: [
      t("Grit.faceUp", { count: faceUpCards(pilot).length, of: WOUND_CARDS.length }),
      lasting.length > 0 && plural("Grit.lastingCount", lasting.length),
    ]
      .filter(Boolean)
      .join(", "),
    cards: WOUND_CARDS.map((card) =>
      woundCardView(
        card,
        pilot.wounds.find((wound) => wound.card === card && wound.state !== "lasting"),
      ),
    ),
    lasting: lasting.map((wound) => woundCardView(wound.card, wound)),
  };
}

interface WoundCardView {
  card: WoundCard;
  kind: string;
  wound?: string;
  name: string;
  img: string;
  label: string;
  effect: string;
  description?: string;
}

export function woundCardView(card: WoundCard, wound?: Wound): WoundCardView {
  const kind = WOUND_KINDS[card];
  return {
    card,
    kind,
    wound: wound?.id,
    name: wound?.custom?.name ?? woundName(card),
    img: wound?.custom?.img ?? WOUND_ART[card],
    description: wound?.custom && publicText(wound.custom.description),
    label: t(wound?.state === "toughed" ? "WoundState.toughed" : `WoundKind.${kind}`),
    effect: woundEffect(wound ?? { card, state: "open", fingers: [] }),
  };
}

export function wayUp(pilot: Pilot): string {
  const { missions, severeInjuries } = nextRank(pilot, penanceOptions());
  const ways = [
    missions !== null && plural("Grit.moreMissions", missions),
    severeInjuries !== null && !takesDecay(pilot) && plural("Grit.moreInjuries", severeInjuries),
  ].filter((way) => way !== false);
  if (ways.length === 0) return t("Grit.highest");
  return t("Grit.nextRank", { ways: game.i18n.getListFormatter({ type: "disjunction" }).format(ways) });
}

export const GRIT_CLICKS: Record<string, Click> = {
  rollGrit: onPilot((pilot, _target, { shiftKey }) =>
    shiftKey ? new GritDialog(pilot, owedGrit(pilot)).open() : attempt(() => rollOwedOrFresh(pilot)),
  ),
  giveWound: onPilot((pilot, target) => {
    const card = WOUND_CARDS.find((one) => one === around(target, "card"));
    return card && attempt(() => api.giveWound(pilot, card));
  }),
  removeWound: onPilot((pilot, target) => attempt(() => api.removeWound(pilot, around(target, "wound")))),
};
