import * as v from "valibot";
import { GM_ONLY } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { amount, flag, piece, reference, some } from "../../core/schemas";
import { landBlow } from "../cards/landing";
import { giveBack } from "../cards/losses";
import { hasDeck } from "../cards/piles";
import { defineCommand, type PenancePlay } from "../play";
import type { Fighter } from "../state";
import { randomComponent } from "./components";
import { takeHit } from "./hit";
import { HIT, type Hit } from "./schemas";
import { noteChange, takeWaitingHit } from "./waiting-hits";

declare module "../events" {
  interface PenanceEvents {
    healed: { amount: number; hp: number };
  }
}

/** An attack that had no casket for a target struck no component. On a deck it must, as the cards paid harm that one. */
function* located(hit: Hit, unit: Fighter): Rolling<Hit> {
  const needsPlace = unit.kind === "casket" && hasDeck(unit) && !hit.component && hit.amount > 0;
  const component = needsPlace ? yield* randomComponent(unit) : null;
  return component ? { ...hit, component } : hit;
}

export const damage = defineCommand({
  schema: {
    targets: some(piece),
    hit: HIT,
    /** The waiting hit that this deals. If it is `diverted`, it goes to another target than its own. */
    answers: v.optional(v.strictObject({ holder: piece, id: reference, diverted: v.optional(flag) })),
  },
  args: null,
  rights: ({ targets, answers }) => (answers?.diverted ? GM_ONLY : targets),
  fights: true,
  *run(play: PenancePlay, { targets, hit, answers }) {
    const waiting = answers && takeWaitingHit(play, answers.holder, answers.id);
    if (waiting?.target && !answers?.diverted && !targets.includes(waiting.target))
      play.refuse({ reason: "noHit", actor: waiting.target });
    if (waiting && targets.includes(waiting.attacker))
      play.refuse({ reason: "selfTarget", actor: waiting.attacker });
    for (const id of targets) {
      const unit = play.get(id, "casket", "support");
      if (waiting) noteChange(play, waiting, id, hit);
      if (waiting) yield* landBlow(play, { ...waiting, hit: yield* located(hit, unit) }, unit);
      else yield* takeHit(play, unit, hit, "damage");
    }
  },
});

export const heal = defineCommand({
  schema: { targets: some(piece), amount },
  args: null,
  rights: ({ targets }) => targets,
  run(play: PenancePlay, command) {
    for (const id of command.targets) {
      const unit = play.get(id, "casket", "support");
      const before = unit.hp;
      giveBack(unit, command.amount);
      play.emit({ type: "healed", actor: id, amount: unit.hp - before, hp: unit.hp });
    }
  },
});
