import { storedAs, type Data } from "../../../platform/documents";
import { drive } from "../../../rules/core/dice";
import { DEAL_STATES, PILES, SLOTS, TURN_PHASES, type Deck } from "../../../rules/penance/cards/card-state";
import { correctHp } from "../../../rules/penance/cards/payment";
import { hpOf } from "../../../rules/penance/cards/piles";
import { GRIPS } from "../../../rules/penance/combat/attack-tables";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import { choice, count, flag, group, list, text } from "../../fields";
import { pickAtRandom } from "../../picks";

export const deckSchema = () => ({
  recipe: group({
    faction: choice(["", ...FACTIONS], ""),
    core: list(text()),
    tactics: list(text()),
    equipment: list(text()),
    counts: list(group({ key: text(), copies: count() })),
  }),
  homebrew: list(new foundry.data.fields.ObjectField()),
  cards: list(
    group({
      id: text(),
      key: text(),
      pile: choice(PILES, "deck"),
      place: count(),
      slot: choice(SLOTS, "none"),
      grip: choice(GRIPS, "none"),
      spent: flag(),
    }),
  ),
  deal: choice(DEAL_STATES, "undealt"),
  reshuffles: count(),
  reshuffled: flag(),
  phase: choice(TURN_PHASES, "open"),
  pending: list(group({ id: text(), kind: choice(["discard"], "discard"), cause: text(), count: count() })),
});

/** A casket's stored deck, as the rules know it. It is not a copy. */
export function storedDeck(deck: object): Deck {
  return storedAs<Deck>([deck])[0] as Deck;
}

/** HP that is typed in is a correction, so the same update moves the cards. The maximum is not for typing. */
export function followHpEdit(changes: Data, stored: Deck): void {
  const typed: unknown = foundry.utils.getProperty(changes, "system.hp.value");
  if (typed === undefined || foundry.utils.hasProperty(changes, "system.deck")) return;
  const casket = { id: "", deck: structuredClone(stored), hp: hpOf(stored) };
  const wanted = typed === null ? Infinity : Math.round(Number(typed));
  if (!Number.isNaN(wanted)) drive(correctHp(casket, wanted), pickAtRandom);
  foundry.utils.setProperty(changes, "system.hp.value", casket.hp);
  foundry.utils.setProperty(changes, "system.deck.cards", casket.deck.cards);
}
