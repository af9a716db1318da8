import { listed, plural, signed, t } from "../../../platform/text";
import { sum } from "../../../rules/core/dice";
import { total } from "../../../rules/core/modifiers";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { Booking } from "../../../rules/penance/settlement/money";
import type { Line, Lines, Reader } from "../../chat/parts";
import { spelledOut } from "../../common/figures";
import { arithmetic, woundName } from "../words";
import { boonText, buildingName } from "./words";

const toneOf = (amount: number): Line["tone"] => (amount < 0 ? "warn" : "good");

function bookingLine(
  { actor, rule, shares, scrap, debt }: Booking & { actor: string },
  reader: Reader,
): Line {
  const credits = rule === "gift" ? (shares[0]?.credits ?? 0) : sum(shares.map((one) => one.credits));
  const sums = [
    credits !== 0 && t("Price.credits", { credits: signed(credits) }),
    scrap !== 0 && t("Price.scrap", { scrap: signed(scrap) }),
    debt !== 0 && t("Price.debt", { debt: signed(debt) }),
  ].filter((part) => part !== false);
  const others = shares.filter(({ pilot }) => pilot !== actor);
  return {
    icon: "coins",
    tone: debt > 0 ? "bad" : toneOf(credits || scrap),
    text: listed(sums),
    detail: listed(others.map((one) => `${reader.name(one.pilot)} ${signed(one.credits)}`)),
  };
}

/** What happens in a settlement. */
export const SETTLEMENT_LINES = {
  booked: bookingLine,
  townChanged: ({ what, amount, value }) => ({
    icon: what === "morale" ? "flag" : "people-group",
    tone: toneOf(amount),
    text: t("TownLine.changed", { what: t(`Settlement.${what}`), amount: signed(amount), value }),
  }),
  moraleChanged: ({ amount, morale }) => ({
    icon: "flag",
    tone: toneOf(amount),
    text: t("TownLine.changed", { what: t("Settlement.morale"), amount: signed(amount), value: morale }),
  }),
  enlisted: ({ settlement }, reader) => ({
    icon: "user-plus",
    text: t("TownLine.enlisted", { name: reader.name(settlement) }),
  }),
  discharged: ({ actor, settlement }, reader) => ({
    icon: "user-minus",
    text: t(actor === settlement ? "TownLine.placeFreed" : "TownLine.discharged", {
      name: reader.name(settlement),
    }),
  }),

  townPhaseBegan: ({ number }) => ({
    icon: "house-flag",
    text: t("TownLine.phaseBegan", { number }),
    opensRun: true,
  }),
  cameHome: ({ success }) => ({
    icon: "flag-checkered",
    tone: success ? "good" : "bad",
    text: t(success ? "TownLine.success" : "TownLine.failure"),
  }),
  mourned: ({ name, die, aftermath }) => ({
    icon: "skull",
    tone: "void",
    figure: die,
    text: t("TownLine.mourned", { name }),
    detail: t(`TownLine.aftermath.${aftermath}`),
  }),
  honoured: ({ name }) => ({
    icon: "fire-flame-simple",
    tone: "good",
    text: t("TownLine.honoured", { name }),
  }),
  salvaged: (tally) => ({
    icon: "gears",
    figure: tally.total,
    text: t("Settlement.salvage"),
    detail: arithmetic(tally),
  }),
  lootFound: ({ name, text, roll }) => ({
    icon: "gem",
    tone: "good",
    figure: roll,
    text: t("TownLine.found", { name }),
    detail: text,
  }),
  reckoned: ({ income, upkeep, debt }) => ({
    icon: "scale-balanced",
    text: t(debt > 0 ? "TownLine.reckonedWithDebt" : "TownLine.reckoned", {
      income,
      upkeep: total(upkeep),
      debt,
    }),
    detail: t("TownLine.upkeep", { parts: spelledOut(upkeep) }),
  }),
  measureTaken: ({ measure }) => ({
    icon: "scale-unbalanced",
    tone: "bad",
    text: t(`Measure.${measure}.name`),
    detail: t(`Measure.${measure}.about`),
  }),
  happened: ({ roll, name, text, byHand }) => ({
    icon: "scroll",
    figure: roll,
    text: name,
    detail: byHand ? `${text} ${t("TownLine.byHand")}` : text,
  }),
  fortune: (tally) => ({
    icon: "dice-six",
    figure: tally.total,
    text: t(tally.save ? "TownLine.save" : "TownLine.fortune"),
    detail: tally.modifiers.length > 0 ? arithmetic(tally) : undefined,
  }),
  forTheTable: ({ text }) => ({ icon: "hand", text, detail: t("TownLine.byHand") }),
  boonGained: (boon) => ({ icon: "star", text: boon.name, detail: boonText(boon) }),
  boonDropped: ({ name }) => ({ icon: "star", text: t("TownLine.boonDropped", { name }) }),
  actionsOpened: () => ({ icon: "people-carry-box", text: t("TownLine.actionsOpened") }),
  daysPassed: ({ days }) => ({ icon: "bed", text: t("TownLine.daysPassed", { days }) }),
  missionsOffered: ({ count }) => ({ icon: "map", text: t("TownLine.missionsOffered", { count }) }),
  missionChosen: ({ difficulty, faction }) => ({
    icon: "map-location-dot",
    text: t(faction ? "TownLine.missionChosen" : "TownLine.ownMission", { difficulty, faction }),
  }),

  built: ({ building, opensLater }) => ({
    icon: "trowel-bricks",
    tone: "good",
    text: t("TownLine.built", { building: buildingName(building) }),
    detail: opensLater ? t("Settlement.opensLater") : undefined,
  }),
  razed: ({ building }) => ({
    icon: "house-crack",
    tone: "bad",
    text: t("TownLine.razed", { building: buildingName(building) }),
  }),
  consulted: () => ({ icon: "book", text: t("TownLine.consulted") }),
  scavenged: ({ die, found }) => ({
    icon: "magnifying-glass",
    tone: found ? "good" : "plain",
    figure: die,
    text: t(found ? "TownLine.scavenged" : "TownLine.foundNothing"),
  }),
  trained: ({ skill, value }) => ({
    icon: "dumbbell",
    tone: "good",
    text: t("TownLine.trained", { skill: t(`Pilot.${skill}`), value }),
  }),
  operated: ({ die, card, name = woundName(card), cured }) => ({
    icon: "user-doctor",
    tone: cured ? "good" : "bad",
    figure: die,
    text: t(cured ? "TownLine.cured" : "TownLine.notCured", { name }),
  }),
  acquired: ({ name, how }) => ({
    icon: how === "craft" ? "hammer" : "store",
    tone: "good",
    text: t(`TownLine.acquired.${how}`, { name }),
  }),
  upgraded: ({ name, stat }) => ({
    icon: "angles-up",
    tone: "good",
    text: t("TownLine.upgraded", { name }),
    detail: t(`Upgrade.${stat}`),
  }),
  sold: ({ name }) => ({ icon: "store", text: t("TownLine.sold", { name }) }),
  itemMoved: ({ name, how }) => ({
    icon: "box-open",
    text: t(`TownLine.moved.${how}`, { name }),
    routine: true,
  }),
  itemUsed: ({ name, text }) => ({
    icon: "flask",
    text: t("TownLine.used", { name }),
    detail: text && `${text} ${t("TownLine.byHand")}`,
  }),
  itemLost: ({ name }) => ({ icon: "trash", tone: "warn", text: t("TownLine.lost", { name }) }),
  decksStocked: ({ count }) => ({ icon: "box-open", text: plural("TownLine.decksStocked", count) }),
} satisfies Partial<Lines<PenanceEvent>>;
