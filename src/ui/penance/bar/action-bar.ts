import { nameOnMap } from "../../../data/appearance";
import { isWrecked, type Unit } from "../../../data/world";
import { changeSetting, setting } from "../../../data/settings";
import { MARK_ART, statusesOf } from "../../../data/statuses";
import { waiters } from "../../../data/waiting";
import { isUnit } from "../../../data/world";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { pressable, pressAmong } from "../../common/clicks";
import { DockedPanel } from "../../common/docked-panel";
import { WAITING_CLICKS } from "../../common/waiting";
import { marksOn } from "../cards/wording";
import { nextAttackReminders, type Reminder } from "../combat/combat-panel";
import { clockOf } from "../pilot/rescue";
import { stepAlongRow } from "./arrow-keys";
import { panelClicks } from "./clicks";
import { budgetOf, gaugesOf, type Budget, type Gauges } from "./gauges";
import { owedView, type OwedView } from "./owed";
import { concernsParty } from "./party";
import { RowViews, type RowView } from "./row-views";
import { rowClicks, rowsFor } from "./rows";
import { currentSubject, type Subject } from "./subject";
import { dropFriendlyTargets } from "./targets";
import { turnView, type TurnView } from "./turn";

interface BarView {
  owed: OwedView | null;
  unit: UnitView | null;
  collapsed: boolean;
}

interface UnitView {
  uuid: string;
  token: string;
  name: string;
  img: string;
  turn: TurnView | null;
  budget: Budget;
  gauges: Gauges;
  notes: (Reminder & { about?: string })[];
  rows: RowView[];
}

/** Above the hotbar: what this user owes, and all that their unit can do. */
export class ActionBar extends DockedPanel {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "penance-bar",
    actions: pressable({
      ...WAITING_CLICKS,
      ...panelClicks("barCollapsed"),
    }),
  };

  static override PARTS: Parts = { bar: { template: templatePath("penance/bar/action-bar") } };

  protected readonly dock = "bottom";

  /** The unit and its targets, as last drawn. */
  #shown = new Set<Actor.Implementation | null | undefined>();

  #lastToken: Subject["token"] = null;

  readonly #rows = new RowViews(() => {
    this.refresh(null);
  });

  /** Brings the keyboard to the first thing that there is to do. */
  async focus(): Promise<void> {
    if (setting("barCollapsed")) await changeSetting("barCollapsed", false);
    await this.redraw();
    if (!this.rendered) return;
    const wanted = [
      ".owed[open] .primary",
      '.target[aria-pressed="true"]',
      ".target",
      ".hand-card",
      ".control",
      "summary",
    ];
    wanted
      .map((selector) => this.element.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", stepAlongRow);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    pressAmong(rowClicks(), event, target, this);
  }

  protected shows(actor: Actor.Implementation): boolean {
    if (this.#shown.has(actor) || concernsParty(actor) || waiters.concerns(actor)) return true;
    // It may have orders to take, or have just been given a commander.
    if (actor.isType("support")) return true;
    // A wreck is not offered as a target. One that has just been mended still has its icon.
    return isUnit(actor) && (isWrecked(actor) || actor.statuses.has("wrecked"));
  }

  protected override async redraw(): Promise<void> {
    const token = currentSubject()?.token;
    if (token && this.#lastToken) dropFriendlyTargets(this.#lastToken, token);
    this.#lastToken = token ?? this.#lastToken;
    await super.redraw();
  }

  protected view(): BarView {
    const subject = currentSubject();
    const collapsed = setting("barCollapsed");
    if (!subject) this.#rows.forget();
    this.#shown = new Set([subject?.actor, ...[...game.user.targets].map(({ actor }) => actor)]);
    return {
      owed: owedView(),
      unit: subject && unitView(subject, this.#rows.of(subject, collapsed ? [] : rowsFor(subject))),
      collapsed,
    };
  }
}

function unitView(subject: Subject, rows: RowView[]): UnitView {
  const { actor, token } = subject;
  return {
    uuid: actor.uuid,
    token: token?.uuid ?? "",
    name: token ? nameOnMap(actor, token) : actor.name,
    img: token?.texture.src ?? actor.img ?? "",
    turn: turnView(subject),
    budget: budgetOf(actor),
    gauges: gaugesOf(actor),
    notes: rows.length > 0 ? notesOn(actor) : [],
    rows,
  };
}

/** The conditions that the gauges do not show, and what waits for the next attack. */
function notesOn(actor: Unit): UnitView["notes"] {
  const conditions = statusesOf(actor)
    .filter((status) => status !== "threadLost" && status !== "runningHot" && !(status in MARK_ART))
    .map((status) =>
      status === "trapped" && actor.isType("casket") ? clockOf(actor) : t(`Status.${status}`),
    );
  return [
    ...conditions.map((text): Reminder => ({ tone: "bad", text })),
    ...nextAttackReminders(actor.system.next),
    ...marksOn(actor).map(({ tone, name, effect }) => ({ tone, text: name, about: effect })),
  ];
}
