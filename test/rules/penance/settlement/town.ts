import { newSettlement, type Settlement } from "../../../../src/rules/penance/settlement/settlement-state";
import type { Pilot } from "../../../../src/rules/penance/state";
import { readTables } from "../../../../tools/builder/tables";
import { LIBRARY } from "../cards/decks";
import { Game, newPilot, type Start } from "../game";

export const TABLES = readTables();
export const PILOTS = ["pilot", "second", "third"];

export const built = (...ids) => ids.map((id) => ({ id, opens: 0 }));
export const shelved = (kind, ...keys: string[]) =>
  keys.map((key) => ({ id: key, kind, key, holder: "", upgraded: false }));

/** A settlement, "town", with three pilots on its roster. The first has "casket", and the second "foe". */
export class TownGame extends Game {
  constructor(
    town: Partial<Settlement> = {},
    [first, second, third]: Partial<Pilot>[] = [],
    start: Start = {},
  ) {
    super({
      ...start,
      pilot: first,
      others: [
        newPilot("second", { casket: "foe", ...second }),
        newPilot("third", third),
        newSettlement("town", { roster: PILOTS.map((id) => ({ id, seen: "" })), ...town }),
      ],
      options: {
        growth: true,
        tables: TABLES,
        libraryOf: () => LIBRARY,
        ...start.options,
      } as Start["options"],
    });
  }

  get town() {
    return this.state.town as Settlement;
  }

  get purses() {
    return PILOTS.map((id) => (this.state[id] as Pilot).credits);
  }

  step(step, dice = "", fields = {}) {
    return this.play(
      {
        type: "settlementStep",
        settlement: "town",
        step,
        kills: NO_KILLS,
        reward: 0,
        restore: true,
        ...fields,
      },
      dice,
    );
  }

  /** Opens the phase's actions. */
  open() {
    this.step("actions");
    return this;
  }
}

export const NO_KILLS = { swarm: 0, elite: 0, boss: 0 };
export const errand = (type, fields = {}, pilot = "pilot") => ({
  type,
  settlement: "town",
  pilot,
  ...fields,
});
