import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { dryRun, send } from "../../../actions/send";
import { activate, activation } from "../../../api/penance/units";
import { nameOn } from "../../../data/appearance";
import { fightOf, trackerTurnOf } from "../../../data/penance/combat/fights";
import { fighterPiece, supportPiece } from "../../../data/penance/pieces";
import { behaviourOf } from "../../../data/penance/units/behaviour";
import { awaitedIn, canPlayItself } from "../../../data/penance/units/self-play";
import { isWrecked, type Unit } from "../../../data/world";
import { updateDocument } from "../../../platform/documents";
import { listed, t } from "../../../platform/text";
import { isHandled } from "../../../rules/penance/combat/turn-marks";
import { hasActed } from "../../../rules/penance/units/activation";
import { liveCards } from "../../../rules/penance/units/behaviour-deck";
import { refreshWatchers } from "../../common/freshness";
import { onSubject, type BarRow } from "../bar/subject";
import { planSteps, type PlanStep } from "./plan";

interface PlanView {
  steps: PlanStep[];
  note: string;
  /** The one thing to press, if there is one. */
  next: "showPlan" | "doPlan" | "";
  byHand: boolean;
  /** A unit with behaviour cards has no use for weapons and targets until it is taken over. */
  isAlone: boolean;
}

/** The unit whose plan the GM has asked for outside a fight. In one, the plan is shown as its turn comes. */
let asked = "";

/** For the GM: what a unit that plays itself means to do, and the button that has it done. */
export const PLAN_ROW: BarRow = {
  partial: "penance/units/plan",

  view({ actor, token }): PlanView | null {
    const mayAct = game.user.isGM && canPlayItself(actor, token) && !isWrecked(actor);
    const fight = fightOf(actor);
    const turn = trackerTurnOf(actor);
    if (!mayAct || behaviourOf(actor).inert || (fight && !turn)) return null;
    const { byHand } = actor.system;
    const view: PlanView = { steps: [], note: "", next: "", byHand, isAlone: false };
    if (byHand) return { ...view, note: t("Plan.byHand") };
    if (turn && !isHandled(fighterPiece(actor), "started", turn)) return view;

    const names = fight ? awaitedIn(fight).map(({ uuid }) => nameOn(null, uuid)) : [];
    const note = names.length > 0 ? t("Plan.waiting", { names: listed(names) }) : "";
    if (turn && hasActed(fighterPiece(actor))) return { ...view, note: note || t("Plan.done") };
    if (mustDraw(actor) || (!turn && asked !== actor.uuid)) return { ...view, note, next: "showPlan" };

    const outcome = dryRun(activation(actor));
    if ("reason" in outcome) return { ...view, note: explain(outcome) };
    return {
      ...view,
      note,
      next: "doPlan",
      isAlone: turn !== null && behaviourOf(actor).cards.length > 0,
      steps: planSteps(outcome.events, actor.uuid, behaviourOf(actor)),
    };
  },

  isLast: ({ isAlone }: PlanView) => isAlone,

  clicks: {
    showPlan: onSubject(async ({ actor }) => {
      if (mustDraw(actor)) await attempt(() => send({ type: "drawBehaviour", unit: actor.uuid }));
      asked = actor.uuid;
      refreshWatchers();
    }),
    doPlan: onSubject(async ({ actor, token }) => {
      await attempt((options) => activate(token ?? actor, options));
      asked = "";
      refreshWatchers();
    }),
    toggleByHand: onSubject(({ actor }) =>
      updateDocument(actor, { system: { byHand: !actor.system.byHand } }),
    ),
  },
};

function mustDraw(actor: Unit): boolean {
  const unit = actor.isType("support") ? supportPiece(actor) : null;
  if (!unit || unit.conduct.order) return false;
  return unit.conduct.drawn.length < Math.min(unit.behaviour.cardsATurn, liveCards(unit).length);
}
