import type { Pointed } from "../../../api/targets";
import { ActorIndex } from "../../../data/actor-index";
import { tokenOf, viewedSceneId } from "../../../data/map";
import { casketOfPilot } from "../../../data/penance/pilot/links";
import { isUnit, type Unit } from "../../../data/world";
import type { TemplateContext } from "../../../platform/applications";
import { documentAt } from "../../../platform/documents";
import { actorAround, around, type Click } from "../../common/clicks";
import { selectedTokens } from "../../common/selection";
import { deployedCaskets } from "./party";

/** The unit that the bar is for. */
export interface Subject extends Pointed {
  actor: Unit;
}

/** One row of the bar. A feature adds its own in rows.ts, or to its part's `barRows`. */
export interface BarRow {
  partial: string;
  /** What the partial is given, as plain data. Null leaves the row out. */
  view(subject: Subject): TemplateContext | null;
  /** Any text that changes when the row must be redrawn ahead of the others. */
  news?(subject: Subject): string;
  /** Whether the rows beneath it are left out, given what it shows. */
  isLast?(context: TemplateContext): boolean;
  clicks: Record<string, Click>;
}

const ownCaskets = new ActorIndex((actor) => actor.isType("casket") && actor.isOwner && !actor.isToken);

/** The selected token's unit. With none it is a player's own casket, or for a GM whoever has the turn. */
export function currentSubject(): Subject | null {
  const tokens = selectedTokens().map(({ document }) => document);
  const { combatant } = game.combat?.started ? game.combat : {};
  const selected = tokens.find((token) => token === combatant?.token) ?? tokens[0];
  if (selected) return subjectFor(selected.actor, selected);
  const turn = combatant && subjectFor(combatant.actor, combatant.token);
  if (turn || game.user.isGM) return turn ?? null;
  return firstOwn([game.user.character, ...deployedCaskets()]) ?? firstOwn(ownCaskets.actors);
}

function firstOwn(actors: (Actor.Implementation | null)[]): Subject | null {
  return actors.map((actor) => subjectFor(actor, null)).find(Boolean) ?? null;
}

/** A pilot stands for their casket. */
function subjectFor(given: Actor.Implementation | null, token: Pointed["token"]): Subject | null {
  const actor = given?.isType("pilot") ? casketOfPilot(given) : given;
  if (!isUnit(actor) || !actor.isOwner) return null;
  return { actor, token: token?.actor === actor ? token : tokenOf(actor, viewedSceneId()) };
}

/** A click on something in the bar, for the unit that it was drawn for. */
export function onSubject(
  click: (subject: Subject, target: HTMLElement, event: MouseEvent) => unknown,
): Click {
  return (target, event) => {
    const actor = actorAround(target, "unit");
    const token = documentAt(around(target, "token"));
    return isUnit(actor)
      ? click({ actor, token: token instanceof TokenDocument ? token : null }, target, event)
      : null;
  };
}
