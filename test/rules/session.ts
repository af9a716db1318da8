import { changesBetween } from "../../src/rules/core/changes";
import { drive, noting, type DiceRequest } from "../../src/rules/core/dice";
import { withConsequences, type PastAction } from "../../src/rules/core/history";
import { undo, type UndoRules } from "../../src/rules/core/undo";
import { HERO_COMMANDS } from "../../src/rules/heroes/commands";
import { playHeroes } from "../../src/rules/heroes/game";
import { isSoundHero } from "../../src/rules/heroes/soundness";
import { PENANCE_COMMANDS } from "../../src/rules/penance/commands";
import { playPenance } from "../../src/rules/penance/game";
import { isSoundPiece } from "../../src/rules/penance/soundness";

export const HERO_RULES = {
  isSound: isSoundHero,
  play: (setup, command) => playHeroes(HERO_COMMANDS, { ...setup, options: null }, command),
};
export const penanceRules = (options) => ({
  isSound: isSoundPiece,
  play: (setup, command) => playPenance(PENANCE_COMMANDS, { ...setup, options }, command),
});

function freeze(value) {
  if (typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

/** A play shares these with the state that it was given, so a rule that changes one in place must throw. */
function freezeShared({ definitions = {}, bounds, fences, patches }) {
  [...Object.values(definitions), bounds, fences, patches].forEach(freeze);
}

/** A game's state and its records, kept as the pipeline keeps them. */
export class Session<State = never, Event = never> {
  history: PastAction<Event>[] = [];

  constructor(
    public state: State,
    readonly rules: UndoRules<never>,
  ) {}

  get latest() {
    return this.history.at(-1)!;
  }

  /** Plays a command, and records it unless it is refused. */
  send(
    command,
    dice: (request: DiceRequest) => number[],
    {
      forced = false,
      id = `${this.history.length + 1}-action`,
      cause = command.cause ?? "",
      pieces = Object.keys(this.state),
    } = {},
  ) {
    const played = { command, pieces, forced, throws: [] };
    const state = Object.fromEntries(pieces.map((piece) => [piece, this.state[piece]]));
    Object.values(state).forEach(freezeShared);
    const outcome = drive(
      noting(this.rules.play({ state, actionId: id, forced }, command), played.throws),
      dice,
    );
    if (!outcome.ok) return outcome;
    const changes = changesBetween(state, outcome.state);
    this.history.push(
      JSON.parse(JSON.stringify({ id, cause, events: outcome.events, changes, stands: true, played })),
    );
    this.state = { ...this.state, ...outcome.state };
    return outcome;
  }

  undo(id: string) {
    const since = this.history.slice(this.history.findIndex((action) => action.id === id));
    const undoing = undo(this.state, since, this.rules);
    if (!undoing.ok) return undoing;
    for (const action of withConsequences(since)) action.stands = false;
    const changes = changesBetween(this.state, undoing.state);
    this.history.push({ id: `undo of ${id}`, cause: "", events: [], changes, stands: false, played: null });
    this.state = undoing.state;
    return undoing;
  }
}
