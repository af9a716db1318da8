import { isUnfinished } from "../../actions/referee/apply";
import type { ActionRecord } from "../../data/action-record";
import { labelOf } from "../../data/dice";
import { nameOf } from "../../data/appearance";
import { worldActor } from "../../platform/documents";
import { t } from "../../platform/text";
import { lineFor, promptsFor, type Line, type Prompt, type Reader } from "./parts";

/** A run of lines about one actor. */
export interface Passage {
  actor: string;
  name: string;
  img: string;
  lines: Line[];
}

function readerOf({ faces }: ActionRecord): Reader {
  return {
    name: (uuid) =>
      isConcealed(faces, uuid)
        ? t("Message.unseen")
        : nameOf(
            uuid,
            faces.find(({ actor }) => actor === uuid),
          ),
    knows: (uuid) => game.user.isGM || (worldActor(uuid)?.testUserPermission(game.user, "OBSERVER") ?? false),
  };
}

function isConcealed(appearances: ActionRecord["faces"], uuid: string): boolean {
  const hidden = appearances.some((appearance) => appearance.actor === uuid && appearance.hidden);
  return hidden && !game.user.isGM && worldActor(uuid)?.isOwner !== true;
}

/** What happened, as far as this user may know it. */
export function passagesOf(record: ActionRecord): Passage[] {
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
    const line = isConcealed(record.faces, actor) ? null : lineFor(event, reader);
    if (!line) continue;
    const lines = [...(asides.get(actor) ?? []), line];
    asides.delete(actor);
    if (line.routine && (passages.at(-1)?.actor ?? actor) !== actor) asides.set(actor, lines);
    else tell(actor, lines);
  }
  for (const [actor, lines] of asides) tell(actor, lines);
  return passages;
}

/** The next steps. They are read from stored state, so there are none until the action is all written. */
export function promptsOn(record: ActionRecord): Prompt[] {
  if (record.undone || isUnfinished(record)) return [];
  return promptsFor(record, readerOf(record)).filter(({ actor }) => !isConcealed(record.faces, actor));
}

export function diceOf(record: ActionRecord): { purpose: string; formula: string; faces: string[] }[] {
  return record.parent.rolls
    .filter((roll) => !isConcealed(record.faces, labelOf(roll).actor))
    .map((roll) => ({
      purpose: t(`Purpose.${labelOf(roll).purpose}`),
      formula: roll.formula,
      faces: roll.dice.flatMap((die) => die.results.map((result) => die.getResultLabel(result))),
    }));
}
