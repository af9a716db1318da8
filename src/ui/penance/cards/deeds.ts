import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { api } from "../../../api";
import { cardText } from "../../../data/penance/cards/text";
import { casketPiece, penanceState } from "../../../data/penance/pieces";
import { setting } from "../../../data/settings";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { together } from "../../../rules/core/play";
import { DEED_NAMES, DEEDS, type DeedName, type DeedRule } from "../../../rules/penance/cards/deed-tables";
import { deedsOf, obstacleTo } from "../../../rules/penance/cards/deeds";
import { fighterIn } from "../../../rules/penance/fighters";
import { around, pressable, type Click } from "../../common/clicks";
import type { Control } from "../bar/control";
import { onSubject, type Subject } from "../bar/subject";
import { aimedAt, outOfTurn, type Player } from "./card-aim";
import { CardWindow } from "./card-window";

// What a casket can do with no card: by its deck's faction, and with Taint.

const ruleOf = (name: DeedName): DeedRule => DEEDS[name];

function controlsFor(player: Player, isWanted: (rule: DeedRule) => boolean): Control[] {
  const names = deedsOf(casketPiece(player.actor)).filter((name) => isWanted(ruleOf(name)));
  if (names.length === 0) return [];
  const target = aimedAt(player, "enemy")?.actor.uuid ?? "";
  const state = penanceState([player.actor.uuid, target]);
  const casket = state[player.actor.uuid];
  if (casket?.kind !== "casket") return [];
  return names.map((name) => {
    const rule = ruleOf(name);
    const turn = rule.anyTime ? null : outOfTurn(state, casket);
    const obstacle = together(turn, obstacleTo(state, casket, name, fighterIn(state, target)));
    return {
      action: "doDeed",
      key: name,
      icon: "wand-sparkles",
      name: t(`Source.${name}`),
      cost: rule.cost > 0 ? t("Combat.sp", { cost: rule.cost }) : undefined,
      about: cardText(rule),
      reason: obstacle ? explain(obstacle) : undefined,
    };
  });
}

export function factionDeeds(player: Player): Control[] {
  return controlsFor(player, ({ faction }) => faction !== undefined);
}

/** The ways to spend Taint are many, so the bar has one button for their window. */
export function taintTool({ actor }: Subject): Control[] {
  if (!actor.isType("casket") || !setting("taintExploitation")) return [];
  return [
    { action: "openTaint", icon: "biohazard", name: t("SpendTaint.title"), about: t("SpendTaint.about") },
  ];
}

function doDeed(player: Player, button: HTMLElement): unknown {
  const name = DEED_NAMES.find((one) => one === around(button, "key"));
  const target = name && aimedAt(player, ruleOf(name).target)?.uuid;
  return name
    ? attempt(({ force }) => api.doDeed(player.token ?? player.actor, name, { target, force }))
    : null;
}

export const DEED_CLICKS: Record<string, Click> = {
  doDeed: onSubject(({ actor, token }, button) => actor.isType("casket") && doDeed({ actor, token }, button)),
  openTaint: onSubject(
    ({ actor, token }) => actor.isType("casket") && new TaintWindow({ actor, token }).open(),
  ),
};

interface TaintView {
  groups: { heading: string; deeds: Control[] }[];
}

class TaintWindow extends CardWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-taint"],
    window: { title: "PENANCE.SpendTaint.title", icon: "fa-solid fa-biohazard" },
    position: { width: 680 },
    actions: pressable<TaintWindow>({ doDeed: (button, _event, { player }) => doDeed(player, button) }),
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/taint-window") } };

  protected override readonly follows = "targetToken";

  constructor(readonly player: Player) {
    super(player.actor);
  }

  protected override stands(): boolean {
    return taintTool(this.player).length > 0;
  }

  protected view(): TaintView {
    const spending = (whose: DeedRule["target"]): Control[] =>
      controlsFor(this.player, ({ faction, target }) => !faction && target === whose);
    return {
      groups: [
        { heading: t("SpendTaint.own", { taint: this.holder.system.taint }), deeds: spending("self") },
        { heading: t("SpendTaint.theirs"), deeds: spending("enemy") },
      ],
    };
  }

  protected act(): Promise<boolean> {
    return Promise.resolve(false);
  }
}
