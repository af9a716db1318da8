import { runCommand, type CommandOf } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { isSameHex } from "../../core/hex";
import { sideFacing } from "../board/field";
import { pathOf, type Route } from "../board/paths";
import { salvage } from "../cards/deck-actions";
import { doDeed } from "../cards/deeds";
import { playCard } from "../cards/play-card";
import { workAgenda } from "../cards/steps";
import { attack } from "../combat/attack";
import { REAR_SIDES } from "../combat/attack-tables";
import { advance, costOfPivot, pivot } from "../combat/movement";
import { inertia } from "../combat/sp";
import { strainFrom } from "../combat/heat";
import { vent } from "../combat/strain";
import { crewOf } from "../crew";
import { newPlay, type PenancePlay } from "../play";
import { assignmentFor, type Assignment } from "../scenarios/assignments";
import { detonate, plant, scan } from "../scenarios/sabotage";
import { scenarioIn } from "../scenarios/standing";
import type { Casket, Fighter } from "../state";
import { MOST_ACTIONS, nextAction, type Foe } from "./casket-policy";
import { approach, headFor, routesFor } from "./destination";
import { bestStance, casketLegs, sidesToFace, threatsOf, type Stance } from "./stance";
import { enemiesIn, situationBetween, type Presence, type Survey } from "./survey";
import { pickTarget, type Choice } from "./targets";

// A casket that plays itself does so by the commands that a player would send, so no rule is bent for it.

const TURN_COMMANDS = { attack, playCard, doDeed, salvage, pivot, vent, plant, detonate, scan };
type TurnCommand = CommandOf<typeof TURN_COMMANDS>;

/** How many enemies it weighs, from the one that it would pick first. */
const TARGETS_WEIGHED = 3;

export interface CasketTurn {
  survey: () => Survey;
  /** The GM's choice of enemy. */
  target?: Presence;
  /** What follows each command. */
  between: () => Rolling<void>;
}

export function* takeCasketTurn(play: PenancePlay, casket: Casket, turn: CasketTurn): Rolling<void> {
  const { survey, between } = turn;
  function* attempt(command: TurnCommand | null): Rolling<boolean> {
    if (!command || !allows(play, command)) return false;
    yield* runCommand(TURN_COMMANDS, play, command);
    yield* workAgenda(play);
    yield* between();
    return true;
  }

  if (inertia(crewOf(play.state, casket)) || casket.sp === 0) {
    play.emit({ type: "idled", actor: casket.id, card: "" });
    return;
  }
  const scenario = scenarioIn(play.state);
  const assignment = assignmentFor(scenario, survey());
  const choices = assignment.stealthy ? [] : targetsInOrder(survey(), turn.target, assignment.quarry);
  if (casket.heat >= strainFrom(crewOf(play.state, casket)))
    yield* attempt({ type: "vent", casket: casket.id });

  const { route, sides, choice, worth } = chooseStance(survey(), casket, choices, assignment);
  const isFlanking = choice && REAR_SIDES.includes(sideFacing(choice.target.place, route.hex));
  const way = isFlanking ? "flank" : "approach";
  play.emit({
    type: "intended",
    actor: casket.id,
    card: "",
    inPlaceOf: "",
    order: "",
    target: choice?.target.unit.id ?? "",
    motive: assignment.hexes || assignment.deed ? "objective" : (choice?.motive ?? ""),
    movement: route.length === 0 ? "hold" : way,
  });
  if (route.length > 0) yield* advance(play, casket, pathOf(route));
  if (sides !== 0) yield* attempt({ type: "pivot", casket: casket.id, sides });
  if (scenario && assignment.deed)
    yield* attempt({ ...assignment.deed, casket: casket.id, scenario: scenario.id });

  for (let made = 0; made < MOST_ACTIONS; made++) {
    const foes = assignment.stealthy ? [] : foesIn(survey(), worth > 0 ? choice?.target.unit : undefined);
    if (!(yield* attempt(nextAction(play.state, casket, foes)))) break;
  }
}

/** The enemy that it has moved to attack, for as long as that one stands, and then any. */
function foesIn(survey: Survey, quarry?: Fighter): Foe[] {
  const enemies = enemiesIn(survey);
  const picked = enemies.filter(({ unit }) => unit === quarry);
  return (picked.length > 0 ? picked : enemies).map((enemy) => ({
    unit: enemy.unit,
    situation: situationBetween(survey.field, survey.self, enemy),
  }));
}

/** Whether the rules would let a command through. They make every objection before the first die. */
function allows(play: PenancePlay, command: TurnCommand): boolean {
  const { state, options, actionId } = play;
  const trial = newPlay({ state, options, actionId, forced: true });
  const first = trial.run(runCommand(TURN_COMMANDS, trial, command)).next();
  const waived = play.objections.map(({ reason }) => reason);
  return (!first.done || first.value.ok) && trial.objections.every(({ reason }) => waived.includes(reason));
}

function targetsInOrder(survey: Survey, chosen?: Presence, quarry?: Presence): Choice[] {
  const enemies = enemiesIn(survey);
  const ranked: Choice[] = [];
  const current = (one?: Presence): Presence | undefined =>
    survey.others.find(({ unit }) => unit === one?.unit);
  const [picked, prize] = [current(chosen), current(quarry)];
  if (picked) return [{ target: picked, motive: "chosen" }];
  while (ranked.length < TARGETS_WEIGHED) {
    const next = pickTarget(
      survey,
      "nearest",
      enemies.filter((one) => !ranked.some(({ target }) => target === one)),
    );
    if (!next) break;
    ranked.push(next);
  }
  return prize && prize.unit.hp > 0 && ranked[0]?.motive !== "taunt"
    ? [{ target: prize, motive: "objective" }, ...ranked]
    : ranked;
}

type Manoeuvre = Stance & { choice?: Choice };

/** The best place to attack from, on its assignment's hexes if it has any. Failing that, it closes in. */
function chooseStance(survey: Survey, casket: Casket, choices: Choice[], assignment: Assignment): Manoeuvre {
  const routes = openRoutes(survey, casket, assignment);
  for (const choice of choices) {
    const stance = bestStance(survey, casket, choice.target, routes);
    if (stance) return { ...stance, choice };
  }
  const [choice] = choices;
  if (!choice) return { route: routes[0], sides: 0, worth: 0 };
  const [span = { minRange: 1, range: 1 }] = threatsOf(survey, casket, choice.target.unit);
  const route = assignment.hexes
    ? routes[0]
    : approach(survey, casketLegs(survey, casket), choice.target.hex, span);
  const square = sidesToFace(survey, route, choice.target);
  const canPay = costOfPivot(casket, Math.abs(square)) <= casket.sp - route.cost;
  return { route, sides: canPay ? square : Math.sign(square), choice, worth: 0 };
}

/** Where its assignment lets it stop: on the assignment's hexes, or as near as it can get. */
function openRoutes(survey: Survey, casket: Casket, { hexes, reserve }: Assignment): [Route, ...Route[]] {
  const legs = casketLegs(survey, casket);
  if (!hexes) return routesFor(survey, legs);
  const isThere = ({ hex }: Route): boolean => hexes.some((goal) => isSameHex(goal, hex));
  const [first, ...rest] = routesFor(survey, casketLegs(survey, casket, reserve)).filter(isThere);
  if (first) return [first, ...rest];
  return [headFor(survey, legs, hexes) ?? routesFor(survey, { ...legs, budget: 0 })[0]];
}
