import { asPilot } from "../actions/api/pilots";
import { resolve, type Target, type Targets } from "../actions/api/targets";
import { attempt } from "../actions/attempt";
import { refuse } from "../actions/errors";
import type { CasketActor } from "../data/seats";
import { openMission } from "./campaign/mission-window";
import { openRepair } from "./campaign/repair";
import { openWorkshop } from "./campaign/workshop";
import { openAttack } from "./combat/attack-dialog";
import { selectedTokens } from "./damage/controls";
import { openDamageDialog } from "./damage/dialog";
import { openDirector } from "./heroes/director";

/** `game.penance.open`: the windows that a macro may want. Each shows a refusal itself, and does not reject. */
export const open = {
  damage: (targets: Targets = selectedTokens()) => openDamageDialog(targets),
  attack: openAttack,
  repair: ({ repairer, casket }: { repairer?: Target; casket?: Target } = {}) =>
    attempt(() =>
      openRepair({
        repairer: repairer === undefined ? undefined : asPilot(repairer),
        casket: casket === undefined ? undefined : asCasket(casket),
      }),
    ),
  workshop: (casket: Target) => attempt(() => openWorkshop(asCasket(casket))),
  mission: openMission,
  director: openDirector,
};

function asCasket(target: Target): CasketActor {
  const { actor } = resolve(target);
  return actor.isType("casket") ? actor : refuse("wrongType", {}, actor.uuid);
}
