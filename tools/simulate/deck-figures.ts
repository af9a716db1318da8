import type { Library } from "../../src/rules/penance/cards/card";
import type { PenanceEvent } from "../../src/rules/penance/events";
import { DEFAULT_OPTIONS } from "../../src/rules/penance/options";
import { playArc } from "./arc";
import { readyCasket } from "./decks";
import { duel } from "./duel";
import { asPercent, figure, perCasket, withMargin, type Figure, type Run, type Setting } from "./figures";
import { Luck } from "./luck";

export type DeckFigures = Record<"snaps" | "wounds" | "wrecks" | "deaths" | "rounds", Figure>;

/** The same arcs as with number HP, with each of the crew on the ready deck of its faction and class. */
export function simulateDecks(library: Library | null, setting: Setting, { arcs, seed }: Run): DeckFigures {
  const luck = new Luck(seed);
  const played = Array.from({ length: arcs }, () =>
    playArc({ ...DEFAULT_OPTIONS, ...setting }, luck, library),
  );
  const each = (type: PenanceEvent["type"]): Figure =>
    figure(played.map((events) => perCasket(events, type)));
  return {
    snaps: each("threadSnapped"),
    wounds: each("woundTaken"),
    wrecks: each("destroyed"),
    deaths: each("died"),
    rounds: figure(played.map(roundsAFight)),
  };
}

function roundsAFight(events: PenanceEvent[]): number {
  const ofEnemy = events
    .filter((event) => event.type === "initiative")
    .filter(({ actor }) => actor === "enemy 1");
  return ofEnemy.length / ofEnemy.filter(({ round }) => round === 1).length;
}

export function deckRow(label: string, { snaps, wounds, wrecks, deaths, rounds }: DeckFigures): string[] {
  return [label, ...[snaps, wounds, wrecks].map(withMargin), asPercent(deaths), withMargin(rounds)];
}

export interface Standing {
  key: string;
  duels: number;
  /** A double fall counts as half. */
  wins: number;
}

export interface League {
  standings: Standing[];
  /** Of every duel, in order of length. */
  rounds: number[];
  /** For one casket in one duel. */
  harm: Record<"snaps" | "wounds" | "deaths", Figure>;
}

/** Each of these ready decks against each other, so many times. The best comes first. */
export function league(library: Library, keys: readonly string[], { duels, seed }: Run): League {
  const luck = new Luck(seed);
  const entrants = keys.map((key) => ({ casket: readyCasket(key, library, key), key, duels: 0, wins: 0 }));
  const results = entrants
    .flatMap((one, index) => entrants.slice(index + 1).map((other) => [one, other] as const))
    .flatMap((pair) => Array.from({ length: duels }, () => pair))
    .map((pair) => {
      const { winner, rounds, campaign } = duel([pair[0].casket, pair[1].casket], DEFAULT_OPTIONS, luck);
      for (const entrant of pair) {
        entrant.duels++;
        entrant.wins += winner === "" ? 0.5 : Number(winner === entrant.key);
      }
      const count = (wanted: string): number =>
        campaign.events.filter(({ type }) => type === wanted).length / 2;
      return { rounds, snaps: count("threadSnapped"), wounds: count("woundTaken"), deaths: count("died") };
    });
  const of = (key: keyof League["harm"]): Figure => figure(results.map((result) => result[key]));
  return {
    standings: entrants.map(({ key, duels, wins }) => ({ key, duels, wins })).sort((a, b) => b.wins - a.wins),
    rounds: results.map(({ rounds }) => rounds).sort((a, b) => a - b),
    harm: { snaps: of("snaps"), wounds: of("wounds"), deaths: of("deaths") },
  };
}

/** Wilson's 95% interval, which holds near 0 and 1 too. */
export function winInterval({ wins, duels }: Pick<Standing, "wins" | "duels">): [number, number] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (duels - wins)) / duels + z ** 2 / 4);
  return [(wins + z ** 2 / 2 - spread) / (duels + z ** 2), (wins + z ** 2 / 2 + spread) / (duels + z ** 2)];
}

export function standingRow(library: Library, standing: Standing): string[] {
  const { key, wins, duels } = standing;
  const [least, most] = winInterval(standing).map((share) => Math.round(share * 100));
  return [
    library.readyDecks[key]?.name ?? "",
    `\`${key}\``,
    `${Math.round((100 * wins) / duels)}%`,
    `${least ?? 0}–${most ?? 0}%`,
  ];
}
