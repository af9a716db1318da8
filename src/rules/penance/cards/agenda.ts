import type { Rolling } from "../../core/dice";
import type { Hex } from "../../core/hex";
import type { Grip } from "../combat/attack-tables";
import type { Component } from "../combat/casket-tables";
import type { Situation } from "../combat/schemas";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import type { DeckCard, TraitSource } from "./card-state";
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
  /** Whom `target` means, if not the other unit concerned: the ally whom a reaction covers. */
  target?: Fighter;
  /** What set it off, if it is a trigger's. */
  moment?: Moment;
  /** How its attacks are made. Without this they are plain ones, at the map's range. */
  aim?: Aim;
  /** Those that the player has chosen, if a step leaves them any to choose. */
  hexes?: readonly Hex[];
  /** The cards in hand that go first, if it loses any from there. */
  offered?: readonly DeckCard[];
}

export interface Aim {
  grip: Grip;
  /** In hexes. An attack that reaches 1 is melee. */
  reach: number;
  component?: Component;
  /** By each target's id. */
  situations: Readonly<Record<string, Situation>>;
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
  const occasion = occasionFor(play.state, unit, circumstances);
  const traits = traitsOf(occasion, extra);
  const triggers = traits.triggers(moment);
  traits.use(moment);
  agendaOf(play).push(...triggers.map(({ trait: { steps }, from }) => ({ steps, occasion, from, moment })));
  return triggers.length > 0;
}
