import type { Rolling } from "../../core/dice";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import type { TraitSource } from "./card-state";
import { occasionFor, type Circumstances, type Occasion } from "./occasion";
import { traitsOf } from "./traits";
import type { Step } from "./vocabulary";
import type { Moment } from "./words";

// A rule that sets a trigger off does not take its steps. It puts them on the play's agenda, which the interpreter
// works through in order. So no rule is interrupted half-way, and none has to know the interpreter.

/** Steps to be taken, with all that they may refer to. */
export interface Task {
  steps: readonly Step[];
  occasion: Occasion;
  from: Omit<TraitSource, "traits">;
  /** The card's further targets. */
  others?: readonly Fighter[];
}

/** A trigger's steps, or the rest of a rule that had to wait for them. */
export type AgendaItem = Task | (() => Rolling<void> | void);

const agendas = new WeakMap<PenancePlay, AgendaItem[]>();

export function agendaOf(play: PenancePlay): AgendaItem[] {
  const agenda = agendas.get(play) ?? [];
  agendas.set(play, agenda);
  return agenda;
}

/** Sets off a unit's triggers for a moment, and says whether it had any. */
export function announce(
  play: PenancePlay,
  unit: Fighter,
  moment: Moment,
  circumstances: Circumstances = {},
  extra: readonly TraitSource[] = [],
): boolean {
  if (!unit.writable) return false;
  const occasion = occasionFor(play.state, unit, circumstances);
  const traits = traitsOf(occasion, extra);
  const triggers = traits.triggers(moment);
  traits.use(moment);
  agendaOf(play).push(...triggers.map(({ trait: { steps }, from }) => ({ steps, occasion, from })));
  return triggers.length > 0;
}
