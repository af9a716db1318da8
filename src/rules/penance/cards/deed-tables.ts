import type { Faction } from "../pilot/pilot-tables";
import type { Playable } from "./card";
import type { Price, Step, Trait } from "./vocabulary";

// What a casket can do with no card, written as cards are. They have no names, as those are the language file's.

export interface DeedRule extends Playable {
  /** Only a deck of this faction can. Left out for those that spend Taint. */
  faction?: Faction;
  /** Only as the casket's turn opens. */
  opening?: true;
  /** It need not be the casket's turn. */
  anyTime?: true;
}

function deed(steps: Step[], terms: Partial<DeedRule>): DeedRule {
  return { name: "", kind: "utility", copies: 1, cost: 0, target: "self", traits: [], steps, ...terms };
}

function theirTaint(amount: number, ...steps: Step[]): DeedRule {
  const price: Price[] = [{ what: "taint", amount, of: "target" }];
  return deed(steps, { price, target: "enemy", limit: "turn" });
}

function ownTaint(amount: number, steps: Step[], terms: Partial<DeedRule> = {}): DeedRule {
  return deed(steps, { price: [{ what: "taint", amount }], limit: "turn", ...terms });
}

function scrap(amount: number, step: Step): DeedRule {
  return deed([step], { faction: "nomads", price: [{ what: "scrap", amount }] });
}

function nextAttack(trait: Trait, againstTarget?: true): Step {
  return {
    do: "effect",
    until: "thisTurn",
    once: true,
    traits: [trait],
    ...(againstTarget && { againstTarget }),
  };
}

const HEAT: Step = { do: "gain", what: "heat", amount: 1 };

const RISE: Trait = {
  on: "lethal",
  if: [{ count: "taint", atLeast: 5 }],
  steps: [
    { do: "remove", what: "taint", amount: 5 },
    { do: "recover", amount: 10, regardless: true },
    { do: "hurtPilot" },
    { do: "hurtPilot" },
  ],
};

export const DEEDS = {
  carveRune: deed([{ do: "gain", what: "runes", amount: 1 }], {
    faction: "dwarves",
    cost: 2,
    requires: [{ count: "runes", atMost: 1 }],
  }),
  scrapDraw: scrap(3, { do: "draw", amount: 1 }),
  scrapSave: scrap(3, {
    do: "effect",
    until: "thisTurn",
    once: true,
    traits: [{ modify: "cardCost", by: -1 }],
  }),
  scrapMend: scrap(2, { do: "recover", amount: 1 }),
  scrapObjective: deed([{ do: "gain", what: "scrap", amount: 3 }], { faction: "nomads", anyTime: true }),

  exploitAim: theirTaint(1, nextAttack({ modify: "advantage", by: 1 }, true)),
  exploitHeat: theirTaint(1, { ...HEAT, to: "target" }),
  exploitComponent: theirTaint(3, nextAttack({ modify: "componentDamage", by: 1 }, true)),
  exploitSilence: theirTaint(4, nextAttack({ grant: "noReaction" }, true)),
  exploitPilot: theirTaint(5, { do: "hurtPilot", to: "target" }),

  taintMove: ownTaint(1, [{ do: "move", hexes: 2 }, HEAT]),
  taintStrike: ownTaint(2, [nextAttack({ modify: "damage", by: 2 }), HEAT]),
  taintWard: ownTaint(
    3,
    [{ do: "effect", until: "nextTurn", once: true, traits: [{ modify: "incomingDamage", by: -3 }] }, HEAT],
    { anyTime: true },
  ),
  taintPurge: ownTaint(
    4,
    [
      { do: "remove", what: "heat", amount: "all" },
      { do: "effect", until: "mission", traits: [{ modify: "maxSp", by: -1 }] },
    ],
    { opening: true },
  ),
  // Nobody is asked as they fall, so this is declared beforehand, and paid for only if it comes to it.
  taintRise: deed([{ do: "effect", until: "mission", once: true, traits: [RISE] }], {
    limit: "mission",
    anyTime: true,
  }),
} satisfies Record<string, DeedRule>;

export type DeedName = keyof typeof DEEDS;
export const DEED_NAMES = Object.keys(DEEDS) as DeedName[];
