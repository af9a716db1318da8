import type { CasketActor, PilotActor } from "../../data/penance/pilot/links";
import { asToken } from "../common/as-token";
import { actorAround, type Click } from "../common/clicks";

/** A click on something inside an element that has `data-pilot`. */
export function onPilot(
  click: (pilot: PilotActor, target: HTMLElement, event: MouseEvent) => unknown,
): Click {
  return (target, event) => {
    const pilot = actorAround(target, "pilot");
    return pilot?.isType("pilot") ? click(pilot, target, event) : null;
  };
}

/** A click on something inside an element that has `data-casket`. */
export function onCasket(
  click: (casket: CasketActor, target: HTMLElement, event: MouseEvent) => unknown,
): Click {
  return (target, event) => {
    const casket = actorAround(target, "casket");
    return casket?.isType("casket") ? asToken(casket, (actor) => click(actor, target, event)) : null;
  };
}
