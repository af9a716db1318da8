import { explain } from "../../../actions/errors";
import { cardSituation } from "../../../api/penance/card-play";
import { nameOf } from "../../../data/appearance";
import { penanceState } from "../../../data/penance/pieces";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { together } from "../../../rules/core/play";
import { MAX_AMOUNT } from "../../../rules/core/schemas";
import { asksTheTable, losesFromHand, type Playable } from "../../../rules/penance/cards/card";
import {
  deedObstacle,
  deedOf,
  firstAttack,
  neverPlayable,
  othersInReach,
  type Deed,
} from "../../../rules/penance/cards/card-play";
import { COVERS, SIDES } from "../../../rules/penance/combat/attack-tables";
import { COMPONENTS } from "../../../rules/penance/combat/casket-tables";
import { isDestroyed } from "../../../rules/penance/combat/components";
import type { Situation } from "../../../rules/penance/combat/schemas";
import { fighterIn } from "../../../rules/penance/fighters";
import { MAX_MODIFIER } from "../../../rules/penance/schemas";
import { playOnMap } from "../board/hex-picker";
import { options, type Choices } from "../../common/figures";
import type { Verdict } from "../../common/verdict";
import type { WindowSubject } from "../../common/window";
import { ADJUSTMENTS, attackPreview, type AttackPreview } from "../combat/attack-preview";
import type { Candidate } from "../combat/attack-targets";
import { aimedAt, candidatesFor, outOfTurn, type Player } from "./card-aim";
import type { CardFace } from "./card-face";
import { CardWindow, type CardTick } from "./card-window";
import { heldCards, payable } from "./held-cards";
import { boostLabel, questionsFor } from "./words";

export function openPlay(player: Player, card: string): Promise<unknown> {
  return new PlayWindow(player, card).open();
}

interface PlayView {
  face?: CardFace;
  targets: { uuid: string; label: string; selected: boolean }[] | null;
  boost: string | null;
  questions: string[];
  others: { legend: string; units: { field: string; name: string; ticked: boolean }[] } | null;
  pay: CardTick[] | null;
  attack: (AttackPreview & Record<"sides" | "covers", Choices> & { components: Choices | null }) | null;
  limits: { range: number; modifier: number };
  verdict: Verdict | null;
  icon: string;
  label: string;
}

/** All that a card leaves to be settled before it is played. */
class PlayWindow extends CardWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-play"],
    window: { title: "PENANCE.Command.playCard", icon: "fa-solid fa-clone" },
    position: { width: 600 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/play-window") } };

  protected override readonly follows = "updateToken";

  constructor(
    private readonly player: Player,
    private readonly card: string,
  ) {
    super(player.actor);
    const { target: sort = "self" } = this.#deed()?.definition ?? {};
    const nearest = sort === "selfOrAlly" || !player.token ? undefined : candidatesFor(player, sort)[0];
    this.values = { target: sort === "self" ? "" : ((aimedAt(player, sort) ?? nearest)?.uuid ?? "") };
  }

  protected override subject(): WindowSubject {
    return [this.holder, this.card];
  }

  protected override stands(): boolean {
    return this.holder.system.piles.cards.some(({ id, pile }) => id === this.card && pile === "hand");
  }

  protected view(): PlayView | Record<string, never> {
    const deed = this.#deed();
    if (!deed) return {};
    const { definition } = deed;
    const obstacle = together(outOfTurn(deed.state, deed.casket), deedObstacle(deed));

    return {
      face: heldCards(this.holder, "hand").find(({ id }) => id === this.card)?.face,
      targets: definition.target === "self" ? null : this.#targets(definition),
      boost: definition.boost ? boostLabel(definition.boost) : null,
      questions: questionsFor(definition, deed.casket),
      others: this.#othersView(deed),
      pay: losesFromHand(definition)
        ? this.ticks(payable(this.holder).filter(({ id }) => id !== this.card))
        : null,
      attack: this.#attackView(deed),
      limits: { range: MAX_AMOUNT, modifier: MAX_MODIFIER },
      verdict: obstacle && { reason: explain(obstacle), blocked: !game.user.isGM || !!neverPlayable(deed) },
      icon: "clone",
      label: t("PlayCard.play", { card: definition.name }),
    };
  }

  protected async act(): Promise<boolean> {
    const deed = this.#deed();
    if (!deed) return true;
    const choices = {
      target: this.#target(deed.definition)?.uuid,
      component: deed.component,
      situation: this.#overrides(),
      others: deed.others?.map(({ unit }) => unit.id),
      boost: deed.boosted,
      confirm: deed.confirmed,
      pay: this.tickedOf(payable(this.holder)),
    };
    return (await playOnMap(this.player, this.card, deed.definition, choices)) !== null;
  }

  #target({ target: sort }: Playable): Candidate | undefined {
    if (sort === "self" || !this.text("target")) return undefined;
    return candidatesFor(this.player, sort).find(({ uuid }) => uuid === this.text("target"));
  }

  #targets(definition: Playable): PlayView["targets"] {
    const chosen = this.#target(definition)?.uuid ?? "";
    const none = definition.target === "selfOrAlly" ? this.holder.name : t("Attack.noTarget");
    return [...candidatesFor(this.player, definition.target), { uuid: "", label: none }].map(
      ({ uuid, label }) => ({ uuid, label, selected: uuid === chosen }),
    );
  }

  /** The play as the form has it. Null once the card has left the hand. */
  #deed(): Deed | null {
    const plain = this.#deedOn([]);
    const target = plain && this.#target(plain.definition);
    const aimed = target ? this.#deedOn([], target) : plain;
    const others = aimed ? othersInReach(aimed).filter((id, place) => this.#includes(aimed, id, place)) : [];
    return others.length > 0 ? this.#deedOn(others, target ?? undefined) : aimed;
  }

  #deedOn(others: string[], aim?: Candidate): Deed | null {
    const state = penanceState([this.holder.uuid, aim?.actor.uuid ?? "", ...others]);
    const casket = state[this.holder.uuid];
    const card = casket?.kind === "casket" && casket.deck.cards.find(({ id }) => id === this.card);
    const deed = card ? deedOf({ state, casket, card }) : null;
    if (!deed) return null;
    const from = this.player.token ?? this.holder;
    const target = aim && fighterIn(state, aim.actor.uuid);
    const component = this.chosen("component", COMPONENTS);
    return {
      ...deed,
      target,
      component:
        target?.kind === "casket" && component && !isDestroyed(target, component) ? component : undefined,
      situation: { ...cardSituation(from, aim?.uuid, deed.definition.range?.min), ...this.#overrides() },
      others: others
        .flatMap((id) => fighterIn(state, id) ?? [])
        .map((unit) => ({ unit, situation: cardSituation(from, unit.id) })),
      boosted: this.ticked("boost"),
      confirmed: asksTheTable(deed.definition, deed.casket) ? this.ticked("confirm") : undefined,
    };
  }

  /** Until the player says otherwise, a card takes as many as it may, the nearest first. */
  #includes({ definition }: Deed, id: string, place: number): boolean {
    const said = this.values[fieldFor(id)];
    return typeof said === "boolean" ? said : place < (definition.others?.max ?? Infinity);
  }

  #othersView(deed: Deed): PlayView["others"] {
    const { max } = deed.definition.others ?? {};
    const units = othersInReach(deed).map((id, place) => ({
      field: fieldFor(id),
      name: nameOf(id),
      ticked: this.#includes(deed, id, place),
    }));
    const legend = max ? t("PlayCard.someOthers", { max }) : t("PlayCard.others");
    return units.length > 0 ? { legend, units } : null;
  }

  #attackView(deed: Deed): PlayView["attack"] {
    const attack = firstAttack(deed);
    if (!attack) return null;
    const { target } = attack;
    const knowsTarget =
      this.#target(deed.definition)?.actor.testUserPermission(game.user, "OBSERVER") ?? true;
    const standing =
      target?.kind === "casket" ? COMPONENTS.filter((part) => !isDestroyed(target, part)) : null;
    return {
      ...attackPreview(attack, { knowsTarget }),
      sides: options(SIDES, "Side"),
      covers: options(COVERS, "Cover"),
      components: standing && options(standing, "Component"),
    };
  }

  /** What the user has said in place of the map. A field that is left empty says nothing. */
  #overrides(): Partial<Situation> {
    const [side, cover] = [this.chosen("side", SIDES), this.chosen("cover", COVERS)];
    const typed = (name: string, least: number, most: number): [string, number][] =>
      typeof this.values[name] === "number" ? [[name, this.whole(name, least, most)]] : [];
    return {
      ...(side && { side }),
      ...(cover && { cover }),
      ...Object.fromEntries([
        ...typed("range", 0, MAX_AMOUNT),
        ...Object.values(ADJUSTMENTS).flatMap((name) => typed(name, -MAX_MODIFIER, MAX_MODIFIER)),
      ]),
    };
  }
}

/** A form reads the dots of a name as nesting. */
function fieldFor(uuid: string): string {
  return `other-${uuid.replaceAll(".", "-")}`;
}
