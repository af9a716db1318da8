import { crewOf } from "../crew";
import type { PenancePlay } from "../play";
import type { Pilot, ServiceEntry } from "../state";
import type { ChronicleEntry } from "./growth-state";

/** Notes something on a pilot, in a world whose pilots grow. */
export function chronicle(play: PenancePlay, pilot: Pilot, kind: ChronicleEntry["kind"], what = ""): void {
  const mission = pilot.mission.id || (pilot.record.at(-1)?.id ?? "");
  if (play.options.growth) pilot.chronicle.push({ id: play.newId(), kind, mission, what });
}

/** Notes what is worth remembering of an action's events. */
export function keepChronicle(play: PenancePlay): void {
  if (!play.options.growth) return;
  for (const event of play.events) {
    const piece = play.state[event.actor];
    const pilot = piece?.kind === "casket" ? crewOf(play.state, piece).pilot : piece;
    if (pilot?.kind !== "pilot") continue;
    if (event.type === "threadSnapped" && !event.unfelt) chronicle(play, pilot, "snap", String(event.thread));
    if (event.type === "died") chronicle(play, pilot, "death");
    if (event.type === "qualityGained" && event.quality.kind !== "trait")
      chronicle(play, pilot, event.quality.kind, event.quality.name);
  }
}

type Chronicled = Pick<Pilot, "id" | "record" | "mission" | "chronicle">;

/** One mission, with what followed it. The chapter with no id is what came before any. */
export interface Chapter {
  id: string;
  name: string;
  /** `service` is null for one who is still out, and before any mission. */
  crew: { pilot: string; service: ServiceEntry | null; entries: ChronicleEntry[] }[];
}

/** The pilots' stories as one, oldest first. */
export function chaptersOf(pilots: readonly Chronicled[]): Chapter[] {
  const chapters = new Map<string, Chapter>();
  const careers = pilots.map((pilot) => {
    const entriesOf = (id: string): ChronicleEntry[] =>
      pilot.chronicle.filter(({ mission }) => mission === id);
    const missions = [
      ...(entriesOf("").length > 0 ? [{ id: "", name: "", service: null }] : []),
      ...pilot.record.map((service) => ({ id: service.id, name: service.name, service })),
      ...(pilot.mission.id ? [{ ...pilot.mission, service: null }] : []),
    ];
    for (const { id, name, service } of missions) {
      const chapter = chapters.get(id) ?? { id, name, crew: [] };
      chapters.set(id, chapter);
      chapter.crew.push({ pilot: pilot.id, service, entries: entriesOf(id) });
    }
    return missions.map(({ id }) => id).filter(Boolean);
  });
  return ["", ...inOrder(careers)].flatMap((id) => chapters.get(id) ?? []);
}

/** The rules have no clock, so missions are put in an order that agrees with each career. */
function inOrder(careers: string[][]): string[] {
  const before = new Map<string, string[]>();
  for (const career of careers) {
    for (const [at, id] of career.entries())
      before.set(id, [...(before.get(id) ?? []), ...career.slice(Math.max(0, at - 1), at)]);
  }
  const met = new Set<string>();
  const ordered: string[] = [];
  const place = (id: string): void => {
    if (met.has(id)) return;
    met.add(id);
    before.get(id)?.forEach(place);
    ordered.push(id);
  };
  [...before.keys()].forEach(place);
  return ordered;
}
