import { optionsIn } from "../api/arguments";
import { asPilot } from "../api/penance/pilot";
import { resolve, type Target, type Targets } from "../api/targets";
import { attempt } from "../actions/attempt";
import { refuse } from "../actions/errors";
import type { CasketActor } from "../data/penance/pilot/links";
import { usePart } from "./parts";
import { casketsInSight } from "./penance/pilot/allies";
import { openCrewBuilder } from "./penance/pilot/crew-builder";
import { openRepair } from "./penance/threads/repair";
import { openAttack } from "./penance/combat/attack-dialog";
import { selectedTokens } from "./common/selection";
import { openDamageDialog } from "./penance/combat/damage-dialog";

/** `game.penance.open`: the windows that a macro may want. Each shows a refusal itself, and does not reject. */
export const open = {
  damage: (targets: Targets = selectedTokens()) => openDamageDialog(targets),
  attack: openAttack,
  repair: (options?: { repairer?: Target; casket?: Target }) =>
    attempt(() => {
      const { repairer, casket } = optionsIn(options);
      return openRepair({
        repairer: repairer === undefined ? undefined : asPilot(repairer),
        casket: casket === undefined ? undefined : asCasket(casket, casketsInSight()),
      });
    }),
  workshop: (casket: Target) => usePart("campaign", ({ openWorkshop }) => openWorkshop(asCasket(casket))),
  deck: (casket: Target) => usePart("cards", ({ openDeckBuilder }) => openDeckBuilder(asCasket(casket))),
  crew: () => forGM(openCrewBuilder),
  mission: () => forGM(() => usePart("campaign", ({ openMission }) => openMission())),
  director: () => forGM(() => usePart("heroes", ({ openDirector }) => openDirector())),
};

function forGM(openWindow: () => Promise<unknown>): Promise<unknown> {
  return attempt(() => (game.user.isGM ? openWindow() : refuse("gmOnly")));
}

/** A window must not show a player an enemy's threads. */
function asCasket(target: Target, allies: CasketActor[] = []): CasketActor {
  const { actor } = resolve(target);
  if (!actor.isType("casket")) refuse("wrongType", {}, actor.uuid);
  return actor.isOwner || allies.includes(actor) ? actor : refuse("notOwner", {}, actor.uuid);
}
