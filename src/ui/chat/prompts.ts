import { answersTo } from "../../actions/records";
import { isUnfinished } from "../../actions/referee/apply";
import { ActionRecord } from "../../data/action-record";
import { isConcealed, nameOn } from "../../data/appearance";
import { leftWaitingBy, type AnyWaiting } from "../../data/waiting";
import { worldActor } from "../../platform/documents";
import { t } from "../../platform/text";
import { matterOf, waitingKind, type Choice } from "../common/waiting";

/** The next step that a message offers. Without `run` it only says how the matter stands. */
export type Prompt = Omit<Choice, "run"> & Partial<Pick<Choice, "run">> & { settled?: boolean };

const followUps = new Map<string, (record: ActionRecord) => Prompt>();

/** A button for every message of a command, whether or not anything waits. */
export function addFollowUp(command: string, prompt: (record: ActionRecord) => Prompt): void {
  followUps.set(command, prompt);
}

/** Drawn from what waits now, so a message is right after a reload, and for everyone. Nothing waits until it is all written. */
export function promptsOn(record: ActionRecord): Prompt[] {
  // What an undo leaves waiting again is offered by the message that first asked for it.
  if (!record.action.stands) return [];
  const followUp = followUps.get(record.command)?.(record);
  return [...(isUnfinished(record) ? [] : waitingPrompts(record)), ...(followUp ? [followUp] : [])];
}

function waitingPrompts(record: ActionRecord): Prompt[] {
  return [...leftWaitingBy(record.action)]
    .filter(([uuid]) => !isConcealed(record, uuid))
    .flatMap(([uuid, kind]) =>
      promptsFor(record, uuid, kind).map((prompt) => ({ ...prompt, key: `${uuid} ${prompt.key}` })),
    );
}

function promptsFor(record: ActionRecord, uuid: string, kind: AnyWaiting["kind"]): Prompt[] {
  const actor = worldActor(uuid);
  const name = nameOn(record, uuid);
  const { id } = record.action;
  if (!actor) return [{ key: "gone", icon: "user-slash", label: t("Prompt.gone", { name }) }];

  const matter = matterOf(actor, id, (other) => nameOn(record, other));
  if (matter?.choices.length) return matter.choices;
  if (matter) return [{ key: "waiting", icon: "hourglass-half", label: matter.waitsFor }];
  const answer = answersTo(id).findLast(({ writes }) => writes.some((write) => write.actor === uuid));
  const label = waitingKind(kind)?.settled(answer?.command ?? "", name) ?? "";
  return [{ key: "settled", icon: "check", label, settled: true }];
}
