import type { ActionResult } from "../../actions/commands";
import { penanceState } from "../../data/penance/pieces";
import { casketOfPilot } from "../../data/penance/pilot/links";
import { othersInReach } from "../../rules/penance/cards/card-play";
import { powerOf } from "../../rules/penance/growth/powers";
import { optionsIn } from "../arguments";
import { order } from "../order";
import { resolve, type Forceable, type Target } from "../targets";

/** Uses the power of a scar or a skill, which is named by its Item's id. The map says whom it reaches. */
export async function usePower(target: Target, quality: string, options?: Forceable): Promise<ActionResult> {
  const { force } = optionsIn(options);
  return await order(
    (name) => {
      const { actor } = resolve(target);
      const casket = name.one((actor.isType("pilot") && casketOfPilot(actor)) || target);
      const state = penanceState([casket]);
      const piece = state[casket];
      const power = piece?.kind === "casket" ? powerOf(state, piece, quality) : null;
      return { type: "usePower", casket, quality, others: power ? othersInReach(power) : [] };
    },
    { force },
  );
}
