import { drive } from "../../src/rules/core/dice";
import { PENANCE_COMMANDS, type PenanceCommand } from "../../src/rules/penance/commands";
import { crewOf, type Crew } from "../../src/rules/penance/crew";
import type { PenanceEvent } from "../../src/rules/penance/events";
import { isFighter } from "../../src/rules/penance/fighters";
import { playPenance } from "../../src/rules/penance/game";
import type { PenanceOptions } from "../../src/rules/penance/options";
import type { Fighter, PenancePiece, PenanceState, Pilot } from "../../src/rules/penance/state";
import type { Luck } from "./luck";

/** One group's game: its pieces as they now are, and all that has happened to them. */
export class Campaign {
  state: PenanceState = {};
  readonly events: PenanceEvent[] = [];
  #actions = 0;

  constructor(
    readonly options: PenanceOptions,
    readonly luck: Luck,
  ) {}

  add(...pieces: PenancePiece[]): void {
    // The rules remember which pilots a state has, so more pieces make a new state.
    this.state = { ...this.state };
    for (const piece of pieces) this.state[piece.id] = piece;
  }

  unit(id: string): Fighter {
    const piece = this.state[id];
    if (!isFighter(piece)) throw new Error(`${id} is no unit.`);
    return piece;
  }

  crew(id: string): Crew & { pilot: Pilot } {
    const casket = this.unit(id);
    const pilot = casket.kind === "casket" && crewOf(this.state, casket).pilot;
    if (!pilot) throw new Error(`${id} is no casket with a pilot.`);
    return { casket, pilot };
  }

  /** Plays a command on these units and their pilots. Gives its events, or null if the rules refuse it. */
  attempt(units: readonly string[], command: PenanceCommand): PenanceEvent[] | null {
    const reached = Object.values(this.state).filter((piece) =>
      units.includes(piece.kind === "pilot" ? piece.casket : piece.id),
    );
    const state = Object.fromEntries(reached.map((piece) => [piece.id, piece]));
    const actionId = `${++this.#actions}-action`;
    const outcome = drive(
      playPenance(PENANCE_COMMANDS, { state, options: this.options, actionId }, command),
      this.luck.roll,
    );
    if (!outcome.ok) return null;
    Object.assign(this.state, outcome.state);
    this.events.push(...outcome.events);
    return outcome.events;
  }

  /** Plays a command that the model counts on, so that a refusal can't skew the figures unseen. */
  play(units: readonly string[], command: PenanceCommand): PenanceEvent[] {
    const events = this.attempt(units, command);
    if (!events) throw new Error(`The rules refused ${JSON.stringify(command)}.`);
    return events;
  }
}
