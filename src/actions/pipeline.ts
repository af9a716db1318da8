import { recordOn } from "../data/action-record";
import { disclosed } from "../data/games";
import { isFromNewerRelease } from "../data/migration";
import { isTrusted } from "../data/trust";
import { hearAnswers } from "./ask";
import { guardRecords } from "./audience";
import { noteWithdrawnRecord, recordOf } from "./records";
import { isUnfinished } from "./referee/apply";
import { referee } from "./referee/referee";
import { watchWrites } from "./referee/upkeep";
import { hear, openSocket } from "./socket";

/** Lets actions through. A GM's tab then sees that the world has a referee. */
export function startPipeline(): void {
  noteWithdrawnRecord();
  hearAnswers();
  referee.listen();
  watchWrites();
  guardRecords();
  announceActions();
  openSocket();
  if (game.user.isGM && !isFromNewerRelease()) referee.arrive();
}

/** Calls `penance.action` once for each action, however many referees had a hand in it. */
function announceActions(): void {
  const underWay = new Set<string>();
  Hooks.on("createChatMessage", (message) => {
    const record = recordOn(message);
    if (record) underWay.add(record.action.id);
  });
  hear("done", ({ id }) => {
    const record = recordOf(id);
    if (!record || !isTrusted(record) || isUnfinished(record) || !underWay.delete(id)) return;
    Hooks.callAll("penance.action", {
      id,
      type: record.command,
      userId: record.asker,
      events: disclosed(record.action.events),
    });
  });
}
