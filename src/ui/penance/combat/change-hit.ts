import { attempt } from "../../../actions/attempt";
import { recordOf } from "../../../actions/records";
import { dealWaitingHit } from "../../../api/penance/combat";
import { nameOf, nameOn } from "../../../data/appearance";
import { waitingOn } from "../../../data/waiting";
import { isUnit, type Unit } from "../../../data/world";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { worldActor } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { byName, t } from "../../../platform/text";
import { clamp } from "../../../rules/core/modifiers";
import { MAX_AMOUNT } from "../../../rules/core/schemas";
import type { WaitingHit } from "../../../rules/penance/state";
import { around } from "../../common/clicks";
import { options, type Choices } from "../../common/figures";
import { blockedBy, type Verdict } from "../../common/verdict";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { harmOf } from "./attack-message";

export function openChangeHit(holder: Unit, waiting: WaitingHit): Promise<unknown> {
  return new ChangeHitWindow(holder, waiting).open();
}

/** The ways to change the damage without typing. Half is rounded down, as halved dice are. */
const STEPS = {
  less: (amount: number) => amount - 1,
  more: (amount: number) => amount + 1,
  half: (amount: number) => Math.floor(amount / 2),
};

interface ChangeView {
  rolled: string;
  outcome: string;
  steps: Choices;
  most: number;
  /** Null where this user cannot choose. */
  targets: Choices | null;
  verdict: Verdict | null;
}

/** Deals a waiting hit at another size, or to another target. */
class ChangeHitWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-change-hit"],
    window: { title: "PENANCE.ChangeHit.open", icon: "fa-solid fa-pen" },
    position: { width: 380 },
    actions: {
      step(this: ChangeHitWindow, _event, target) {
        const step = Object.entries(STEPS).find(([name]) => name === around(target, "key"))?.[1];
        if (step) this.#setAmount(step(this.#amount));
      },
    },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/combat/change-hit") } };

  constructor(
    private readonly holder: Unit,
    private readonly waiting: WaitingHit,
  ) {
    super();
    this.values = { amount: waiting.hit.amount, target: waiting.target };
  }

  protected subject(): WindowSubject {
    return [this.holder, this.waiting.id];
  }

  /** The hit may be dealt elsewhere, waived or undone while this is open. */
  protected override stands(): boolean {
    return waitingOn(this.holder).some(({ id }) => id === this.waiting.id);
  }

  protected view(): ChangeView {
    const { hit, target: own, attacker, cause } = this.waiting;
    const target = this.text("target");
    return {
      rolled: t("ChangeHit.rolled", { name: nameOn(recordOf(cause), attacker), harm: harmOf(hit, own) }),
      outcome: harmOf({ ...hit, amount: this.#amount }, target) || t("Attack.nothingThrough"),
      steps: options(Object.keys(STEPS), "ChangeHit.step"),
      most: MAX_AMOUNT,
      targets: game.user.isGM || !own ? victimsFor(this.waiting) : null,
      verdict: target ? null : blockedBy(t("ChangeHit.pickTarget")),
    };
  }

  protected async act(): Promise<boolean> {
    const change = { amount: this.#amount, divertTo: this.text("target") };
    return (await attempt(() => dealWaitingHit(this.holder, this.waiting, undefined, change))) !== null;
  }

  get #amount(): number {
    return this.whole("amount", 0, MAX_AMOUNT);
  }

  #setAmount(amount: number): void {
    const field = this.element.querySelector<HTMLInputElement>('[name="amount"]');
    if (!field) return;
    field.value = String(clamp(amount, 0, MAX_AMOUNT));
    this.values.amount = Number(field.value);
    this.refresh();
  }
}

/** The hit's own target, and this user's units on the map, or with no map in the world. Never the attacker. */
function victimsFor({ target, attacker }: WaitingHit): Choices {
  const onMap = game.scenes.current?.tokens.map(({ actor }) => actor) ?? [];
  const units = [worldActor(target), ...(onMap.length > 0 ? onMap : game.actors.contents)]
    .filter(isUnit)
    .filter(({ isOwner, uuid }) => isOwner && uuid !== attacker)
    .map(({ uuid }) => ({ uuid, name: nameOf(uuid) }))
    .sort(byName);
  return {
    ...(!target && { "": t("Attack.noTarget") }),
    ...Object.fromEntries(units.map(({ uuid, name }) => [uuid, name])),
  };
}
