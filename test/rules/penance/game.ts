import { expect } from "vitest";
import { toFraction, type Chance } from "../../../src/rules/core/chance";
import type { DiceRequest } from "../../../src/rules/core/dice";
import { walk } from "../../../src/rules/core/odds";
import { PLAIN_SITUATION, type Attack } from "../../../src/rules/penance/combat/attack-plan";
import type { Hit, Situation } from "../../../src/rules/penance/combat/schemas";
import { PENANCE_COMMANDS, type PenanceCommand } from "../../../src/rules/penance/commands";
import { crewOf } from "../../../src/rules/penance/crew";
import type { PenanceEvent } from "../../../src/rules/penance/events";
import { playPenance } from "../../../src/rules/penance/game";
import type { Quality } from "../../../src/rules/penance/growth/growth-state";
import { DEFAULT_OPTIONS, type PenanceOptions } from "../../../src/rules/penance/options";
import type {
  Casket,
  PenancePiece,
  PenanceState,
  Pilot,
  Thread,
  Wound,
} from "../../../src/rules/penance/state";
import { newCasket, newPilot, newWeapon } from "../../../tools/simulate/pieces";
import { penanceRules, Session } from "../session";

export { newCasket, newPilot, newSupport, newWeapon } from "../../../tools/simulate/pieces";

export interface Start {
  /** Null leaves the casket empty. */
  pilot?: Partial<Pilot> | null;
  casket?: Partial<Casket>;
  foe?: Partial<Casket>;
  others?: PenancePiece[];
  options?: Partial<PenanceOptions>;
}

export const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** The Wound deck, in the order that a die draws from it. */
export const DECK = [
  "concussion",
  "brokenFinger",
  "internalBleeding",
  "dislocatedShoulder",
  "crackedRib",
  "shatteredHand",
  "spinalTrauma",
  "rupturedOrgan",
  "ptsd",
  "dissociation",
] as const;

/** Each costs 2 SP and deals 4. They are named for the hand that holds them. */
const WEAPONS = (["right", "left", "both", "none"] as const).map((grip) => newWeapon(grip, { grip }));

/** A Warden, "casket", with "pilot" inside, and an empty Warden, "foe". */
export class Game extends Session<PenanceState, PenanceEvent> {
  options: PenanceOptions;
  /** The keys of the next cards to be turned up. After them, it is always the first that could be. */
  picks: string[] = [];

  constructor({ pilot, casket, foe, others = [], options }: Start = {}) {
    const pieces = [
      ...(pilot === null ? [] : [newPilot("pilot", { casket: "casket", ...pilot })]),
      newCasket("casket", { weapons: WEAPONS, ...casket }),
      newCasket("foe", { weapons: WEAPONS, ...foe }),
      ...others,
    ];
    const chosen = { ...DEFAULT_OPTIONS, ...options };
    super(
      structuredClone(Object.fromEntries(pieces.map((piece) => [piece.id, piece]))),
      penanceRules(chosen),
    );
    this.options = chosen;
  }

  get pilot() {
    return this.state.pilot as Pilot;
  }

  get casket() {
    return this.state.casket as Casket;
  }

  get crew() {
    return crewOf(this.state, this.casket);
  }

  get severed() {
    return this.casket.threads.filter(({ state }) => state === "severed").map(({ number }) => number);
  }

  get owed() {
    return this.pilot.pending.map(({ kind, trigger }) => `${kind} ${trigger}`);
  }

  /** The latest action's first event of a type. */
  event<Type extends PenanceEvent["type"]>(type: Type) {
    return this.latest.events.find((event) => event.type === type) as
      | Extract<PenanceEvent, { type: Type }>
      | undefined;
  }

  /** Plays a command with dice such as "d6:3,4 d10:7", and gives the types of its events. */
  play(command: PenanceCommand, dice = "", forced = false) {
    const outcome = this.#run(command, dice, forced);
    if (!outcome.ok) throw new Error(`Refused: ${outcome.refusal.reason}`);
    return outcome.events.map(({ type }) => type);
  }

  /** Why a command is refused, which must be before any die is rolled. */
  refusal(command: PenanceCommand, forced = false) {
    const outcome = this.#run(command, "", forced);
    if (outcome.ok) throw new Error(`${command.type} was allowed.`);
    return outcome.refusal;
  }

  hit(hit: number | Hit, dice = "") {
    return this.play(damage(hit), dice);
  }

  /** Rolls the pilot's oldest waiting check, and those that arose with it. */
  answer(dice: string) {
    return this.play({ type: "rollPending", pilot: "pilot", cause: this.pilot.pending[0].cause }, dice);
  }

  /** The events of a command, for every way that its dice can fall. */
  walk(command: PenanceCommand) {
    const setup = { state: this.state, options: this.options, actionId: "walked" };
    return walk(function* () {
      const outcome = yield* playPenance(PENANCE_COMMANDS, setup, command);
      return outcome.ok ? outcome.events : [];
    });
  }

  /** An attack by the casket on the foe, or the reverse, as it stands before the dice. */
  aim(situation: Partial<Situation> = {}, weapon = "right", by: "casket" | "foe" = "casket"): Attack {
    const attacker = this.state[by] as Casket;
    return {
      state: this.state,
      attacker,
      weapon: attacker.weapons.find(({ id }) => id === weapon)!,
      target: this.state[by === "foe" ? "casket" : "foe"] as Casket,
      situation: { ...PLAIN_SITUATION, ...situation },
    };
  }

  #pick(among: readonly string[]) {
    const key = this.picks.shift() ?? among[0];
    expect(among, "the cards that can be turned up").toContain(key);
    return among.indexOf(key) + 1;
  }

  #run(command: PenanceCommand, dice: string, forced: boolean) {
    const script = dice.split(" ").filter(Boolean);
    const roll = ({ count, sides, purpose, among }: DiceRequest) => {
      if (among) return [this.#pick(among)];
      const [die, list = ""] = script.shift()?.split(":") ?? [];
      const faces = list.split(",").map(Number);
      expect(die ? `${faces.length}${die}` : "no dice", `the dice for ${purpose}`).toBe(`${count}d${sides}`);
      return faces;
    };
    const outcome = this.send(command, roll, { forced });
    expect(script, "dice left over").toEqual([]);
    return outcome;
  }
}

export function damage(hit: number | Hit, target = "casket"): PenanceCommand {
  return { type: "damage", targets: [target], hit: typeof hit === "number" ? { amount: hit } : hit };
}

/** The casket's attack on the foe's legs. */
export function strike(situation: Partial<Situation> = {}, weapon = "right") {
  const order = { attacker: "casket", target: "foe", weapon, component: "legs" } as const;
  return { type: "attack", ...order, situation: { ...PLAIN_SITUATION, ...situation } } as const;
}

/** A casket's threads, of which these are changed. */
export function threads(changes: Record<number, Thread["state"] | Partial<Thread>>) {
  return newCasket("").threads.map((thread) => {
    const change = changes[thread.number];
    return { ...thread, ...(typeof change === "string" ? { state: change } : change) };
  });
}

export function without(...numbers: number[]) {
  return threads(Object.fromEntries(numbers.map((number) => [number, "severed"])));
}

export function only(...numbers: number[]) {
  return without(...TEN.filter((number) => !numbers.includes(number)));
}

export function wounds(...cards: Wound["card"][]): Wound[] {
  return cards.map((card) => ({ id: card, card, state: "open", fingers: [] }));
}

export function quality(kind: Quality["kind"], fields: Partial<Quality> = {}): Quality {
  return {
    id: kind,
    kind,
    key: "",
    name: kind,
    text: "",
    grit: 0,
    traits: [],
    power: null,
    aura: null,
    ...fields,
  };
}

export function harmed(parts: Partial<Casket["damage"]>) {
  return { ...newCasket("").damage, ...parts };
}

export function fractions(odds: object) {
  return Object.fromEntries(Object.entries(odds).map(([key, chance]) => [key, toFraction(chance as Chance)]));
}
