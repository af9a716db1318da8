import { attempt } from "../../../actions/attempt";
import { recordOf } from "../../../actions/records";
import { asPilot } from "../../../api/penance/pilot";
import type { ActionRecord } from "../../../data/action-record";
import { pilotPiece } from "../../../data/penance/pieces";
import { casketOfPilot, type PilotActor } from "../../../data/penance/pilot/links";
import { openSheet, type Parts, type WindowOptions } from "../../../platform/applications";
import { onActorDrop } from "../../../platform/controls";
import type { Data } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { notify, plural, t } from "../../../platform/text";
import { isDead } from "../../../rules/penance/crew";
import { actorAround, pressable } from "../../common/clicks";
import { blockedBy, type Verdict } from "../../common/verdict";
import { WAITING_CLICKS } from "../../common/waiting";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { confirmDespiteWaiting } from "../bar/still-waiting";
import { onCasket } from "../clicks";
import { openRescue } from "../pilot/rescue";
import { PICKER_ACTIONS } from "../threads/picker";
import { crewRow, type CrewRow } from "./crew-row";
import { ORDERS, type MissionOrder, type OrderName, type OrderView } from "./mission-orders";
import { resultCards, resultClicks, type ResultCard } from "./results";
import { roster } from "./roster";
import { DIAL_CLICKS, snapDial, type DialView } from "./snap-dial";

/** There is one, so that it remembers who is picked while it is closed. */
let missionWindow: MissionWindow | undefined;

/** `mission` is a name to set out under, unless the GM has typed another. */
export function openMission(order?: OrderName, mission?: string): Promise<unknown> {
  missionWindow ??= new MissionWindow();
  if (order) missionWindow.pickOrder(order);
  if (mission !== undefined) missionWindow.suggestName(mission);
  return missionWindow.open();
}

/** Each order's icon, and the order that usually follows it. */
const STEPS: Record<OrderName, { icon: string; next: OrderName }> = {
  start: { icon: "flag", next: "end" },
  end: { icon: "flag-checkered", next: "downtime" },
  downtime: { icon: "hourglass-half", next: "start" },
  check: { icon: "dice", next: "check" },
};

const ORDER_NAMES = ["start", "end", "downtime", "check"] as const;

/** What the orders' fields hold at first, and again once an order has been carried out. */
const BLANK_ORDERS = { mission: "", days: 7, restore: true, kind: "grit", trigger: "other" };

interface MissionView extends OrderView {
  rows: (CrewRow & { field: string; picked: boolean; closed: boolean })[];
  unlisted: string | false;
  orders: { id: OrderName; label: string; current: boolean }[];
  submit?: { verdict: Verdict | null; icon: string; label: string };
  given: string | null;
  dial: DialView;
  report: ResultCard[];
}

class MissionWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "penance-mission",
    classes: ["penance-mission"],
    window: { title: "PENANCE.Mission.title", icon: "fa-solid fa-flag", resizable: true },
    position: { width: 920, height: 720 },
    actions: {
      ...PICKER_ACTIONS,
      ...pressable({
        ...WAITING_CLICKS,
        ...resultClicks(() => openMission("downtime")),
        ...DIAL_CLICKS,
        rescue: onCasket((casket) => openRescue({ casket })),
        openActor: (target) => openSheet(actorAround(target, "uuid")),
      }),
    },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/campaign/mission-window") } };

  protected override values: Data = { ...BLANK_ORDERS };
  /** The UUIDs of the pilots that the GM has dropped here. */
  readonly #added = new Set<string>();
  /** The caskets as last drawn. */
  #caskets = new Set<Actor.Implementation | null>();
  /** The order last carried out, and its actions. */
  #last: { name: OrderName; actions: string[] } | null = null;
  /** After an order there is none until the GM picks another, so a second press finds nothing to give. */
  #isBetweenOrders = false;
  #suggestedName = "";

  protected subject(): WindowSubject {
    return [];
  }

  override refresh(actor?: Actor.Implementation | null): void {
    if (!actor || actor.isType("pilot") || this.#caskets.has(actor)) super.refresh();
  }

  pickOrder(order: OrderName): void {
    this.values.order = order;
  }

  suggestName(name: string): void {
    if (["", this.#suggestedName].includes(this.text("mission"))) this.values.mission = name;
    this.#suggestedName = name;
  }

  protected view(): MissionView {
    const { pilots, unlisted } = roster(this.#added);
    const { name, order } = this.#order(pilots) ?? {};
    this.#caskets = new Set(pilots.map(casketOfPilot));
    return {
      rows: pilots.map((pilot) => ({
        ...crewRow(pilot),
        field: boxOf(pilot),
        picked: this.#isPicked(pilot),
        closed: isGone(pilot),
      })),
      unlisted: unlisted > 0 && plural("Mission.unlisted", unlisted),
      orders: ORDER_NAMES.map((id) => ({ id, label: t(`Mission.order.${id}`), current: id === name })),
      ...order?.view,
      submit: name &&
        order && { verdict: order.verdict, icon: STEPS[name].icon, label: t(`Mission.act.${name}`) },
      given: this.#last && this.#standing().length > 0 ? t(`Mission.given.${this.#last.name}`) : null,
      dial: snapDial(pilots),
      report: this.#report(),
    };
  }

  protected async act(): Promise<boolean> {
    const { pilots } = roster(this.#added);
    const { name, order } = this.#order(pilots) ?? {};
    if (!name || !order) return false;
    // The rules themselves object to the picked pilots' own checks.
    const picked = pilots.filter((pilot) => this.#isPicked(pilot));
    if (name === "end" && (await confirmDespiteWaiting("Bar.still.mission", picked)) === false) return false;

    const done: string[] = [];
    for (const action of order.actions) {
      const result = await attempt(action);
      if (!result) return false;
      done.push(result.id);
    }
    const picks = Object.fromEntries(pilots.map((pilot) => [boxOf(pilot), this.values[boxOf(pilot)]]));
    this.startAfresh({ ...BLANK_ORDERS, ...picks });
    this.#last = { name, actions: done };
    this.#isBetweenOrders = true;
    await this.render();
    // On a slow line the GM may already have begun the next order.
    if (!this.rendered || this.values.order) return false;
    this.element.querySelector<HTMLElement>(`[name="order"][value="${STEPS[name].next}"]`)?.focus();
    if (name === "end") this.element.querySelector(".report")?.scrollIntoView({ block: "nearest" });
    return false;
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    onActorDrop(this.element, (uuid) => {
      if (uuid) void attempt(() => this.#add(asPilot(uuid)));
      else notify("warn", t("Mission.wrongDrop"));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#isBetweenOrders = false;
  }

  #add(pilot: PilotActor): Promise<unknown> {
    this.#added.add(pilot.uuid);
    this.values[boxOf(pilot)] = true;
    return this.render();
  }

  #isPicked(pilot: PilotActor): boolean {
    return this.values[boxOf(pilot)] !== false && !isGone(pilot);
  }

  #order(pilots: PilotActor[]): { name: OrderName; order: MissionOrder } | null {
    const picked = pilots.filter((pilot) => this.#isPicked(pilot));
    const likely = picked.some(({ system }) => system.mission.id) ? "end" : "start";
    const name = this.chosen("order", ORDER_NAMES) ?? (this.#isBetweenOrders ? null : likely);
    if (!name) return null;
    const order = ORDERS[name](picked, {
      number: this.number.bind(this),
      text: this.text.bind(this),
      ticked: this.ticked.bind(this),
    });
    return {
      name,
      order: picked.length > 0 ? order : { ...order, verdict: blockedBy(t("Mission.pickSome")) },
    };
  }

  /** The last order's actions, less those that have been undone. */
  #standing(): ActionRecord[] {
    return (this.#last?.actions ?? []).flatMap((id) => recordOf(id) ?? []).filter(({ undone }) => !undone);
  }

  #report(): ResultCard[] {
    return resultCards(this.#last?.name === "end" ? this.#standing() : []);
  }
}

function boxOf({ id }: PilotActor): string {
  return `picked-${id}`;
}

/** The dead take no more orders, once the mission that killed them has ended. */
function isGone(pilot: PilotActor): boolean {
  return pilot.system.mission.id === "" && isDead(pilotPiece(pilot));
}
