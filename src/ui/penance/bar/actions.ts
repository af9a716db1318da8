import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { asPilot } from "../../../api/penance/pilot";
import { crewIn } from "../../../data/penance/pieces";
import { pilotOf, type CasketActor } from "../../../data/penance/pilot/links";
import { setting } from "../../../data/settings";
import { t } from "../../../platform/text";
import { occupant } from "../../../rules/penance/crew";
import { isParalysed } from "../../../rules/penance/threads/threads";
import { viewsOf } from "../../parts";
import { abilities, COMBAT_CLICKS } from "../combat/combat-panel";
import { POWER_CLICKS, powerControls } from "../growth/powers";
import { casketsInSight, isTargeted } from "../pilot/allies";
import { openDisconnect } from "../threads/disconnect";
import { openRepair, patchable } from "../threads/repair";
import { attackTiles, strike, type AttackTile } from "./attacks";
import { reasonAgainst, type Control } from "./control";
import { deployedCaskets } from "./party";
import { onSubject, type BarRow, type Subject } from "./subject";
import { pivotControls, TURN_CLICKS, turnControls } from "./turn";

interface ActionsView {
  attacks: AttackTile[];
  /** A deck attacks from its hand, and has these in place of its attacks. */
  deck: { tools: Control[] } | null;
  tools: Control[];
  turn: Control[];
}

export const ACTIONS_ROW: BarRow = {
  partial: "penance/bar/actions",

  view: (subject): ActionsView => ({
    ...armsOf(subject),
    tools: [
      ...(subject.actor.isType("casket") ? casketTools(subject.actor) : []),
      ...(setting("taintExploitation") ? (viewsOf("cards")?.taintTool(subject) ?? []) : []),
      ...pivotControls(subject),
    ],
    turn: turnControls(subject),
  }),

  clicks: {
    ...COMBAT_CLICKS,
    ...TURN_CLICKS,
    ...POWER_CLICKS,
    strike,
    repair: onSubject(({ actor }) => attempt(() => openRepair({ repairer: asPilot(actor) }))),
    disconnect: onSubject(({ actor }) => actor.isType("casket") && openDisconnect(actor)),
  },
};

function armsOf(subject: Subject): Pick<ActionsView, "attacks" | "deck"> {
  const { actor } = subject;
  if (!actor.isType("casket") || !actor.system.hasDeck) return { attacks: attackTiles(subject), deck: null };
  const cards = viewsOf("cards");
  const tools = cards ? [...cards.deckTools(actor), ...cards.factionDeeds({ ...subject, actor })] : [];
  return { attacks: [], deck: { tools } };
}

function casketTools(casket: CasketActor): Control[] {
  const crew = crewIn(casket);
  const noPilot = occupant(crew) ? undefined : explain({ reason: "noPilot", actor: casket.uuid });
  const disconnect = {
    action: "disconnect",
    icon: "scissors",
    name: t("Command.disconnect"),
    about: t("Disconnect.about"),
    reason:
      noPilot ?? (isParalysed(crew) ? explain({ reason: "noThreadsLeft", actor: casket.uuid }) : undefined),
  };
  return [
    ...abilities().map(({ effect, ...ability }) => ({
      ...ability,
      about: effect,
      reason: reasonAgainst({ type: ability.action, casket: casket.uuid }),
    })),
    ...(setting("threadAbilities") ? [disconnect] : []),
    ...powerControls(casket),
    {
      action: "repair",
      icon: "wrench",
      name: t("Command.fieldRepair"),
      about: t("Repair.about"),
      reason: noPilot ?? reasonAgainstRepair(casket),
    },
  ];
}

/** Nothing, if its pilot could patch any one casket: an ally's, the one that is targeted, or their own. */
function reasonAgainstRepair(own: CasketActor): string | undefined {
  const repairer = pilotOf(own)?.uuid ?? "";
  const targeted = game.user.targets.size > 0 ? casketsInSight().filter(isTargeted) : [];
  const allies = [...targeted, ...(own.hasPlayerOwner ? deployedCaskets() : [])].filter(
    (casket) => casket !== own,
  );
  const reasons = [...allies, own].flatMap((casket) => {
    const [thread] = patchable(casket);
    return thread ? [reasonAgainst({ type: "fieldRepair", repairer, casket: casket.uuid, thread })] : [];
  });
  if (reasons.length === 0) return t("Bar.nothingToRepair");
  return reasons.includes(undefined) ? undefined : reasons[0];
}
