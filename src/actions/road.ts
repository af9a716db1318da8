import { recordOn } from "../data/action-record";
import { isFromNewerRelease } from "../data/migration";
import { isTrusted } from "../data/trust";
import { recordOf, watchRecords } from "./records";
import { isUnfinished } from "./referee/apply";
import { attend, takeSeat } from "./referee/referee";
import { watchWrites } from "./referee/upkeep";
import { hearAnswers } from "./send";
import { hear, openWire } from "./wire";

/** Opens the road for actions. A GM's tab then sees that the table has a referee. */
export function openRoad(migration: Promise<void>): void {
  watchRecords();
  hearAnswers();
  takeSeat(migration);
  watchWrites();
  announceActions();
  openWire();
  if (game.user.isGM && !isFromNewerRelease()) void attend();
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
      events: record.action.events,
    });
  });
}
