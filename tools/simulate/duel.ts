import { PLAIN_SITUATION } from "../../src/rules/penance/combat/attack-plan";
import { inertia } from "../../src/rules/penance/combat/sp";
import type { PenanceOptions } from "../../src/rules/penance/options";
import type { Casket } from "../../src/rules/penance/state";
import { reachesOf, type Foe } from "../../src/rules/penance/units/casket-policy";
import { Campaign } from "./campaign";
import { actByPolicy } from "./decks";
import { SIDES_STRUCK, turnOrder } from "./fight";
import type { Luck } from "./luck";
import { newPilot } from "./pieces";

const OPENING_RANGE = 6;
/** Far beyond what fatigue allows, so that a duel without end is a fault and not a hang. */
const MOST_ROUNDS = 300;

export interface DuelResult {
  /** "" if both fell at once. */
  winner: string;
  rounds: number;
  campaign: Campaign;
}

/** Two caskets with rookie pilots fight on a line, until one is wrecked or paralysed or its pilot is dead. */
export function duel(caskets: [Casket, Casket], options: PenanceOptions, luck: Luck): DuelResult {
  const campaign = new Campaign(options, luck);
  const ids = caskets.map(({ id }) => id);
  for (const casket of caskets) {
    const { id, deck } = casket;
    campaign.add(
      casket,
      newPilot(`${id} pilot`, { faction: deck.recipe.faction, casket: id, rollsAtOnce: true }),
    );
  }
  campaign.play(ids, { type: "startMission", pilots: ids.map((id) => `${id} pilot`), name: "" });
  const upright = (): string[] => ids.filter((id) => !inertia(campaign.crew(id)));
  let range = OPENING_RANGE;
  for (let rounds = 1; rounds <= MOST_ROUNDS; rounds++) {
    for (const actor of turnOrder(campaign, luck.between(0, 1) ? ids : ids.toReversed())) {
      range = takeTurn(campaign, actor, ids.find((id) => id !== actor) ?? "", range);
      if (upright().length < ids.length) return { winner: upright()[0] ?? "", rounds, campaign };
    }
  }
  throw new Error(`${ids.join(" and ")} were still fighting after ${MOST_ROUNDS} rounds.`);
}

/** Gives the range at which the turn leaves them. */
function takeTurn(campaign: Campaign, actor: string, foe: string, from: number): number {
  const both = [actor, foe];
  campaign.play(both, { type: "startTurn", actor });
  const range = manoeuvre(campaign, actor, from);
  const side = campaign.luck.oneOf(SIDES_STRUCK);
  actByPolicy(campaign, actor, (): Foe[] => {
    const unit = campaign.unit(foe);
    const moved = { attackerMoved: campaign.unit(actor).turn.moved, defenderMoved: unit.turn.moved };
    return unit.hp > 0 ? [{ unit, situation: { ...PLAIN_SITUATION, ...moved, range, side } }] : [];
  });
  campaign.play(both, { type: "endTurn", actor });
  return range;
}

/** Steps toward the nearest range at which it holds an attack, or closes in if it holds none. */
function manoeuvre(campaign: Campaign, actor: string, from: number): number {
  const { casket } = campaign.crew(actor);
  const [wanted = 1] = reachesOf(campaign.state, casket)
    .map(({ min, max }) => Math.min(max, Math.max(min, from)))
    .sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
  let range = from;
  while (range !== wanted && campaign.attempt([actor], { type: "move", actor, hexes: 1 }))
    range += Math.sign(wanted - range);
  return range;
}
