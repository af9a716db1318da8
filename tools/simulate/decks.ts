import { drive } from "../../src/rules/core/dice";
import type { Library, ReadyDeck } from "../../src/rules/penance/cards/card";
import { CLASSES } from "../../src/rules/penance/combat/casket-tables";
import { PENANCE_COMMANDS } from "../../src/rules/penance/commands";
import { playPenance } from "../../src/rules/penance/game";
import { DEFAULT_OPTIONS } from "../../src/rules/penance/options";
import type { Casket } from "../../src/rules/penance/state";
import { MOST_ACTIONS, nextAction, type Foe } from "../../src/rules/penance/units/casket-policy";
import type { Campaign } from "./campaign";
import { newCasket } from "./pieces";

/** A casket of a ready deck's class, with that deck built by the rules. No player owns it, so it defends by policy. */
export function readyCasket(id: string, library: Library, key: string): Casket {
  const deck: ReadyDeck | undefined = library.readyDecks[key];
  if (!deck) throw new Error(`There is no ready deck ${key}.`);
  const { name: _name, class: casketClass, ...recipe } = deck;
  const bare = newCasket(id, { class: casketClass, frame: CLASSES[casketClass], unattended: true });
  const options = { ...DEFAULT_OPTIONS, libraryOf: () => library };
  const setup = { state: { [id]: bare }, options, actionId: "built-deck" };
  const outcome = drive(
    playPenance(PENANCE_COMMANDS, setup, { type: "buildDeck", casket: id, ...recipe }),
    () => [],
  );
  const built = outcome.ok ? outcome.state[id] : undefined;
  if (built?.kind !== "casket") throw new Error(`The rules refused the ready deck ${key}.`);
  const cards = built.deck.cards.flatMap((card) => library.cards[card.key] ?? []);
  return { ...built, definitions: Object.fromEntries(cards.map((card) => [card.key, card])) };
}

/** Has a casket act by the plain policy until it is done. `foes` is asked again before each action. */
export function actByPolicy(campaign: Campaign, actor: string, foes: () => Foe[]): void {
  for (let taken = 0; taken < MOST_ACTIONS; taken++) {
    const casket = campaign.unit(actor);
    const seen = foes();
    const action = casket.kind === "casket" && seen.length > 0 && nextAction(campaign.state, casket, seen);
    if (!action) return;
    const targets = "target" in action && action.target ? [action.target] : [];
    campaign.play([actor, ...targets], action);
    for (const target of targets) takeHits(campaign, target, [actor]);
  }
}

/** Applies the hits that wait on a unit. */
export function takeHits(campaign: Campaign, target: string, around: string[] = []): void {
  for (const { id, hit } of campaign.unit(target).pending)
    campaign.play([target, ...around], {
      type: "damage",
      targets: [target],
      hit,
      answers: { holder: target, id },
    });
}
