import { readMarks } from "../../../data/penance/cards/marks";
import type { qualityText } from "../../../data/penance/growth/quality-text";
import type { Unit } from "../../../data/world";
import type { Trait } from "../../../rules/penance/cards/vocabulary";
import { viewsOf } from "../../parts";
import type { Affliction } from "../afflictions";

// The cards' part puts their vocabulary into words. The base game asks for it here, once it has something to word.

export function traitsInWords(traits: readonly Trait[]): string {
  return traits.length > 0 ? (viewsOf("cards")?.traitsText(traits) ?? "") : "";
}

export function qualityInWords(quality: Parameters<typeof qualityText>[0]): string {
  return viewsOf("cards")?.qualityText(quality) ?? "";
}

/** A unit's conditions, timed bonuses and counters, wherever it is shown. */
export function marksOn(unit: Unit): Affliction[] {
  const marks = readMarks(unit.system);
  const hasAny = marks.effects.length > 0 || Object.values(marks.counters).some((count) => count > 0);
  return hasAny ? (viewsOf("cards")?.marksInWords(marks) ?? []) : [];
}
