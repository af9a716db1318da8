import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { each } from "../../data/fields";
import { seesPile } from "../../data/penance/cards/secrecy";
import type { Recipe } from "../../rules/penance/cards/card";
import { PILES, type Pile } from "../../rules/penance/cards/card-state";
import { writeDeckFile } from "../../rules/penance/cards/deck-export";
import { cardsIn } from "../../rules/penance/cards/piles";
import { optionsIn } from "../arguments";
import { order } from "../order";
import { resolve, type Forceable, type Target } from "../targets";

export function casketAt(target: Target): Actor.OfType<"casket"> {
  const { actor } = resolve(target);
  return actor.isType("casket") ? actor : refuse("wrongType", {}, actor.uuid);
}

/** A card that this user is not shown has "" for its id and its key. */
function piles(target: Target): Record<Pile, { id: string; key: string }[]> {
  const casket = casketAt(target);
  return each(PILES, (pile) =>
    cardsIn({ deck: casket.system.piles }, pile).map(({ id, key }) =>
      seesPile(casket, pile) ? { id, key } : { id: "", key: "" },
    ),
  );
}

function exportDeck(target: Target): string {
  const casket = casketAt(target);
  if (!seesPile(casket, "deck")) refuse("notOwner", {}, casket.uuid);
  if (!casket.system.hasDeck) refuse("noDeck", {}, casket.uuid);
  return writeDeckFile(casket.name, casket.system.piles.recipe);
}

async function build(casket: Target, options?: Partial<Recipe> & Forceable): Promise<ActionResult> {
  const { faction = "", core = [], tactics = [], equipment = [], counts, force } = optionsIn(options);
  const recipe = { faction, core, tactics, equipment, counts };
  return await order((name) => ({ type: "buildDeck", casket: name.one(casket), ...recipe }), { force });
}

/** The function of a command that names nothing but its casket. */
function onCasket(
  type: "removeDeck" | "dealHand" | "mulligan" | "swapGrips",
): (casket: Target, options?: Forceable) => Promise<ActionResult> {
  return async (casket, options) =>
    await order((name) => ({ type, casket: name.one(casket) }), { force: optionsIn(options).force });
}

async function overspend(
  casket: Target,
  amount = 1,
  options?: { pay?: string[] } & Forceable,
): Promise<ActionResult> {
  const { pay, force } = optionsIn(options);
  return await order((name) => ({ type: "overspend", casket: name.one(casket), amount, pay }), { force });
}

async function salvage(casket: Target, options?: { cards?: string[] } & Forceable): Promise<ActionResult> {
  const { cards, force } = optionsIn(options);
  return await order((name) => ({ type: "salvage", casket: name.one(casket), cards }), { force });
}

async function putOnTop(casket: Target, card: string, options?: Forceable): Promise<ActionResult> {
  const { force } = optionsIn(options);
  return await order((name) => ({ type: "putOnTop", casket: name.one(casket), card }), { force });
}

async function move(casket: Target, ids: string | string[], pile: Pile): Promise<ActionResult> {
  return await order((name) => ({ type: "moveCards", casket: name.one(casket), cards: [ids].flat(), pile }));
}

/** Answers a waiting discard, the oldest unless `id` names one. With no cards named, the least useful go. */
async function discard(target: Target, cards?: string[], options?: { id?: string }): Promise<ActionResult> {
  const casket = casketAt(target);
  const { id: wanted } = optionsIn(options);
  const { id, cause } =
    casket.system.piles.pending.find((owed) => wanted === undefined || owed.id === wanted) ??
    refuse("noDiscard", {}, casket.uuid);
  return await order((name) => ({ type: "discardCards", casket: name.one(target), id, cards }), { cause });
}

/** The part of `game.penance.cards` that is about a casket's piles. */
export const decks = {
  piles,
  export: exportDeck,
  build,
  move,
  discard,
  overspend,
  salvage,
  putOnTop,
  remove: onCasket("removeDeck"),
  deal: onCasket("dealHand"),
  mulligan: onCasket("mulligan"),
  swapGrips: onCasket("swapGrips"),
};
