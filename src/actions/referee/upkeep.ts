import type { ActionRecord } from "../../data/action-record";
import { gameOfActor } from "../../data/games";
import { isItemChange } from "../../data/stores/actor-store";
import { isStampOf, stampOn } from "../../data/stores/stamps";
import { actionBehind } from "../../platform/documents";
import { newestRecord, recordOf, recordsAfter } from "../records";
import { hear } from "../socket";
import { changesJob, isUnfinished, writeUntilDone } from "./apply";
import { noteFinished, wasReset } from "./recover";
import { referee } from "./referee";
import { alignStatuses, wrongStatuses } from "./statuses";

/** Has the referee tidy up after the writes that it did not make itself. */
export function watchWrites(): void {
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    afterWrite(actor, options, userId);
  });
  Hooks.on("updateItem", (item, _changes, options, userId) => {
    afterWrite(item.actor, options, userId);
  });
  for (const hook of ["createItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation, options: object, userId: string) => {
      afterWrite(item.actor, options, userId);
    });
  }
  hear("done", ({ id }) => {
    const record = recordOf(id);
    if (record && !isUnfinished(record)) noteFinished(id);
  });
  for (const hook of ["updateScene", "updateToken"] as const) {
    Hooks.on(hook, () => {
      const record = newestRecord();
      if (game.user.isGM && record && wasReset(record)) referee.attend();
    });
  }
  Hooks.on("deleteActor", (actor, options, userId) => {
    afterWrite(gameOfActor(actor).partnerOf?.(actor) ?? null, options, userId);
  });
}

function afterWrite(actor: Actor.Implementation | null, options: object, userId: string): void {
  const isForThisGroup = game.user.isGM || (!game.users.activeGM && userId === game.user.id);
  if (!actor || actor.pack || !isForThisGroup) return;
  const crew = (): Actor.Implementation[] => [actor, gameOfActor(actor).partnerOf?.(actor) ?? []].flat();

  const record = recordOf(actionBehind(options));
  if (record && record === newestRecord()) return;
  if (record) referee.addChore(() => restoreLaterChanges(record, actor));
  if (crew().some((one) => wrongStatuses(one).length > 0)) referee.addChore(() => alignStatuses(crew()));
}

/**
 * A tab that was cut off may have had a write on its way, which lands when its line returns and puts old
 * values back. Whatever later actions did to those fields is then done to them again.
 */
async function restoreLaterChanges(late: ActionRecord, actor: Actor.Implementation): Promise<void> {
  const changesIn = (records: ActionRecord[]): ActionRecord["action"]["changes"] =>
    records.flatMap(({ action }) => action.changes).filter((change) => change.actor === actor.uuid);
  const since = changesIn(recordsAfter(late));
  if (since.length === 0) return;

  const stamp = stampOn(actor);
  const overwritten = changesIn([late]).filter(
    (change) => isItemChange(actor, change) || isStampOf(late.action.id, stamp),
  );
  const again = since.filter(({ field }) => overwritten.some((change) => change.field === field));
  await writeUntilDone(changesJob(foundry.utils.randomID(), [{ actor: actor.uuid, stamp }], again));
}
