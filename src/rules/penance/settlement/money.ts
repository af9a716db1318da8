import { sum } from "../../core/dice";
import { whole } from "../../core/schemas";
import { MAX_PAY } from "../campaign/mission";
import { livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot } from "../state";
import type { Settlement } from "./settlement-state";
import type { MoneyRule, Price } from "./settlement-tables";
import { servingPilots } from "./town";

// The settlement's rules change Credits, Scrap and Debt only through this file, and each change is told with its rule.

interface Share {
  pilot: string;
  credits: number;
}

/** Each figure is a change. */
export interface Booking {
  rule: MoneyRule;
  shares: Share[];
  scrap: number;
  debt: number;
}

declare module "../events" {
  interface PenanceEvents {
    booked: Booking;
  }
}

function book(play: PenancePlay, actor: string, booking: Booking): void {
  const shares = booking.shares.filter(({ credits }) => credits !== 0);
  for (const { pilot, credits } of shares) play.get(pilot, "pilot").credits += credits;
  if (shares.length > 0 || booking.scrap !== 0 || booking.debt !== 0)
    play.emit({ type: "booked", actor, ...booking, shares });
}

/** Even shares of a sum of either sign. The odd Credits fall to the first. */
function evenShares(credits: number, count: number): number[] {
  const size = Math.abs(credits);
  return Array.from(
    { length: count },
    (_, at) => Math.sign(credits) * (Math.floor(size / count) + (at < size % count ? 1 : 0)) || 0,
  );
}

/**
 * Shares out Credits over the living roster, and adds or takes Scrap. What a pilot cannot pay of their share becomes
 * Debt. `repays` is so much of the Debt, taken from the sum first.
 */
export function share(
  play: PenancePlay,
  town: Settlement,
  rule: MoneyRule,
  { credits = 0, scrap = 0, repays = 0 }: Partial<Price> & { repays?: number },
): void {
  const balance = credits - repays;
  const pilots = servingPilots(play.state, town);
  const due = evenShares(balance, pilots.length);
  const shares = pilots.map(({ id, credits: purse }, at) => ({
    pilot: id,
    credits: Math.max(-purse, due[at] ?? 0),
  }));
  const unpaid = Math.max(0, sum(shares.map(({ credits: paid }) => paid)) - balance);
  const booking = { rule, shares, scrap: Math.max(-town.scrap, scrap) || 0, debt: unpaid - repays };
  town.scrap += booking.scrap;
  town.debt += booking.debt;
  book(play, town.id, booking);
}

function requireCredits(play: PenancePlay, pilot: Pilot, cost: number): void {
  if (pilot.credits < cost)
    play.refuse({
      reason: "tooFewCredits",
      actor: pilot.id,
      details: { cost, shortfall: cost - pilot.credits },
    });
}

export function requireScrap(play: PenancePlay, town: Settlement, cost: number): void {
  if (town.scrap < cost)
    play.refuse({ reason: "shortOfScrap", actor: town.id, details: { cost, shortfall: cost - town.scrap } });
}

/** The pilot pays the Credits, and the settlement the Scrap. Nobody can waive a price. */
export function pay(
  play: PenancePlay,
  { town, pilot }: { town: Settlement; pilot: Pilot },
  rule: MoneyRule,
  { credits = 0, scrap = 0 }: Partial<Price>,
): void {
  requireCredits(play, pilot, credits);
  requireScrap(play, town, scrap);
  keep(play, { town, pilot }, rule, { credits: 0 - credits, scrap: 0 - scrap });
}

/** What one pilot finds: the Credits are theirs, and the Scrap the settlement's. */
export function keep(
  play: PenancePlay,
  { town, pilot }: { town: Settlement; pilot: Pilot },
  rule: MoneyRule,
  { credits, scrap }: Price,
): void {
  town.scrap += scrap;
  book(play, pilot.id, { rule, shares: [{ pilot: pilot.id, credits }], scrap, debt: 0 });
}

/** The giver may be dead, which is how a purse is inherited. */
export const giveCredits = defineCommand({
  schema: { pilot: anyPilot, to: anyPilot, credits: whole(1, MAX_PAY) },
  args: ["pilot", "to", "credits"],
  rights: ({ pilot }) => pilot,
  run(play: PenancePlay, { pilot: id, to, credits }) {
    if (id === to) play.refuse({ reason: "selfGift", actor: id });
    livingPilot(play, to);
    requireCredits(play, play.get(id, "pilot"), credits);
    const shares = [
      { pilot: id, credits: -credits },
      { pilot: to, credits },
    ];
    book(play, id, { rule: "gift", shares, scrap: 0, debt: 0 });
  },
});
