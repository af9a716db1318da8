import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { qualitiesOn } from "../../../data/penance/growth/growth";
import { qualityText } from "../../../data/penance/growth/quality-text";
import { pilotOf, type CasketActor } from "../../../data/penance/pilot/links";
import { around, type Click } from "../../common/clicks";
import { reasonAgainst, type Control } from "../bar/control";
import { onSubject } from "../bar/subject";

/** The bar's buttons for what a pilot's scars and skills let them do. */
export function powerControls(casket: CasketActor): Control[] {
  const pilot = pilotOf(casket);
  return (pilot ? qualitiesOn(pilot) : [])
    .filter(({ power }) => power)
    .map(({ id, name, power }) => ({
      action: "usePower",
      key: id,
      icon: "star",
      name,
      about: qualityText({ grit: 0, traits: [], power }),
      reason: reasonAgainst({ type: "usePower", casket: casket.uuid, quality: id, others: [] }),
    }));
}

export const POWER_CLICKS: Record<string, Click> = {
  usePower: onSubject(({ actor, token }, button) =>
    attempt((options) => api.usePower(token ?? actor, around(button, "key"), options)),
  ),
};
