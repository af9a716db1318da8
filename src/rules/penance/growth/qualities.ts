import type { PenancePlay } from "../play";
import type { Pilot } from "../state";
import type { Row } from "../tables/tables";
import type { Quality } from "./growth-state";
import type { QualityKind } from "./growth-tables";

declare module "../events" {
  interface PenanceEvents {
    qualityGained: { quality: Quality };
  }
}

export type QualityRow = Row & Pick<Quality, "grit" | "traits"> & Partial<Pick<Quality, "power" | "aura">>;

/** A quality that nobody has yet. */
export type QualityDraft = Omit<Quality, "id">;

export function draftFrom(kind: QualityKind, table: string, row: QualityRow): QualityDraft {
  const { key, name, text, grit, traits, power = null, aura = null } = row;
  return { kind, key: `${table}/${key}`, name, text, grit, traits, power, aura };
}

export function qualitiesOf({ qualities }: Pick<Pilot, "qualities">, kind: QualityKind): Quality[] {
  return qualities.filter((quality) => quality.kind === kind);
}

/** Whether a pilot has a row, in any of its variants. */
export function hasRow({ qualities }: Pick<Pilot, "qualities">, table: string, row: Row): boolean {
  return qualities.some(({ key }) => `${key}/`.startsWith(`${table}/${row.key}/`));
}

export function gainQuality(play: PenancePlay, pilot: Pilot, draft: QualityDraft): void {
  const quality = { id: play.newId(), ...structuredClone(draft) };
  pilot.qualities.push(quality);
  play.emit({ type: "qualityGained", actor: pilot.id, quality });
}
