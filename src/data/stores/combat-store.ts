import { flagged, updateQuietly } from "../../platform/combat";
import { makeChange } from "../../rules/core/changes";
import { COMBAT_UUID, fightAt, scenarioOf } from "../penance/scenarios/scenarios";
import { flaggedStamp, stampFlag } from "./stamps";
import type { Store } from "./store";

/** How a scenario stands, which its Combat keeps in a flag. */
export const COMBAT_STORE: Store = {
  holds: (uuid) => COMBAT_UUID.test(uuid),
  // Foundry lets a player change a combat's round and turn, and nothing else.
  mayWrite: (uuid, user) => user.isGM || fightAt(uuid) === null,
  canStore: ({ actor, field }) => scenarioOf(fightAt(actor)) !== null && !field.startsWith("briefing"),

  stamp(uuid) {
    const combat = fightAt(uuid);
    return combat && flaggedStamp(combat);
  },

  nextWrite(uuid, changes, actionId) {
    const combat = fightAt(uuid);
    const scenario = scenarioOf(fightAt(uuid));
    if (!combat || !scenario) return null;
    for (const change of changes) makeChange(scenario, change);
    const { kind: _kind, id: _id, briefing: _briefing, ...progress } = scenario;
    const update = foundry.utils.mergeObject(flagged({ scenario: progress }), stampFlag(actionId, combat));
    return { kind: "changeMap", make: () => updateQuietly(combat, update) };
  },
};
