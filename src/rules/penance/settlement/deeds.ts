import * as v from "valibot";
import { rollDie } from "../../core/dice";
import { documentId } from "../../core/schemas";
import { giveBack } from "../cards/losses";
import { hasDeck, named as namedCards } from "../cards/piles";
import { maxHp } from "../combat/wreck";
import { casketOf } from "../crew";
import type { Casket } from "../state";
import type { WoundCard } from "../pilot/wound-tables";
import { defineCommand, type PenancePlay } from "../play";
import { shiftTaint } from "../threads/taint";
import { actionsSpent, ERRAND, errandOf, ownPilot, requireBuilding, spendAction } from "./errand";
import { keep, pay } from "./money";
import {
  CREDITS_A_PIP,
  PRAYER_TAINT,
  REFIT,
  SCAVENGING,
  SURGERY,
  TRAINED_SKILLS,
  TRAINING,
} from "./settlement-tables";
import { shiftMorale } from "./town";

declare module "../events" {
  interface PenanceEvents {
    scavenged: { die: number; found: boolean };
    trained: { skill: (typeof TRAINED_SKILLS)[number]; value: number };
    operated: { die: number; card: WoundCard; name?: string; cured: boolean };
  }
}

export const rest = defineCommand({
  schema: ERRAND,
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, named) {
    shiftMorale(play, spendAction(play, named, "rest").pilot, 1);
  },
});

export const scavenge = defineCommand({
  schema: ERRAND,
  args: null,
  rights: ownPilot,
  *run(play: PenancePlay, named) {
    const errand = spendAction(play, named, "scavenge");
    const actor = errand.pilot.id;
    const die = yield* rollDie(actor, "scavenge", 6);
    const found = die >= SCAVENGING.scrap;
    play.emit({ type: "scavenged", actor, die, found });
    const pips = die >= SCAVENGING.credits ? yield* rollDie(actor, "credits", 6) : 0;
    keep(play, errand, "scavenge", { credits: pips * CREDITS_A_PIP, scrap: found ? 1 : 0 });
  },
});

export const train = defineCommand({
  schema: { ...ERRAND, skill: v.picklist(TRAINED_SKILLS) },
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, { skill, ...named }) {
    const { town, pilot } = spendAction(play, named, "train");
    if (pilot[skill] >= TRAINING.most)
      play.refuseUnlessForced({ reason: "fullyTrained", actor: pilot.id, details: { most: TRAINING.most } });
    play.emit({ type: "trained", actor: pilot.id, skill, value: ++pilot[skill] });
    pay(play, { town, pilot }, "train", { credits: TRAINING.credits });
  },
});

export const surgery = defineCommand({
  schema: { ...ERRAND, wound: documentId },
  args: null,
  rights: ownPilot,
  *run(play: PenancePlay, { wound: id, ...named }) {
    const { town, pilot } = spendAction(play, named, "surgery");
    const wound = pilot.wounds.find((one) => one.id === id && one.state === "lasting");
    if (!wound) play.refuse({ reason: "noLastingInjury", actor: pilot.id });
    requireBuilding(play, town, "infirmary");
    const wasTried = town.inoperable.some((tried) => tried.id === id);
    if (wasTried) play.refuseUnlessForced({ reason: "inoperable" });
    pay(play, { town, pilot }, "surgery", { credits: SURGERY.credits });

    const die = yield* rollDie(pilot.id, "surgery", 6);
    const cured = die >= SURGERY.needed;
    if (cured) pilot.wounds = pilot.wounds.filter((other) => other !== wound);
    else if (!wasTried) town.inoperable.push({ id });
    const { card, custom } = wound;
    play.emit({ type: "operated", actor: pilot.id, die, card, cured, ...(custom && { name: custom.name }) });
  },
});

export const pray = defineCommand({
  schema: ERRAND,
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, named) {
    const { town, pilot } = spendAction(play, named, "pray");
    requireBuilding(play, town, "chapel");
    shiftMorale(play, pilot, 1);
    const casket = casketOf(play.state, pilot);
    if (casket && casket.taint > 0) shiftTaint(play, casket, -PRAYER_TAINT);
  },
});

export function hasLostCards(casket: Casket | null): casket is Casket {
  return casket !== null && hasDeck(casket) && casket.hp < maxHp(casket);
}

/** Buys back a deck's newest losses, for a campaign in which care does not restore caskets. */
export const refit = defineCommand({
  schema: ERRAND,
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, named) {
    const { town, pilot } = errandOf(play, named);
    const casket = casketOf(play.state, pilot);
    if (!hasLostCards(casket)) play.refuse({ reason: "noLostCards", actor: pilot.id });
    if (actionsSpent(town, pilot.id).includes("refit")) play.refuseUnlessForced({ reason: "refitted" });
    pay(play, spendAction(play, named, "refit"), "refit", { scrap: REFIT.scrap });
    const cards = giveBack(casket, REFIT.cards);
    for (const card of cards) card.spent = false;
    play.emit({
      type: "recovered",
      actor: casket.id,
      amount: cards.length,
      hp: casket.hp,
      cards: namedCards(casket, cards),
    });
  },
});
