import { plural, signed, t } from "../../platform/text";
import type { HeroEvent, Thrown } from "../../rules/heroes/events";
import type { Line, Lines, Reader } from "../chat/parts";
import { poolWords } from "./pool";

const FACES = ["one", "two", "three", "four", "five", "six"];

interface Score {
  description?: string;
  dice?: number[];
  /** Each is a label and its number. The last is the one that matters most. */
  figures?: [string, string | number][];
}

function score({ description, dice = [], figures = [] }: Score): Line["more"] {
  return {
    partial: "penance/heroes/score",
    context: {
      description,
      faces: dice.map((face) => FACES[face - 1]),
      figures: figures.map(([label, value]) => ({ label, value })),
    },
  };
}

/** Everyone sees the dice, but only some may know which ratings gave them. */
function poolFor(
  { actor, pool }: Pick<Thrown, "pool"> & { actor: string },
  reader: Reader,
): string | undefined {
  return reader.knows(actor) ? poolWords(pool) : undefined;
}

function gutsLeft({ actor, guts }: { actor: string; guts: number }, reader: Reader): string | undefined {
  return reader.knows(actor) ? t("Hero.message.gutsLeft", { guts }) : undefined;
}

export const HERO_LINES: Lines<HeroEvent> = {
  acted: (event, reader) => {
    const { succeeded, result, targetNumber, outcome } = event;
    const text = t(succeeded ? "Hero.message.success" : "Hero.message.failure");
    return {
      icon: succeeded ? "star" : "xmark",
      tone: succeeded ? "good" : "bad",
      text,
      detail: poolFor(event, reader),
      floats: text,
      more: score({
        ...event,
        figures: [
          [t("Hero.result"), result],
          [t("Hero.targetNumber"), targetNumber],
          [t("Hero.outcome"), signed(outcome)],
        ],
      }),
    };
  },
  overreached: ({ description }) => ({
    icon: "bomb",
    tone: "bad",
    text: t("Hero.message.overreached"),
    quote: t("Hero.message.terrible"),
    floats: t("Hero.message.failure"),
    more: description ? score({ description }) : undefined,
  }),
  challenged: (event, reader) => ({
    icon: event.attack ? "hand-fist" : "people-arrows",
    tone: "warn",
    text: t(event.attack ? "Hero.message.attacks" : "Hero.message.challenges", {
      name: reader.name(event.target),
    }),
    detail: poolFor(event, reader),
    more: score({ ...event, figures: [[t("Hero.result"), event.result]] }),
  }),
  demanded: ({ demand: { kind, against } }) => ({
    icon: "hourglass-half",
    text: t(`Hero.message.owes.${kind}`, { against }),
    routine: true,
  }),
  demandDismissed: () => ({ icon: "ban", text: t("Hero.message.waived"), routine: true }),
  opposed: (event, reader) => {
    const { actor, opponent, winner, rounds, outcome } = event;
    const { attacker = 0, defender = 0 } = rounds.at(-1) ?? {};
    const ties = rounds.length > 1 && plural("Hero.message.ties", rounds.length - 1);
    return {
      icon: "shield-halved",
      tone: winner === actor ? "good" : "bad",
      text: t(winner === actor ? "Hero.message.wins" : "Hero.message.loses", { name: reader.name(opponent) }),
      detail: [poolFor(event, reader), ties].filter(Boolean).join(". "),
      more: score({
        figures: [
          [t("Hero.result"), defender],
          [t("Hero.message.opponent"), attacker],
          [t("Hero.outcome"), outcome],
        ],
      }),
    };
  },
  hurt: ({ amount }) => ({
    icon: "burst",
    tone: "bad",
    figure: amount,
    text: t("Hero.message.damage"),
    floats: amount > 0 ? t("Hero.message.pow") : undefined,
  }),
  alreadyDown: ({ amount }) => ({ icon: "burst", figure: amount, text: t("Hero.message.alreadyDown") }),
  gutsRoll: (event, reader) => {
    const { passed, result, damage } = event;
    const rolled = t("Hero.message.gutsRolled", { result, damage });
    return {
      icon: "heart",
      tone: passed ? "warn" : "bad",
      figure: result,
      text: t(passed ? "Hero.message.withstood" : "Hero.message.succumbed"),
      detail: [rolled, passed && gutsLeft(event, reader)].filter(Boolean).join(". "),
      floats: passed ? t("Hero.message.gutsLost") : undefined,
    };
  },
  knockedOut: () => ({
    icon: "face-dizzy",
    tone: "bad",
    text: t("Hero.message.knockedOut"),
    quote: t("Hero.condition.unconscious"),
    floats: t("Hero.message.knockedOut"),
  }),
  sittingOut: () => ({
    icon: "door-open",
    tone: "warn",
    text: t("Status.sittingOut"),
    quote: t("Hero.condition.out"),
    floats: t("Status.sittingOut"),
  }),
  returned: (event, reader) => ({
    icon: "clapperboard",
    tone: "good",
    text: t("Hero.message.returned"),
    detail: gutsLeft(event, reader),
    floats: t("Hero.message.returned"),
  }),
  gutsRestored: (event, reader) => ({
    icon: "heart",
    tone: "good",
    // What was restored would tell a villain's missing Guts.
    ...(reader.knows(event.actor) && { figure: signed(event.amount), floats: signed(event.amount) }),
    text: t("Hero.message.restored"),
    detail: gutsLeft(event, reader),
  }),
  rewarded: ({ points }) => ({
    icon: "trophy",
    tone: "good",
    figure: signed(points),
    text: plural("Hero.message.rewarded", points),
  }),
  raised: ({ actor, on, name, value }, reader) => {
    const rating = name || t(on === "resources" ? "Hero.resources" : `Source.${on}`);
    return {
      icon: "arrow-up",
      tone: "good",
      text: t("Hero.message.spent"),
      detail: reader.knows(actor) ? t("Hero.message.raised", { name: rating, value }) : undefined,
    };
  },
};
