import { conditionOf } from "../rules/heroes/condition";
import type { ConditionName } from "../rules/penance/cards/words";
import { isWreck } from "../rules/penance/combat/hit";
import { strainFrom } from "../rules/penance/combat/heat";
import { isDead } from "../rules/penance/crew";
import { isTrapped } from "../rules/penance/pilot/trapped";
import type { Pilot } from "../rules/penance/state";
import { statusOf } from "../rules/penance/threads/threads";
import { heroPiece } from "./heroes/pieces";
import { crewIn, pilotPiece } from "./penance/pieces";
import { isWrecked, type Unit } from "./world";

/** Those that cards leave. */
export const MARK_ART = {
  rooted: "systems/penance/assets/icons/tree-roots.svg",
  slowed: "systems/penance/assets/icons/snail.svg",
  staggered: "systems/penance/assets/icons/back-pain.svg",
  ablaze: "systems/penance/assets/icons/flame.svg",
  marked: "systems/penance/assets/icons/targeted.svg",
  blessed: "systems/penance/assets/icons/angel-outfit.svg",
  cursed: "systems/penance/assets/icons/cursed-star.svg",
  veiled: "systems/penance/assets/icons/invisible.svg",
  morphed: "systems/penance/assets/icons/transform.svg",
  duelling: "systems/penance/assets/icons/crossed-swords.svg",
  branded: "systems/penance/assets/icons/burning-eye.svg",
  bleed: "systems/penance/assets/icons/bleeding-wound.svg",
  timedEffect: "systems/penance/assets/icons/stopwatch.svg",
};

/** The icons that the system keeps on tokens. They show stored state, and are no state of their own. */
const STATUS_ART = {
  threadLost: "systems/penance/assets/icons/puppet.svg",
  paralysed: "systems/penance/assets/icons/manacles.svg",
  wrecked: "systems/penance/assets/icons/coffin.svg",
  trapped: "systems/penance/assets/icons/hourglass.svg",
  runningHot: "systems/penance/assets/icons/thermometer-hot.svg",
  nerveShock: "systems/penance/assets/icons/screaming.svg",
  vulnerable: "systems/penance/assets/icons/auto-repair.svg",
  pilotDead: "systems/penance/assets/icons/death-skull.svg",
  ...MARK_ART,
  knockedOut: "systems/penance/assets/icons/knockout.svg",
  sittingOut: "systems/penance/assets/icons/exit-door.svg",
};

export type Status = keyof typeof STATUS_ART;
export const STATUSES = Object.keys(STATUS_ART) as Status[];

export function registerStatuses(): void {
  for (const id of STATUSES) {
    // A fixed id means that two clients who add the same icon cannot make two.
    const _id = `pen${id}`.padEnd(16, "0");
    CONFIG.statusEffects.push({ id, _id, name: `PENANCE.Status.${id}`, img: STATUS_ART[id], hud: false });
  }
}

/** The statuses that an actor's stored state calls for. */
export function statusesOf(actor: Actor.Implementation): Status[] {
  const holds = conditions(actor);
  return STATUSES.filter((status) => holds[status]);
}

type Conditions = Partial<Record<Status, boolean>>;

function conditions(actor: Actor.Implementation): Conditions {
  if (actor.isType("pilot")) return pilotConditions(pilotPiece(actor));
  if (actor.isType("support")) return { ...marksOn(actor), wrecked: isWrecked(actor) };
  if (actor.isType("hero")) {
    const condition = conditionOf(heroPiece(actor));
    return { knockedOut: condition === "unconscious", sittingOut: condition === "out" };
  }
  if (!actor.isType("casket")) return {};
  const crew = crewIn(actor);
  const status = statusOf(crew);
  return {
    ...(crew.pilot && pilotConditions(crew.pilot)),
    ...marksOn(actor),
    threadLost: status !== "sound" && status !== "paralysed",
    paralysed: status === "paralysed",
    wrecked: isWreck(crew.casket),
    trapped: isTrapped(crew),
    runningHot: crew.casket.heat >= strainFrom(crew),
  };
}

/** Foundry has a `burning` of its own, which a GM may still set by hand. */
function statusFor({ condition }: { condition: ConditionName | "" }): Status {
  return condition === "burning" ? "ablaze" : condition || "timedEffect";
}

function marksOn({ system: { effects, counters, hp } }: Unit): Conditions {
  if (hp.value === 0) return {};
  return {
    ...Object.fromEntries(effects.map((effect) => [statusFor(effect), true])),
    bleed: counters.bleed > 0,
  };
}

function pilotConditions(pilot: Pilot): Conditions {
  return { nerveShock: pilot.lostTurn, vulnerable: pilot.vulnerable, pilotDead: isDead(pilot) };
}
