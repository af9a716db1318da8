import * as v from "valibot";
import { bandOf } from "../../core/bands";
import { piece, some } from "../../core/schemas";
import { crewOf } from "../crew";
import { stranded } from "../pilot/trapped";
import { lostFingers } from "../pilot/wound-effects";
import { livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyThread } from "../schemas";
import type { Pilot } from "../state";
import { THREAD_NUMBERS, type Fibre } from "../threads/thread-tables";
import { setThreadState, threadOf } from "../threads/threads";
import { FACTION_SHOPS, OVERHAUL, SHOPS, STANDARD_RATES, type Shop } from "./shop-tables";
import { pilotGrants } from "../growth/pilot-traits";

declare module "../events" {
  interface PenanceEvents {
    threadsReplaced: { threads: number[]; shop: Shop; fibre: Fibre; cost: number; days: number };
  }
}

export interface Quote {
  shop: Shop;
  threads: number[];
  cost: number;
  days: number;
  fibre: Fibre;
}

/** `halved` is for a pilot who does their own repairs. */
export function quote(shop: Shop, picked: readonly number[], halved = false): Quote {
  const offer = fullQuote(shop, picked);
  return halved ? { ...offer, cost: Math.ceil(offer.cost / 2) } : offer;
}

function fullQuote(shop: Shop, picked: readonly number[]): Quote {
  const threads = [...new Set(picked)];
  if (shop === "overhaul" || (shop === "standard" && threads.length === THREAD_NUMBERS.length)) {
    return { shop: "overhaul", threads: [...THREAD_NUMBERS], ...OVERHAUL, fibre: "standard" };
  }
  const { each, days, fibre } =
    shop === "standard"
      ? { ...bandOf(STANDARD_RATES, threads.length), fibre: "standard" as const }
      : FACTION_SHOPS[shop];
  return { shop, threads, cost: each * threads.length, days, fibre };
}

/** Every shop's offer for these threads. The overhaul is among them wherever it undercuts the settlement. */
export function quotes(threads: readonly number[], halved = false): Quote[] {
  const overhaulPays = OVERHAUL.cost < quote("standard", threads).cost;
  return SHOPS.filter((shop) => shop !== "overhaul" || overhaulPays).map((shop) =>
    quote(shop, threads, halved),
  );
}

export function serves(shop: Shop, pilot: Pick<Pilot, "faction">): boolean {
  return !(shop in FACTION_SHOPS) || shop === pilot.faction;
}

export const replaceThreads = defineCommand({
  schema: { casket: piece, shop: v.picklist(SHOPS), threads: some(anyThread) },
  args: ["casket", "shop", "threads"],
  rights: ({ casket }) => casket,
  run(play: PenancePlay, command) {
    const casket = play.get(command.casket, "casket");
    const linked = crewOf(play.state, casket).pilot;
    if (!linked) play.refuse({ reason: "noPilot", actor: casket.id });
    const pilot = livingPilot(play, linked.id);

    const offer = quote(command.shop, command.threads, pilotGrants(pilot, casket, "cheapRepairs"));
    if (offer.threads.length === 0) play.refuse({ reason: "noThreadsChosen", actor: casket.id });
    const { cost } = offer;
    if (pilot.credits < cost) {
      play.refuse({
        reason: "tooFewCredits",
        actor: pilot.id,
        details: { cost, shortfall: cost - pilot.credits },
      });
    }
    if (!serves(offer.shop, pilot)) play.refuseUnlessForced({ reason: "foreignShop", actor: pilot.id });
    if (pilot.mission.id) play.refuseUnlessForced({ reason: "onMission", actor: pilot.id });

    play.refuseUnlessForced(stranded({ casket, pilot }));
    // An overhaul has one price, whatever it replaces.
    const useless =
      offer.shop === "overhaul" ? [] : offer.threads.filter((one) => lostFingers(pilot).includes(one));
    for (const thread of useless)
      play.refuseUnlessForced({ reason: "fingerLost", actor: casket.id, details: { thread } });

    pilot.credits -= cost;
    casket.shopDays += offer.days;
    for (const number of offer.threads) setThreadState(threadOf(casket, number), "intact", offer.fibre);
    play.emit({ type: "threadsReplaced", actor: casket.id, ...offer });
  },
});
