import { attempt } from "../../../actions/attempt";
import { activate } from "../../../api/penance/units";
import { traitsText } from "../../../data/penance/cards/text";
import { supportPiece } from "../../../data/penance/pieces";
import { readBehaviour } from "../../../data/penance/units/behaviour";
import { behaviourText } from "../../../data/penance/units/text";
import { t } from "../../../platform/text";
import type { Support } from "../../../rules/penance/state";
import { UNIT_RANKS } from "../../../rules/penance/units/behaviour";
import { deckOf, liveCards } from "../../../rules/penance/units/behaviour-deck";
import { around, type Click } from "../../common/clicks";
import { options, type Choices } from "../../common/figures";
import { targetedUnits } from "../combat/attack-targets";

type SupportActor = Actor.OfType<"support">;

export interface BehaviourPanel {
  ranks: Choices;
  rank: string;
  byHand: boolean;
  isGM: boolean;
  canPlay: boolean;
  summary: string;
  /** What always holds, a sentence each. */
  nature: string[];
  cards: { name: string; terms: string; text: string; isOut: boolean }[];
}

export function behaviourPanel(actor: SupportActor): BehaviourPanel {
  const unit = supportPiece(actor);
  const { behaviour, conduct } = unit;
  const live = liveCards(unit);
  return {
    ranks: { "": t("Behaviour.rank.none"), ...options(UNIT_RANKS, "Behaviour.rank") },
    rank: behaviour.rank ?? "",
    byHand: unit.byHand,
    isGM: game.user.isGM,
    canPlay: game.user.isGM && !actor.pack,
    summary: readBehaviour(actor.system.behaviour) ? summaryOf(unit) : t("Behaviour.unreadable"),
    nature: natureOf(unit),
    cards: behaviour.cards.map((card) => {
      const count =
        card.phase > conduct.phase ? card.copies : live.filter((name) => name === card.name).length;
      const terms = [
        t("Behaviour.copies", { count }),
        !behaviour.deckIsHp && t(`Behaviour.priority.${card.priority}`),
        card.phase > 1 && behaviour.phases[card.phase - 2]?.name,
      ];
      return {
        name: card.name,
        terms: terms.filter(Boolean).join(" · "),
        text: behaviourText(card),
        isOut: !live.includes(card.name),
      };
    }),
  };
}

function summaryOf(unit: Support): string {
  const { cards, cardsATurn, inert } = unit.behaviour;
  if (cards.length === 0) return t(inert ? "Behaviour.inert" : "Behaviour.plain");
  return t("Behaviour.summary", {
    count: cardsATurn,
    deck: deckOf(unit).length,
    played: unit.conduct.played.length,
  });
}

function natureOf({ behaviour, conduct }: Support): string[] {
  const { traits, phases, rebirth, lastAct, reminders } = behaviour;
  const marks = (["deckIsHp", "flying", "immovable", "blocksSight"] as const).filter(
    (mark) => behaviour[mark],
  );
  return [
    ...marks.map((mark) => t(`Behaviour.mark.${mark}`)),
    traitsText(traits),
    ...phases.map(({ name, at, traits: own }, index) =>
      t(index + 2 === conduct.phase ? "Behaviour.phaseNow" : "Behaviour.phaseAt", {
        name,
        at,
        text: traitsText(own),
      }),
    ),
    rebirth ? t(conduct.reborn ? "Behaviour.rebirthUsed" : "Behaviour.rebirth", rebirth) : "",
    lastAct ? t("Behaviour.lastAct", { name: lastAct.name, text: behaviourText(lastAct) }) : "",
    ...reminders.map((text) => t("Behaviour.reminder", { text })),
  ].filter(Boolean);
}

export const BEHAVIOUR_CLICKS: Record<string, Click<{ document: SupportActor }>> = {
  playBehaviour(button, _event, { document: actor }) {
    const target = targetedUnits({ actor, token: actor.token })[0]?.actor;
    return attempt(({ force }) => activate(actor, { force, card: around(button, "key"), target }));
  },
};
