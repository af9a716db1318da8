import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { qualitiesOn } from "../../../data/penance/growth/growth";
import { pilotOf, type CasketActor } from "../../../data/penance/pilot/links";
import { around, type Click } from "../../common/clicks";
import { viewsOf } from "../../parts";
import { reasonAgainst, type Control } from "../bar/control";
import { onSubject } from "../bar/subject";
import { qualityInWords } from "../cards/wording";

/** The bar's buttons for what a pilot's scars and skills let them do. */
export function powerControls(casket: CasketActor): Control[] {
  const pilot = pilotOf(casket);
  const powers = (pilot ? qualitiesOn(pilot) : []).filter(({ power }) => power);
  // Each is tried out with its command, which is the campaign's.
  if (powers.length === 0 || !viewsOf("campaign")) return [];
  return powers.map(({ id, name, power }) => ({
    action: "usePower",
    key: id,
    icon: "star",
    name,
    about: qualityInWords({ grit: 0, traits: [], power }),
    reason: reasonAgainst({ type: "usePower", casket: casket.uuid, quality: id, others: [] }),
  }));
}

export const POWER_CLICKS: Record<string, Click> = {
  usePower: onSubject(({ actor, token }, button) =>
    attempt((options) => api.usePower(token ?? actor, around(button, "key"), options)),
  ),
};
