import { klona } from "klona/json";
import { STORY_PARTS } from "../../../rules/penance/growth/generation";
import {
  CHRONICLE_KINDS,
  GROWTH_KINDS,
  GROWTH_REASONS,
  GROWTH_TABLES,
  type Quality,
} from "../../../rules/penance/growth/growth-state";
import type { Pilot } from "../../../rules/penance/state";
import { choice, count, each, flag, group, list, text } from "../../fields";

/** The part of a pilot that a campaign adds. */
export const growthSchema = () => ({
  story: group(each(STORY_PARTS, text)),
  xp: count(),
  retired: flag(),
  growth: group({
    pending: list(
      group({
        id: text(),
        kind: choice(GROWTH_KINDS, "scar"),
        table: choice(["", ...GROWTH_TABLES], ""),
        reason: choice(GROWTH_REASONS, "judged"),
        rolled: text(),
        cause: text(),
      }),
    ),
    exploits: group({
      ...each(["kills", "casketKills", "brinkTurns", "overheats"] as const, () => count()),
      mauled: flag(),
      wrecked: flag(),
    }),
    taintScarred: flag(),
    spent: list(text()),
  }),
  chronicle: list(
    group({ id: text(), kind: choice(CHRONICLE_KINDS, "snap"), mission: text(), what: text() }),
  ),
});

export function qualitiesOn({ items }: Actor.OfType<"pilot">): Quality[] {
  return items.contents.filter((item) => item.isType("trait")).map(({ system }) => system.entry);
}

export function growthOf(
  actor: Actor.OfType<"pilot">,
): Pick<Pilot, "xp" | "retired" | "growth" | "chronicle" | "qualities"> {
  const { xp, retired, growth, chronicle } = actor.system;
  return {
    xp,
    retired,
    growth: klona(growth),
    chronicle: chronicle.map((entry) => ({ ...entry })),
    qualities: qualitiesOn(actor),
  };
}
