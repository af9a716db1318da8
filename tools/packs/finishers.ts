import { type Data, isData, listOf, merge, textOf } from "./data";
import { firstView } from "./first-view";
import { idOf } from "./ids";
import { renderMarkdown } from "./markdown";
import { placeToken, SCENE_DEFAULTS, withBackgroundFlag } from "./scene";
import { finishSubtype } from "./subtypes";
import type { SystemModels } from "./system-models";
import { withRegions } from "./terrain";

/** Where a document stands: its path for messages, the Adventure that brings it, and its place in the list. */
export interface Place {
  origin: string;
  adventure: Data;
  index: number;
  /** The stamp, for any document that its finisher makes. */
  stats: Data;
}

type Finisher = (document: Data, place: Place, models: SystemModels) => Data;

const HTML_FORMAT = 1;
const SORT_STEP = 100_000;

const html = (markdown: unknown): string => renderMarkdown(textOf(markdown));

/** What each kind of document needs besides what its source says. Prose is written in Markdown. */
export const FINISHERS: Record<string, Finisher> = {
  Actor: (actor, _place, models) => finishSubtype("Actor", actor, models),
  Adventure: (adventure) => ({
    ...adventure,
    caption: html(adventure.caption),
    description: html(adventure.description),
  }),
  Item: (item, _place, models) => finishSubtype("Item", item, models),
  JournalEntryPage: ({ text, ...page }, { index }) => ({
    ...page,
    type: "text",
    sort: (index + 1) * SORT_STEP,
    title: { show: true, level: 1 },
    text: { format: HTML_FORMAT, content: isData(text) ? text.content : html(text) },
  }),
  // Foundry's server wants an author, and for a pack has no user to default to. Any id will do.
  Macro: (macro) => ({ ...macro, type: "script", scope: "global", author: idOf("penance") }),
  RollTable: (table) => ({
    ...table,
    description: html(table.description),
    replacement: true,
    displayRoll: true,
  }),
  Scene: (scene, { adventure, stats }) => {
    const defaults = { ...SCENE_DEFAULTS, initial: firstView(scene, listOf(adventure.actors)) };
    return withRegions(merge(defaults, withBackgroundFlag(scene)), stats);
  },
  TableResult: (result) => {
    const [low, high] = result.range as [number, number];
    const type = result.documentUuid ? "document" : "text";
    return { ...result, type, description: html(result.description), weight: high - low + 1, drawn: false };
  },
  Token: (token, { adventure }) => placeToken(token, adventure),
};
