import * as v from "valibot";
import { gmOnly } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { flag, piece, words } from "../../core/schemas";
import { fieldIn } from "../board/on-board";
import { policyReaction } from "../cards/defence";
import { answerBlow } from "../cards/defend";
import { workAgenda } from "../cards/steps";
import { noteUse } from "../cards/traits";
import { moveLeft } from "../combat/movement";
import { endTurn, startTurn } from "../combat/turn";
import { requireTurn } from "../combat/turn-marks";
import { takeWaitingHit } from "../combat/waiting-hits";
import { isWreck } from "../combat/wreck";
import { fightersIn } from "../fighters";
import { defineCommand, type PenancePlay } from "../play";
import { scenarioIn, unseenBy } from "../scenarios/standing";
import type { Fighter } from "../state";
import { ACTIVATION, hasActed, owesLastAct } from "./activation";
import { cardNamed, drawForTurn, followHp } from "./behaviour-deck";
import { takeCasketTurn } from "./casket-turn";
import type { Outlook } from "./intent";
import { takeSteps } from "./play-behaviour";
import { surveyOf, type Survey } from "./survey";
import { takeUnitTurn } from "./unit-turn";

declare module "../events" {
  interface PenanceEvents {
    lastAct: { card: string };
  }
}

function surveyFor(play: PenancePlay, unit: Fighter): Survey {
  const field = fieldIn(play.state);
  const survey =
    field && surveyOf(play.state, field, unit.id, unseenBy(scenarioIn(play.state), field, unit.id));
  return survey ?? play.refuse({ reason: "needsBoard", actor: unit.id });
}

/** Has each unit that no player owns take the hits that wait between it and this one. */
function* settleHits(play: PenancePlay, { id }: Fighter): Rolling<void> {
  for (const holder of fightersIn(play.state)) {
    const due = holder.pending.filter(
      ({ attacker, target }) => target === holder.id && [attacker, target].includes(id),
    );
    for (const waiting of holder.unattended ? due : []) {
      const blow = takeWaitingHit(play, holder.id, waiting.id);
      yield* answerBlow(play, blow, holder, policyReaction(play.state, blow, play.options));
      yield* workAgenda(play);
    }
  }
}

/** A unit's whole turn, by its behaviour cards, or for a casket by the plain policy. */
export const activate = defineCommand({
  schema: {
    unit: piece,
    /** The tracker starts and ends this turn. Otherwise the command does. */
    tracked: v.optional(flag),
    scenario: v.optional(piece),
    /** The GM's choices, in place of the unit's own: a card by its name, and an enemy. */
    card: v.optional(words(80)),
    target: v.optional(piece),
  },
  args: null,
  rights: gmOnly,
  about: ({ unit }) => unit,
  map: () => "everyone",
  *run(play: PenancePlay, command) {
    const unit = play.get(command.unit, "casket", "support");
    const survey = (): Survey => surveyFor(play, unit);
    const target = survey().others.find((other) => other.unit.id === command.target);
    const card = unit.kind === "support" && command.card ? cardNamed(unit, command.card) : undefined;
    if (isWreck(unit)) play.refuse({ reason: "wrecked", actor: unit.id });
    if (command.target !== undefined && !target) play.refuse({ reason: "notInSight", actor: command.target });
    if (command.card !== undefined && !card) play.refuse({ reason: "noBehaviour", actor: unit.id });
    if (unit.kind === "support" && unit.behaviour.inert) play.refuse({ reason: "inert", actor: unit.id });
    requireTurn(play, unit);
    if (command.tracked && hasActed(unit)) play.refuseUnlessForced({ reason: "hasActed", actor: unit.id });

    const settle = (): Rolling<void> => settleHits(play, unit);
    yield* settle();
    if (!command.tracked) yield* startTurn.run(play, { actor: unit.id }) ?? [];
    yield* workAgenda(play);
    // Let through a second time, it has a whole Move again.
    const spent = unit.kind === "support" && !hasActed(unit) ? Math.max(0, unit.move - moveLeft(unit)) : 0;
    noteUse(unit, "turn", ACTIVATION);
    if (isWreck(unit)) return;

    if (unit.kind === "casket") {
      yield* takeCasketTurn(play, unit, { survey, target, between: settle });
    } else {
      yield* followHp(play, unit);
      yield* takeUnitTurn(play, () => ({ ...survey(), unit, spent }), { card, target }, settle);
    }
    if (!command.tracked) yield* endTurn.run(play, { actor: unit.id }) ?? [];
  },
});

/** Draws for a unit's next turn, so that its plan can be shown. The tracker does this as the turn starts. */
export const drawBehaviour = defineCommand({
  schema: { unit: piece },
  args: null,
  rights: gmOnly,
  setsUp: true,
  *run(play: PenancePlay, command) {
    const unit = play.get(command.unit, "support");
    yield* followHp(play, unit);
    yield* drawForTurn(unit);
  },
});

/** What a unit does to those round it as it is destroyed. The hit that destroyed it did not reach them. */
export const lastAct = defineCommand({
  schema: { unit: piece },
  args: null,
  rights: gmOnly,
  map: () => "everyone",
  *run(play: PenancePlay, command) {
    const unit = play.get(command.unit, "support");
    const card = unit.behaviour.lastAct;
    if (!card || !owesLastAct(unit)) play.refuse({ reason: "noBehaviour", actor: unit.id });
    const outlook: Outlook = { ...surveyFor(play, unit), unit, spent: 0 };
    noteUse(unit, "mission", "lastAct");
    play.emit({ type: "lastAct", actor: unit.id, card: card.name });
    yield* takeSteps(play, outlook, card);
  },
});
