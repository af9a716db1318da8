import { recordOf, watchRecords } from "./records";
import { attend, takeSeat } from "./referee/referee";
import { hearAnswers } from "./send";
import { alignAfterEdits } from "./statuses";
import { hear, openWire } from "./wire";

/** Opens the road for actions. A GM's tab then sees that the table has a referee. */
export function openRoad(): void {
  watchRecords();
  hearAnswers();
  takeSeat();
  alignAfterEdits();
  hear("done", ({ id }, sender) => {
    const record = recordOf(id);
    if (!record || !(sender.isGM || sender === record.parent.author)) return;
    Hooks.callAll("penance.action", {
      id,
      type: record.command,
      userId: record.asker,
      events: record.action.events,
    });
  });
  openWire();
  if (game.user.isGM) void attend();
}
