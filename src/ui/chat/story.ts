import { definitionOf, piecesNamedBy } from "../../actions/commands";
import { recordOf } from "../../actions/records";
import type { ActionRecord } from "../../data/action-record";
import { isConcealed, nameOn } from "../../data/appearance";
import { gameOf, type GameCommand } from "../../data/games";
import { partDefining } from "../../data/parts";
import { labelOf } from "../../data/rolls";
import { observed } from "../../data/world";
import { worldActor } from "../../platform/documents";
import { t } from "../../platform/text";
import { viewsOf } from "../parts";
import { lineFor, type Line, type Reader } from "./parts";

/** A run of lines about one actor. */
export interface Passage {
  actor: string;
  name: string;
  img: string;
  lines: Line[];
}

export function readerOf(record: ActionRecord): Reader {
  return {
    name: (uuid) => nameOn(record, uuid),
    knows: (uuid) => game.user.isGM || observed(worldActor(uuid)) !== null,
  };
}

/** Whether this tab has the part that an action's command is in. If not, it is asked for. */
export function isTellable({ command }: ActionRecord): boolean {
  const part = partDefining(command);
  return !part || viewsOf(part) !== undefined;
}

/** What happened, as far as this user may know it. */
export function passagesOf(record: ActionRecord): Passage[] {
  if (!isTellable(record)) return [];
  const reader = readerOf(record);
  const passages: Passage[] = [];
  const tell = (actor: string, lines: Line[]): void => {
    const img = record.faces.find((appearance) => appearance.actor === actor)?.img ?? "";
    const last = passages.at(-1);
    if (last?.actor === actor) last.lines.push(...lines);
    else passages.push({ actor, name: reader.name(actor), img, lines });
  };

  // Bookkeeping does not interrupt another actor's passage: it waits for its own actor's next.
  const asides = new Map<string, Line[]>();
  for (const event of record.action.events) {
    const { actor } = event;
    const line = isConcealed(record, actor) ? null : lineFor(event, reader);
    if (!line) continue;
    const lines = [...(asides.get(actor) ?? []), line];
    asides.delete(actor);
    if (line.routine && (passages.at(-1)?.actor ?? actor) !== actor) asides.set(actor, lines);
    else tell(actor, lines);
  }
  for (const [actor, lines] of asides) tell(actor, lines);
  return passages;
}

export function diceOf(record: ActionRecord): { purpose: string; formula: string; faces: string[] }[] {
  return record.parent.rolls
    .filter((roll) => !isConcealed(record, labelOf(roll).actor))
    .map((roll) => ({
      purpose: t(`Purpose.${labelOf(roll).purpose}`),
      formula: roll.formula,
      faces: roll.dice.flatMap((die) => die.results.map((result) => die.getResultLabel(result))),
    }));
}

/**
 * Whose story an action is: the one piece that its sender had to own, or else the one whom it befell.
 * A hit goes on with its attack's story. "" where it befell several alike, or one that this user cannot see.
 */
export function leadOf(record: ActionRecord): string {
  const attack = record.command === "damage" ? recordOf(record.cause) : null;
  if (attack?.parent.isContentVisible && isTellable(attack) && leadOf(attack)) return leadOf(attack);

  const { played, events } = record.action;
  const command = played && gameOf(played.command.type) && (played.command as GameCommand);
  const spec = command && definitionOf(command.type).spec;
  const needed = spec ? [spec.about?.(command) ?? spec.rights(command) ?? piecesNamedBy(command)].flat() : [];
  const [lead = "", ...others] = needed.length > 0 ? needed : [events[0]?.actor];
  return others.length > 0 || isConcealed(record, lead) ? "" : lead;
}
