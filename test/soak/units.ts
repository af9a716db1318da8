import { actor, uuidOf } from "../fixtures/worlds";
import type { Call, chooser } from "./commands";

const strike = (damage: number) => [{ do: "attack", damage }];

/** An enemy whose deck is its HP, so that any hit on it or undo moves cards. It takes Pilot3's orders all the same. */
export const BEAST = actor("support", "Beast", [], {
  hp: { value: 20, max: 20 },
  move: 3,
  commander: uuidOf("Pilot3"),
  behaviour: {
    deckIsHp: true,
    cardsATurn: 2,
    phases: [{ name: "Cornered", at: 12 }],
    rebirth: { name: "Second Wind", hp: 10 },
    cards: [
      { name: "Bite", copies: 10, move: "approach", steps: strike(4) },
      { name: "Circle", copies: 10, move: "flank", withdraw: 2, steps: strike(2) },
      { name: "Maul", phase: 2, copies: 4, move: "approach", target: "weakest", steps: strike(12) },
    ],
  },
});

/** Orders from its commander, and from a GM its turns, the enemy caskets' turns, and its wounds. */
export function unitCalls(
  standing: string[],
  isGM: boolean,
  { upTo, oneOf }: ReturnType<typeof chooser>,
): Call[] {
  const beast = uuidOf("Beast");
  const order = oneOf(["rally", "attack", "defend", "hold"]);
  const own: Call[] = [["giveOrder", uuidOf("Casket3"), beast, order, { target: oneOf(standing) }]];
  const gmOnly: Call[] = [
    ["activate", beast],
    ["activate", beast],
    ["activate", oneOf(standing)],
    ["applyDamage", beast, upTo(8)],
    ["heal", beast, upTo(8)],
  ];
  return isGM ? gmOnly : own;
}
