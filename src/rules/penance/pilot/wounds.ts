import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { pick, type Rolling } from "../../core/dice";
import { documentId, words } from "../../core/schemas";
import { casketOf, isDead } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot, Wound } from "../state";
import { ARMS, FINGERS, THREAD_NUMBERS, threadNumber } from "../threads/thread-tables";
import { workingThreads } from "../threads/threads";
import { grit } from "./grit";
import { takesDecay } from "./pilot-damage";
import { faceUpCards, lostFingers } from "./wound-effects";
import { WOUND_CARDS, WOUND_KINDS, WOUND_STATES, type WoundCard, type WoundState } from "./wound-tables";

/** On an event about a wound that the GM has named. */
interface OwnName {
  name?: string;
}

const ownName = ({ custom }: Pick<Wound, "custom">): OwnName => (custom ? { name: custom.name } : {});

declare module "../events" {
  interface PenanceEvents {
    woundTaken: { card: WoundCard; state: WoundState; fingers: number[] } & OwnName;
    woundRemoved: { card: WoundCard } & OwnName;
    woundsHealed: { cards: WoundCard[] };
    injuryLasts: { card: WoundCard } & OwnName;
    gritRose: { grit: number };
    died: object;
  }
}

/** Only a Severe card has a state other than `open`. */
export function* flipCard(
  play: PenancePlay,
  pilot: Pilot,
  { card, state: asked, custom }: Pick<Wound, "card" | "state" | "custom">,
): Rolling<void> {
  const severe = WOUND_KINDS[card] === "severe";
  const state = severe ? asked : "open";
  const fingers = state === "toughed" ? [] : yield* fingersTaken(play, pilot, card);
  pilot.wounds.push({ id: play.newId(), card, state, fingers, ...(custom && { custom }) });
  play.emit({ type: "woundTaken", actor: pilot.id, card, state, fingers, ...ownName({ custom }) });

  if (isDead(pilot)) {
    die(play, pilot);
  } else if (severe && state !== "toughed") {
    const before = grit(pilot, play.options);
    pilot.severeInjuries++;
    announceRank(play, pilot, before);
  }
}

/** For a pilot whose last card has just been turned. */
export function die(play: PenancePlay, pilot: Pilot): void {
  pilot.pending = [];
  pilot.growth.pending = [];
  play.emit({ type: "died", actor: pilot.id });
}

export function announceRank(play: PenancePlay, pilot: Pilot, before: number): void {
  const now = grit(pilot, play.options);
  if (now > before) play.emit({ type: "gritRose", actor: pilot.id, grit: now });
}

function* fingersTaken(play: PenancePlay, pilot: Pilot, card: WoundCard): Rolling<number[]> {
  if (card === "brokenFinger") {
    const casket = casketOf(play.state, pilot);
    const usable = casket
      ? workingThreads({ casket, pilot })
      : THREAD_NUMBERS.filter((number) => !lostFingers(pilot).includes(number));
    return usable.length > 0 ? [yield* pick(pilot.id, "finger", usable)] : [];
  }
  if (card !== "shatteredHand") return [];

  // Drawn again, its effect does not stack: it is the same hand.
  const earlier = pilot.wounds.find((wound) => wound.card === card && wound.state !== "toughed");
  if (earlier) return [...earlier.fingers];
  const arm = yield* pick(pilot.id, "hand", ARMS);
  const fingers = FINGERS.map((finger) => threadNumber(arm, finger));
  const first = yield* pick(pilot.id, "finger", fingers);
  const others = fingers.filter((number) => number !== first);
  return [first, yield* pick(pilot.id, "finger", others)].sort((a, b) => a - b);
}

function lastingInjury(pilot: Pilot, card: WoundCard): Wound | undefined {
  return pilot.wounds.find((wound) => wound.card === card && wound.state === "lasting");
}

/** At a mission's end Minors heal, a Severe's effect stays while its card goes back, and Trauma stays. */
export function recover(play: PenancePlay, pilot: Pilot): void {
  const healed = pilot.wounds.filter(
    ({ card, state }) => WOUND_KINDS[card] === "minor" || state === "toughed",
  );
  const severe = pilot.wounds.filter(({ card, state }) => WOUND_KINDS[card] === "severe" && state === "open");
  const repeats = severe.filter(({ card }) => lastingInjury(pilot, card));
  pilot.wounds = pilot.wounds.filter((wound) => !healed.includes(wound) && !repeats.includes(wound));

  if (healed.length > 0)
    play.emit({ type: "woundsHealed", actor: pilot.id, cards: healed.map(({ card }) => card) });
  for (const wound of severe) {
    wound.state = "lasting";
    play.emit({ type: "injuryLasts", actor: pilot.id, card: wound.card, ...ownName(wound) });
  }
}

export const giveWound = defineCommand({
  schema: {
    pilot: anyPilot,
    card: v.picklist(WOUND_CARDS),
    state: v.optional(v.picklist(WOUND_STATES)),
    custom: v.optional(
      v.strictObject({
        name: v.pipe(words(200), v.regex(/\S/)),
        img: words(2000),
        description: words(20_000),
      }),
    ),
  },
  args: ["pilot", "card"],
  rights: gmOnly,
  setsUp: true,
  *run(play: PenancePlay, { pilot: id, card, state = "open", custom }) {
    const pilot = livingPilot(play, id);
    if (takesDecay(pilot)) play.refuse({ reason: "noWounds", actor: id });
    const lasts = state === "lasting" && WOUND_KINDS[card] === "severe";
    if (lasts && lastingInjury(pilot, card)) play.refuse({ reason: "alreadyLasting", actor: id });
    if (!lasts && faceUpCards(pilot).includes(card)) play.refuse({ reason: "cardFaceUp", actor: id });
    yield* flipCard(play, pilot, { card, state, custom });
  },
});

export const removeWound = defineCommand({
  schema: { pilot: anyPilot, wound: documentId },
  args: ["pilot", "wound"],
  rights: gmOnly,
  setsUp: true,
  run(play: PenancePlay, command) {
    const pilot = play.get(command.pilot, "pilot");
    const wound = pilot.wounds.find(({ id }) => id === command.wound);
    if (!wound) play.refuse({ reason: "noWound", actor: pilot.id });
    pilot.wounds = pilot.wounds.filter((other) => other !== wound);
    play.emit({ type: "woundRemoved", actor: pilot.id, card: wound.card, ...ownName(wound) });
  },
});

export function livingPilot(play: PenancePlay, id: string): Pilot {
  const pilot = play.get(id, "pilot");
  if (isDead(pilot)) play.refuse({ reason: "dead", actor: id });
  return pilot;
}
