import { explain } from "../../../actions/errors";
import { recordOf } from "../../../actions/records";
import { nameOf, nameOn } from "../../../data/appearance";
import type { Unit } from "../../../data/world";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { worldActor } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { componentDamageFromPaying, type DefenceOption } from "../../../rules/penance/cards/defence";
import type { Reaction } from "../../../rules/penance/cards/reactions";
import type { WaitingHit } from "../../../rules/penance/state";
import { blockedBy, type Verdict } from "../../common/verdict";
import type { WindowSubject } from "../../common/window";
import { harmOf } from "../combat/attack-message";
import type { CardFace } from "./card-face";
import { CardWindow, type CardTick } from "./card-window";
import { answerKey, answerWith, defenceOf, meaningOf, type Defence } from "./defence";
import { heldCards, type HeldCard } from "./held-cards";
import { boostLabel, questionsFor } from "./words";

export function openDefence(holder: Unit, waiting: WaitingHit, first?: DefenceOption): Promise<unknown> {
  return new DefenceWindow(holder, waiting.id, first).open();
}

interface AnswerRow {
  key: string;
  chosen: boolean;
  face?: CardFace;
  /** Whose card it is and how it is played, where that needs saying. */
  manner: string;
  text?: string;
  meaning: string;
  reason?: string;
  barred: boolean;
}

interface DefenceView {
  hit: string;
  answers: AnswerRow[];
  pay: CardTick[];
  payment: string;
  verdict: Verdict | null;
  icon: string;
  label: string;
}

/** The defender's whole choice: one reaction or none, and which cards in hand go first. */
class DefenceWindow extends CardWindow<Unit> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-defence"],
    window: { title: "PENANCE.Defend.open", icon: "fa-solid fa-shield-halved" },
    position: { width: 630 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/defence-window") } };

  constructor(
    holder: Unit,
    private readonly hit: string,
    first?: DefenceOption,
  ) {
    super(holder);
    this.values = first ? { answer: answerKey(first) } : {};
  }

  protected override subject(): WindowSubject {
    return [this.holder, this.hit];
  }

  protected override stands(): boolean {
    return this.#defence() !== null;
  }

  protected view(): DefenceView | Record<string, never> {
    const defence = this.#defence();
    const chosen = defence && this.#chosen(defence);
    if (!chosen) return {};
    const { waiting, plain, mine } = defence;
    const { reaction, obstacle, hit } = chosen;
    const paying = chosen.payable.filter(({ id }) => this.#paid(chosen).includes(id));
    const harm = (cards: typeof paying): number => componentDamageFromPaying(chosen, cards);
    const noteOn = (id: string): string | undefined =>
      harm(chosen.payable.filter((card) => card.id === id)) > 0 ? t("Defend.harms") : undefined;
    return {
      hit: t("ChangeHit.rolled", {
        name: nameOn(recordOf(waiting.cause), waiting.attacker),
        harm: harmOf(waiting.hit, waiting.target),
      }),
      answers: mine.map((option) => ({ ...rowFor(option, plain), chosen: option === chosen })),
      pay: this.ticks(payableBy(chosen)).map((card) => ({ ...card, note: noteOn(card.id) })),
      payment: [
        t("Defend.payment", { hand: paying.length, rest: Math.max(0, hit.amount - paying.length) }),
        ...(harm(paying) > 0 ? [t("Defend.addsHarm", { amount: harm(paying) })] : []),
      ].join(" "),
      verdict:
        paying.length > hit.amount
          ? blockedBy(t("Defend.tooMany", { amount: hit.amount }))
          : obstacle && { reason: explain(obstacle), blocked: !game.user.isGM },
      icon: "shield-halved",
      label: reaction ? t("PlayCard.play", { card: reaction.definition.name }) : t("Attack.apply"),
    };
  }

  protected async act(): Promise<boolean> {
    const defence = this.#defence();
    const chosen = defence && this.#chosen(defence);
    return !chosen || (await answerWith(defence.waiting, chosen, this.#paid(chosen))) !== null;
  }

  #defence(): Defence | null {
    const waiting = this.holder.system.waiting.find(({ id }) => id === this.hit);
    return waiting ? defenceOf(waiting) : null;
  }

  #chosen({ mine, policy }: Defence): DefenceOption | undefined {
    const picked = mine.find((option) => answerKey(option) === this.text("answer"));
    return picked ?? policy ?? mine.find(({ obstacle }) => !obstacle);
  }

  #paid(option: DefenceOption): string[] {
    return this.tickedOf(payableBy(option));
  }
}

function handOf(uuid: string): HeldCard[] {
  const actor = worldActor(uuid);
  return actor?.isType("casket") && actor.isOwner ? heldCards(actor, "hand") : [];
}

/** Only whoever answers a hit can pay for it from hand, and only if it ends with them. */
function payableBy({ victim, reaction, payable }: DefenceOption): HeldCard[] {
  if (reaction && reaction.reactor !== victim) return [];
  return handOf(victim.id).filter((held) => payable.some(({ id }) => id === held.id));
}

function rowFor(option: DefenceOption, plain: DefenceOption): Omit<AnswerRow, "chosen"> {
  const { reaction, obstacle } = option;
  const held = reaction ? handOf(reaction.reactor.id).find(({ id }) => id === reaction.card.id) : undefined;
  return {
    key: answerKey(option),
    face: held?.face,
    manner: reaction ? mannerOf(reaction, plain) : "",
    text: held?.text,
    meaning: meaningOf(option, plain).join(" · "),
    reason: obstacle ? explain(obstacle) : undefined,
    barred: obstacle !== null && !game.user.isGM,
  };
}

function mannerOf({ reactor, definition, boosted, confirmed }: Reaction, plain: DefenceOption): string {
  const question = questionsFor(definition, reactor).join(" ");
  return [
    ...(reactor === plain.victim ? [] : [nameOf(reactor.id)]),
    ...(boosted ? [boostLabel(definition.boost ?? [])] : []),
    ...(confirmed === undefined ? [] : [t(confirmed ? "Defend.yes" : "Defend.no", { question })]),
  ].join(" · ");
}
