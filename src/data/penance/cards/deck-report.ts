import { listed, t } from "../../../platform/text";
import type { Library } from "../../../rules/penance/cards/card";
import type { DeckReading } from "../../../rules/penance/cards/card-list";
import { setHolding } from "../../../rules/penance/cards/deck-plan";

const MOST_NAMED = 30;
const LONGEST_NAME = 60;

export interface DeckReport {
  /** What was left out or guessed at, which the user must accept. */
  doubts: string[];
  /** How ids that several cards have were settled. */
  notes: string[];
}

/** What a user should know of how a file was read. */
export function reportOn({ unknown, miscounted, ambiguous }: DeckReading, library: Library): DeckReport {
  const readAs = (guessed: boolean): string[] =>
    ambiguous
      .filter(({ guess }) => guess === guessed)
      .map(({ id, key }) => {
        const card = library.cards[key];
        return t("DeckFile.readAs", {
          id,
          card: card?.name ?? key,
          set: setHolding(library, key)?.name ?? "",
        });
      });
  return {
    doubts: [
      ...sentence("DeckFile.unknown", unknown.map(quoted)),
      ...sentence("DeckFile.miscounted", miscounted.map(quoted)),
      ...sentence("DeckFile.guessed", readAs(true)),
    ],
    notes: sentence("DeckFile.settled", readAs(false)),
  };
}

function quoted(id: string): string {
  return t("DeckFile.quoted", { id: id.length > LONGEST_NAME ? `${id.slice(0, LONGEST_NAME)}…` : id });
}

function sentence(key: string, names: string[]): string[] {
  const more = names.length > MOST_NAMED ? [t("DeckFile.more", { count: names.length - MOST_NAMED })] : [];
  return names.length > 0 ? [t(key, { cards: listed([...names.slice(0, MOST_NAMED), ...more]) })] : [];
}
