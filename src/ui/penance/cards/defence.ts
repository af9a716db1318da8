import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import { bystanders } from "../../../data/penance/cards/neighbours";
import { holdsDeck } from "../../../data/penance/cards/decks";
import { loadedLibrary } from "../../../data/penance/cards/library";
import { penanceState } from "../../../data/penance/pieces";
import { penanceOptions } from "../../../data/settings";
import { observed } from "../../../data/world";
import { worldActor } from "../../../platform/documents";
import { t } from "../../../platform/text";
import { defenceOptions, policyReaction, type DefenceOption } from "../../../rules/penance/cards/defence";
import type { WaitingHit } from "../../../rules/penance/state";

/** The answers to a waiting hit. */
export interface Defence {
  waiting: WaitingHit;
  /** Taking it as it is. */
  plain: DefenceOption;
  /** Those that are this user's to give, so no other hand is shown. */
  mine: DefenceOption[];
  /** What its target would do, if no player owns that. */
  policy?: DefenceOption;
}

/** Null where no deck of this user's, or not the one named, could have a part in it. */
export function defenceOf(waiting: WaitingHit, only?: Actor.Implementation): Defence | null {
  const { target, attacker, strike } = waiting;
  if (!strike || !target || !loadedLibrary()) return null;
  const near = [target, ...bystanders([target])];
  const isConcerned = (actor: Actor.Implementation | null): boolean =>
    holdsDeck(actor) && actor?.uuid !== attacker && (only ? actor === only : actor?.isOwner === true);
  if (!near.map(worldActor).some(isConcerned)) return null;

  const state = penanceState([...near, attacker]);
  const all = defenceOptions(state, waiting, penanceOptions());
  const [plain] = all;
  if (!plain || plain.victim.hp === 0) return null;
  const mine = all.filter(({ reaction }) => worldActor(reaction?.reactor.id ?? target)?.isOwner);
  const chosen = plain.victim.unattended ? policyReaction(state, waiting, penanceOptions()) : null;
  const policy = chosen && mine.find((option) => answerKey(option) === answerKey({ reaction: chosen }));
  return { waiting, plain, mine, policy: policy ?? undefined };
}

export function answerKey({ reaction }: Pick<DefenceOption, "reaction">): string {
  if (!reaction) return "take";
  return [reaction.reactor.id, reaction.card.id, reaction.boosted, reaction.confirmed ?? false].join(" ");
}

/** What an answer comes to, a phrase each, against taking the hit as it is. */
export function meaningOf(option: DefenceOption, plain: DefenceOption): string[] {
  const { victim, hit, guard, strains, lethal } = option;
  const guarded = Math.min(guard, hit.componentDamage ?? 0);
  const amount = { amount: hit.amount, name: nameOf(victim.id) };
  const isSpared = victim === plain.victim;
  // An ally's HP is not this user's to know.
  const knows = observed(worldActor(victim.id)) !== null;
  return [
    t(isSpared ? "Attack.harm.damage" : "Defend.takenOver", amount),
    ...(guarded > 0 ? [t("Defend.guards", { amount: guarded })] : []),
    ...(knows && lethal ? [t("Defend.wrecks")] : []),
    ...(knows && !lethal && plain.lethal && isSpared ? [t("Defend.survives")] : []),
    ...(!lethal && (hit.critical || strains) ? [t(hit.critical ? "Defend.snaps" : "Defend.strains")] : []),
    ...(plain.strains && !strains && !hit.critical ? [t("Defend.sparesThreads")] : []),
  ];
}

export function answerWith(
  waiting: WaitingHit,
  { reaction }: DefenceOption,
  pay: string[] = [],
): Promise<unknown> {
  const answer = {
    hit: waiting.id,
    react: reaction?.card.id,
    boost: reaction?.boosted,
    confirm: reaction?.confirmed,
  };
  const casket = reaction?.reactor.id ?? waiting.target;
  return attempt(({ force }) => api.cards.defend(casket, { ...answer, pay, force }));
}
