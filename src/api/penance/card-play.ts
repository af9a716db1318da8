import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { worldConverted } from "../../actions/send";
import { isOutdated } from "../../data/migration";
import { readSituation } from "../../data/penance/combat/situation";
import { penanceState, stateAround } from "../../data/penance/pieces";
import { waiters } from "../../data/waiting";
import { isUnit, type Unit } from "../../data/world";
import type { Hex } from "../../rules/core/hex";
import { deedOf, othersInReach, type Deed } from "../../rules/penance/cards/card-play";
import { reactionsInHand } from "../../rules/penance/cards/reactions";
import type { Situation } from "../../rules/penance/combat/schemas";
import { fighterIn } from "../../rules/penance/fighters";
import type { WaitingHit } from "../../rules/penance/state";
import { listIn, objectIn, optionsIn } from "../arguments";
import { order } from "../order";
import { resolve, type Forceable, type Target } from "../targets";
import { onTheMap, type AttackOptions } from "./combat";

export interface CardChoices extends Forceable {
  /** Pays the card's optional price. */
  boost?: boolean;
  /** The table's answer to the card's questions. */
  confirm?: boolean;
  /** The ids of cards in hand to pay with. */
  pay?: string[];
}

export interface PlayOptions extends AttackOptions, CardChoices {
  /** Its further targets, in place of those that the map gives. */
  others?: Target[];
  /** Where its zone or its summons goes, if it leaves that to the player. */
  hexes?: Hex[];
}

function deedIn(casket: Target, id: string, target: Target | undefined): Deed | null {
  const [own = "", other = ""] = [casket, target ?? []].flat().map((one) => resolve(one).actor.uuid);
  const state = penanceState([own, other]);
  const piece = state[own];
  const card = piece?.kind === "casket" ? piece.deck.cards.find((one) => one.id === id) : undefined;
  return piece?.kind === "casket" && card
    ? deedOf({ state, casket: piece, card, target: fighterIn(state, other) })
    : null;
}

function othersOnMap(deed: Deed | null): string[] {
  return deed ? othersInReach(deed).slice(0, deed.definition.others?.max) : [];
}

/** What the map says. Without one, the target is at the least range that the card allows. */
export function cardSituation(casket: Target, target: Target | undefined, leastRange = 1): Situation {
  const from = onTheMap(casket);
  const to = target === undefined ? null : onTheMap(target);
  const isMapped = from.token && from.token.parent === to?.token?.parent;
  return { ...readSituation(from, to), ...(!isMapped && { range: leastRange }) };
}

/** Plays a card from hand. */
export async function play(casket: Target, id: string, options?: PlayOptions): Promise<ActionResult> {
  const { target, component, situation, others, hexes, boost, confirm, pay, force } = optionsIn(options);
  if (isOutdated()) await worldConverted();
  const deed = deedIn(casket, id, target);
  const further = others ? listIn("others", others) : othersOnMap(deed);
  return await order(
    (name) => ({
      type: "playCard",
      casket: name.one(casket),
      card: id,
      component,
      boost,
      confirm,
      pay: pay ?? [],
      target: target === undefined ? undefined : name.one(target),
      situation: {
        ...cardSituation(casket, target, deed?.definition.range?.min),
        ...objectIn("situation", situation ?? {}),
      },
      hexes,
      others: further.map((one) => ({ target: name.one(one), situation: cardSituation(casket, one) })),
    }),
    { force },
  );
}

export interface DefendOptions extends CardChoices {
  /** The id of a reaction in this casket's hand. */
  react?: string;
  /** The id of the waiting hit, if it is not the oldest. */
  hit?: string;
}

interface Found {
  holder: Unit;
  waiting: WaitingHit;
}

function waitingHits(): Found[] {
  return waiters.actors
    .filter(isUnit)
    .flatMap((holder) => holder.system.waiting.map((waiting) => ({ holder, waiting })));
}

/** Its own oldest, or else the oldest on an ally that this reaction of its could cover. */
function hitToAnswer(uuid: string, { hit, react }: DefendOptions): Found | undefined {
  const hits = waitingHits().filter(({ waiting }) => waiting.target && (hit ?? waiting.id) === waiting.id);
  const isCovered = ({ waiting }: Found): boolean =>
    reactionsInHand(stateAround([waiting.target, uuid]), waiting).some(
      ({ reactor, card }) => reactor.id === uuid && card.id === react,
    );
  const own = hits.find(({ waiting }) => waiting.target === uuid);
  if (react === undefined || hit !== undefined) return own ?? (hit === undefined ? undefined : hits[0]);
  return own && isCovered(own) ? own : (hits.find(isCovered) ?? own);
}

/** Answers a waiting hit: with a reaction or none, and with cards from hand or none. */
export async function defend(casket: Target, options?: DefendOptions): Promise<ActionResult> {
  const given = optionsIn(options);
  const { react, boost, confirm, pay = [], force } = given;
  if (isOutdated()) await worldConverted();
  const { uuid } = resolve(casket).actor;
  const { holder, waiting } = hitToAnswer(uuid, given) ?? refuse("noHit", {}, uuid);
  return await order(
    (name) => ({
      type: "defend",
      casket: name.one(casket),
      react,
      boost,
      confirm,
      pay,
      holder: holder.uuid,
      hit: waiting.id,
      target: waiting.target,
    }),
    { cause: waiting.cause, force },
  );
}

/** Spends a target's Taint to have it roll blocks again, of this attacker's oldest hit that waits with any. */
export async function rerollBlocks(
  attacker: Target,
  options?: { hit?: string } & Forceable,
): Promise<ActionResult> {
  const { hit, force } = optionsIn(options);
  const { uuid } = resolve(attacker).actor;
  const { waiting } =
    waitingHits().find(
      ({ waiting: one }) =>
        one.attacker === uuid && (hit === undefined ? one.strike?.blocks : one.id === hit),
    ) ?? refuse("noBlocks");
  return await order(
    (name) => ({
      type: "rerollBlocks",
      attacker: name.one(attacker),
      target: waiting.target,
      hit: waiting.id,
    }),
    { cause: waiting.cause, force },
  );
}
