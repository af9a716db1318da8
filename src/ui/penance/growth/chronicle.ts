import type { PilotActor } from "../../../data/penance/pilot/links";
import { observed } from "../../../data/world";
import { plural, t } from "../../../platform/text";
import { sum } from "../../../rules/core/dice";
import { chaptersOf, type Chapter } from "../../../rules/penance/growth/chronicle";
import type { ChronicleEntry } from "../../../rules/penance/growth/growth-state";
import { OUTCOMES } from "../../../rules/penance/growth/growth-tables";
import { THREAD_NUMBERS } from "../../../rules/penance/threads/thread-tables";
import type { Line } from "../../chat/parts";
import { woundName } from "../words";
import { QUALITY_LOOKS } from "./lines";

type Part = Chapter["crew"][number];
type Mark = Pick<Line, "icon" | "tone" | "text">;

interface ChapterView {
  id: string;
  title: string;
  outcome: { text: string; tone: string } | null;
  crew: { uuid: string; name?: string; img?: string | null; mayOpen: boolean; marks: Mark[] }[];
}

export interface ChronicleView {
  tally: string;
  chapters: ChapterView[];
  hasOlder: boolean;
}

/** The newest missions come first. It is read from the pilots alone, so the chat has no part in it. */
export function chronicleOf(pilots: readonly PilotActor[], most: number): ChronicleView {
  const actors = new Map(pilots.map((pilot) => [pilot.uuid, pilot]));
  const chapters = chaptersOf(
    pilots.map(({ uuid, system: { record, mission, chronicle } }) => ({
      id: uuid,
      record,
      mission,
      chronicle,
    })),
  );
  const missions = chapters.filter(({ id }) => id);
  const parts = chapters.flatMap(({ crew }) => crew);
  const views = chapters.slice(-most).map((chapter) => ({
    id: chapter.id,
    title: chapter.id
      ? t("Chronicle.numbered", {
          number: missions.indexOf(chapter) + 1,
          name: chapter.name || t("Record.unnamed"),
        })
      : t("Chronicle.before"),
    outcome: outcomeOf(chapter),
    crew: chapter.crew.map((part) => {
      const actor = actors.get(part.pilot) ?? null;
      return {
        uuid: part.pilot,
        name: actor?.name,
        img: actor?.img,
        mayOpen: !!observed(actor),
        marks: marksOf(part),
      };
    }),
  }));
  return {
    tally: t("Chronicle.tally", {
      missions: missions.length,
      snaps: sum(parts.map((part) => countOf(part, "snap") + unnamedSnaps(part))),
      scars: sum(parts.map((part) => countOf(part, "scar"))),
      deaths: parts.filter((part) => part.service?.fate === "died" || countOf(part, "death") > 0).length,
    }),
    chapters: views.toReversed(),
    hasOlder: chapters.length > most,
  };
}

function outcomeOf({ id, crew }: Chapter): ChapterView["outcome"] {
  if (id && crew.every(({ service }) => !service)) return { text: t("Chronicle.underWay"), tone: "warn" };
  const noted = crew.flatMap(({ entries }) => entries).find(({ kind }) => kind === "outcome");
  const outcome = OUTCOMES.find((one) => one === noted?.what);
  if (!outcome) return null;
  return {
    text: t(`Growth.outcome.${outcome}`),
    tone: ["victory", "partial"].includes(outcome) ? "good" : "bad",
  };
}

function countOf({ entries }: Part, wanted: ChronicleEntry["kind"]): number {
  return entries.filter(({ kind }) => kind === wanted).length;
}

/** A mission from before the chronicle was kept has only its service record, which counts snaps. */
function unnamedSnaps(part: Part): number {
  return Math.max(0, (part.service?.snaps ?? 0) - countOf(part, "snap"));
}

function marksOf(part: Part): Mark[] {
  const { service, entries } = part;
  const snaps = unnamedSnaps(part);
  // The dead have all ten cards face up, which says nothing more.
  const wounds = service?.fate === "died" ? [] : (service?.wounds ?? []);
  const marks: (Mark | false)[] = [
    snaps > 0 && { icon: "scissors", tone: "bad", text: plural("Chronicle.snaps", snaps) },
    ...entries.filter(({ kind }) => kind === "snap").map(markFor),
    ...wounds.map((card): Mark => ({ icon: "droplet", tone: "bad", text: woundName(card) })),
    service?.fate === "leftBehind" && { icon: "cross", tone: "bad", text: t("Record.fate.leftBehind") },
    service?.fate === "died" && countOf(part, "death") === 0 && markFor({ kind: "death", what: "" }),
    ...entries.filter(({ kind }) => kind !== "snap").map(markFor),
  ];
  return marks.filter((mark) => mark !== false);
}

function markFor({ kind, what }: Pick<ChronicleEntry, "kind" | "what">): Mark | false {
  switch (kind) {
    case "outcome":
      return false;
    case "snap": {
      const thread = THREAD_NUMBERS.find((number) => String(number) === what);
      const text = thread
        ? t("Chronicle.snap", { thread: t(`Thread.${thread}.name`) })
        : plural("Chronicle.snaps", 1);
      return { icon: "scissors", tone: "bad", text };
    }
    case "death":
      return { icon: "skull", tone: "bad", text: t("Chronicle.death") };
    case "retirement":
      return { icon: "house-chimney", tone: "good", text: t("Chronicle.retirement") };
    default:
      return {
        ...QUALITY_LOOKS[kind],
        text: t("Growth.line.gained", { kind: t(`TraitKind.${kind}`), name: what }),
      };
  }
}
