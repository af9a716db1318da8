import {
  BOON_BARS,
  BOON_SPANS,
  EXPERTISES,
  type Boon,
} from "../../../rules/penance/settlement/settlement-state";
import { choice, group, integer, list, text } from "../../fields";
import { readTraits, traitList } from "../cards/marks";

export const boonList = () =>
  list(
    group({
      id: text(),
      name: text(),
      lasts: choice(BOON_SPANS, "mission"),
      traits: traitList(),
      morale: integer(),
      bar: choice(BOON_BARS, ""),
      expertise: choice(["", ...EXPERTISES], ""),
    }),
  );

export function readBoons(
  stored: readonly (Omit<Boon, "traits"> & { traits: readonly unknown[] })[],
): Boon[] {
  return stored.map((boon) => ({ ...boon, traits: readTraits(boon.traits) }));
}
