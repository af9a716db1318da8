import type { Debrief, Hit, PenanceCommands, Situation, TurnMark } from "../../rules/penance/commands";
import { COVERS, HEIGHTS, SIDES } from "../../rules/penance/combat/attack-tables";
import { COMPONENTS } from "../../rules/penance/combat/casket-tables";
import { CHECK_KINDS, TRIGGERS } from "../../rules/penance/pilot/pilot-tables";
import { SHOPS } from "../../rules/penance/campaign/shop-tables";
import { FIBRES, THREAD_NUMBERS, THREAD_STATES } from "../../rules/penance/threads/thread-tables";
import { WOUND_CARDS } from "../../rules/penance/pilot/wound-tables";
import { actor, flag, id, oneOf, optional, record, some, whole, words } from "../shape";
import { amount, GM, gmOnly, shift, type Terms, type TermsOf } from "./terms";

export const MAX_MODIFIER = 30;
export const MAX_MISSION_NAME = 200;

const actors = some(actor);
const thread = oneOf(THREAD_NUMBERS);
const component = optional(oneOf(COMPONENTS));
const adjustment = whole(-MAX_MODIFIER, MAX_MODIFIER);
const modifier = optional(adjustment);
const distance = optional(amount);

const hit = record<Hit>({
  amount,
  critical: optional(flag),
  breach: optional(flag),
  componentDamage: optional(amount),
  component,
  destroysComponent: optional(flag),
  heat: optional(amount),
});

const situation = record<Situation>({
  range: amount,
  side: oneOf(SIDES),
  bearing: oneOf(SIDES),
  attackerMoved: amount,
  defenderMoved: amount,
  cover: oneOf(COVERS),
  height: oneOf(HEIGHTS),
  extraTarget: adjustment,
  extraRoll: adjustment,
  extraDamage: adjustment,
  extraDefense: adjustment,
  extraAdvantage: adjustment,
});

const debrief = record<Debrief>({ pilot: actor, pay: whole(0, 1_000_000), rescued: optional(flag) });

const ownTargets = ({ targets }: { targets: string[] }): string[] => targets;
const ownPilot = ({ pilot }: { pilot: string }): string => pilot;
const ownCasket = ({ casket }: { casket: string }): string => casket;

const byItsOwner: Terms<{ casket: string }> = { fields: { casket: actor }, needs: ownCasket };
const ofATurn: Terms<PenanceCommands["startTurn"]> = {
  fields: { actor, mark: optional(record<TurnMark>({ combat: id, round: amount })) },
  // Only the GM's tracker marks turns as handled.
  needs: (command) => (command.mark ? GM : command.actor),
};

export const PENANCE_TERMS: TermsOf<PenanceCommands> = {
  damage: { fields: { targets: actors, hit }, needs: ownTargets },
  heal: { fields: { targets: actors, amount }, needs: ownTargets },
  changeHeat: { fields: { targets: actors, amount: shift, exact: optional(flag) }, needs: ownTargets },
  changeTaint: { fields: { targets: actors, amount: shift }, needs: ownTargets },
  link: { fields: { pilot: actor, casket: actor }, needs: ({ pilot, casket }) => [pilot, casket] },
  unlink: { fields: { pilot: actor }, needs: ownPilot },

  rollGrit: { fields: { pilot: actor, trigger: optional(oneOf(TRIGGERS)), modifier }, needs: ownPilot },
  rollPending: { fields: { pilot: actor, cause: words(16), modifier }, needs: ownPilot },
  callCheck: {
    fields: { pilots: actors, kind: oneOf(CHECK_KINDS), trigger: oneOf(TRIGGERS) },
    needs: gmOnly,
  },
  waiveCheck: { fields: { pilot: actor, check: words(16) }, needs: gmOnly },
  pilotCheck: {
    fields: { pilot: actor, dc: whole(1, 99), thread: optional(thread), modifier },
    needs: ownPilot,
  },
  giveWound: { fields: { pilot: actor, card: oneOf(WOUND_CARDS) }, needs: gmOnly },
  removeWound: { fields: { pilot: actor, wound: id }, needs: gmOnly },

  setThread: {
    fields: { casket: actor, thread, state: oneOf(THREAD_STATES), fibre: optional(oneOf(FIBRES)) },
    needs: gmOnly,
  },
  snapThread: { fields: { casket: actor, thread: optional(thread) }, needs: gmOnly },
  threadRebellion: { fields: { casket: actor }, needs: gmOnly },
  fieldRepair: {
    fields: { repairer: actor, casket: actor, thread, distance },
    needs: ({ repairer }) => repairer,
  },
  replaceThreads: { fields: { casket: actor, shop: oneOf(SHOPS), threads: some(thread) }, needs: ownCasket },
  precisionControl: byItsOwner,
  overcharge: byItsOwner,
  disconnect: { fields: { casket: actor, threads: some(thread) }, needs: ownCasket },
  extract: {
    fields: { casket: actor, rescuer: optional(actor), distance },
    needs: ({ rescuer }) => rescuer ?? GM,
  },
  tickExtraction: { fields: { casket: actor }, needs: gmOnly },

  startMission: { fields: { pilots: actors, name: words(MAX_MISSION_NAME) }, needs: gmOnly },
  endMission: { fields: { mission: words(16), crew: some(debrief) }, needs: gmOnly },
  downtime: { fields: { caskets: actors, days: amount, restore: flag }, needs: gmOnly },

  attack: {
    fields: { attacker: actor, weapon: id, target: optional(actor), component, situation },
    needs: ({ attacker }) => attacker,
  },
  move: { fields: { actor, hexes: whole(1, 9999) }, needs: (command) => command.actor },
  pivot: { fields: { casket: actor, sides: oneOf([-3, -2, -1, 1, 2, 3]) }, needs: ownCasket },
  vent: byItsOwner,
  rollInitiative: { fields: { actors }, needs: (command) => command.actors },
  startTurn: ofATurn,
  endTurn: ofATurn,
  endCombat: { fields: { actors }, needs: gmOnly },
};
