import { casketArt, ITEM_ART, WOUND_ART } from "../../src/data/art";
import {
  CASKET_CLASSES,
  CORRUPTION_EVENTS,
  HIT_LOCATIONS,
} from "../../src/rules/penance/combat/casket-tables";
import { THREAD_NUMBERS } from "../../src/rules/penance/threads/thread-tables";
import { WOUND_CARDS } from "../../src/rules/penance/pilot/wound-tables";
import { SYSTEM_ID, SYSTEM_PATH } from "../support/manifest";
import type { Data } from "./data";
import { slugOf } from "./ids";
import type { Drafts } from "./sources";
import type { Words } from "./words";

const icon = (name: string): string => `${SYSTEM_PATH}assets/icons/${name}.svg`;

/** A table for one die, from what each of its faces gives. Neighbouring faces that agree share a row. */
function rollTable<Appearance>(
  table: Data,
  faces: readonly Appearance[],
  describe: (face: Appearance) => Data,
): Data {
  const results = [...new Set(faces)].map((face) => ({
    img: table.img,
    range: [faces.indexOf(face) + 1, faces.lastIndexOf(face) + 1],
    ...describe(face),
  }));
  return { ...table, formula: `1d${faces.length}`, results };
}

function rollTables(t: Words): Data[] {
  return [
    rollTable(
      {
        name: "Which Thread",
        img: ITEM_ART.thread,
        description: "The thread that snaps, and what the casket loses.",
      },
      THREAD_NUMBERS,
      (number) => ({
        slug: `thread-${number}-result`,
        name: t(`Thread.${number}.name`),
        description: t(`Thread.${number}.loss`),
      }),
    ),
    rollTable(
      {
        name: "Wound Deck",
        img: ITEM_ART.wound,
        description: "A card from a fresh deck. Roll again if it is already face up.",
      },
      WOUND_CARDS,
      (card) => ({
        slug: slugOf(card),
        name: t(`Wound.${card}.name`),
        img: WOUND_ART[card],
        description: t(`Wound.${card}.effect`),
        documentUuid: `Compendium.${SYSTEM_ID}.wounds.Item.${slugOf(card)}`,
      }),
    ),
    rollTable(
      {
        name: "Hit Location",
        img: icon("human-target"),
        description: "Where an attack lands when the attacker names no component.",
      },
      HIT_LOCATIONS,
      (component) => ({ slug: slugOf(component), name: t(`Component.${component}`) }),
    ),
    rollTable(
      {
        name: "Corruption Events",
        img: icon("tentacles-skull"),
        description: "What the Void does to a casket that starts a mission deep in Taint.",
      },
      CORRUPTION_EVENTS,
      (event) => ({
        slug: slugOf(event),
        name: t(`Corruption.${event}.name`),
        description: t(`Corruption.${event}.effect`),
      }),
    ),
  ];
}

/** The documents that say again what the rule tables and the language file say, and so are made from them. */
export function derivedDrafts(words: Words): Drafts {
  const t: Words = (key) => words(`PENANCE.${key}`);
  return {
    classes: CASKET_CLASSES.map((name) => ({
      slug: name,
      name: t(`Class.${name}.name`),
      type: "casket",
      img: casketArt(name),
      system: { class: name, notes: t(`Class.${name}.about`) },
    })),
    wounds: WOUND_CARDS.map((card) => ({
      slug: slugOf(card),
      name: t(`Wound.${card}.name`),
      type: "wound",
      img: WOUND_ART[card],
      system: { card },
    })),
    tables: rollTables(t),
  };
}
