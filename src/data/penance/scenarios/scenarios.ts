import { ownFlag } from "../../../platform/combat";
import { documentAt } from "../../../platform/documents";
import { parsedOrNull } from "../../../rules/core/schemas";
import {
  BRIEFING,
  newScenario,
  type Briefing,
  type Scenario,
} from "../../../rules/penance/scenarios/scenario";

type Fight = Combat.Implementation;

export const COMBAT_UUID = /^Combat\.\w+$/;

/** What a scene is about, if it is a scenario's. */
export function briefingOf(scene: Scene.Implementation | null | undefined): Briefing | null {
  return scene ? parsedOrNull(BRIEFING, ownFlag(scene, "briefing")) : null;
}

export function sceneOfFight(combat: Fight): Scene.Implementation | null {
  return combat.scene ?? combat.turns.find(({ token }) => token)?.token?.parent ?? null;
}

export function scenarioOf(combat: Fight | null | undefined): Scenario | null {
  const briefing = combat && briefingOf(sceneOfFight(combat));
  return briefing ? newScenario(combat.uuid, briefing, ownFlag(combat, "scenario")) : null;
}

export function fightAt(uuid: string): Fight | null {
  const found = COMBAT_UUID.test(uuid) ? documentAt(uuid) : null;
  return found instanceof Combat ? found : null;
}

/** The fight on a scene: one that has begun, before one that has not. */
export function fightOn(scene: Scene.Implementation): Fight | undefined {
  const fights = game.combats.filter((combat) => sceneOfFight(combat) === scene);
  return (
    fights.find(({ started, active }) => started && active) ??
    fights.find(({ started }) => started) ??
    fights[0]
  );
}
