import type { ActionNotice } from "../actions/commands";
import { recordOf } from "../actions/records";
import { holdsClaim } from "../actions/referee/claim";
import { hear, post } from "../actions/socket";
import { byRank, handledPlace, orderedRound, rankOf, type Place } from "../data/tracker";
import { flagged, openingTurn } from "../platform/combat";
import type { Data } from "../platform/documents";
import { confirmDespiteWaiting } from "../ui/penance/bar/still-waiting";
import { warnOfMuster } from "../ui/penance/units/muster";
import { direct } from "./combat-director";
import { orderFor } from "./combat-order";
import { endOverwrittenFights, judgeAfter } from "./combat-scenario";
import { catchUp, closeRound, placeNow, standDown } from "./combat-turns";
import { PenanceCombatant } from "./combatant";
import { followUp, resumeLastActs, windBack } from "./unit-aftermath";

/** How long a player waits for the GM to begin the next round, before beginning it in the old order. */
const ROUND_WAIT_MS = 5000;

const queues = new WeakMap<object, Promise<void>>();

/** Runs the turns of Penance from Foundry's tracker, in every tab of the active GM. */
class PenanceCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byRank(rankOf(a), rankOf(b));
  }

  override async nextRound(): Promise<this> {
    if (game.user.isGM || !game.users.activeGM || !(await askToEndRound(this)))
      return await super.nextRound();
    return this;
  }

  /** Where anything still waits, the question that lists it takes the place of Foundry's. */
  override async endCombat(): Promise<this> {
    const answer = await confirmDespiteWaiting("Bar.still.fight");
    if (answer === null) return await super.endCombat();
    if (answer && game.combats.has(this.id ?? "")) await this.delete();
    return this;
  }

  /** A round's order goes in the same write as its number, so that Foundry announces the right turn. */
  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Combat["_preUpdate"]>
  ): Promise<boolean> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const changes: Data = changed;
    const { round, turn } = changes;
    const from = placeNow(this);
    if (!game.user.isGM || typeof round !== "number" || round === from.round) return true;

    const opens = round > from.round && Number(turn ?? 0) <= openingTurn(this, this.turns);
    if (round > from.round) await closeRound(this);
    const ordering = await orderFor(this, round);
    // A second press, or another tab, has got there while the dice were rolled.
    if (this.round !== from.round && orderedRound(this) === this.round) return false;
    foundry.utils.mergeObject(changes, ordering.changes);
    if (!handledPlace(this)) foundry.utils.mergeObject(changes, flagged({ handled: from }));
    if (opens && this.turns.length > 0) changes.turn = ordering.opening;
    return true;
  }

  /** The last turn is handled first, as its progress is written to the combat. */
  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean> {
    await queues.get(this);
    return (await super._preDelete(...args)) !== false;
  }
}

/** Resolves to whether the round has changed in time. */
function askToEndRound(combat: Combat.Implementation): Promise<boolean> {
  const { id, round } = combat;
  return new Promise((resolve) => {
    const settle = (): void => {
      Hooks.off("updateCombat", hook);
      window.clearTimeout(timer);
      resolve(combat.round !== round);
    };
    const timer = window.setTimeout(settle, ROUND_WAIT_MS);
    const hook = Hooks.on("updateCombat", () => {
      if (combat.round !== round) settle();
    });
    post("endRound", { combat: id ?? "", round });
  });
}

/** Nothing waits for one turn to be handled before the next click. */
function inSequence(combat: Combat.Implementation, task: () => Promise<void>): void {
  if (!game.users.activeGM?.isSelf) return;
  queues.set(combat, (queues.get(combat) ?? Promise.resolve()).then(task).catch(console.error));
}

function follow(combat: Combat.Implementation | null, before: Place | null = null): void {
  if (!combat) return;
  inSequence(combat, () => catchUp(combat, before));
  inSequence(combat, () => direct(combat));
}

function followAll(): void {
  for (const combat of game.combats) follow(combat);
}

/** What an action brings about comes before any further turn. */
function afterAction({ id }: ActionNotice): void {
  const record = recordOf(id);
  if (record && holdsClaim()) {
    const fights = game.combats.filter(({ started }) => started);
    const isUndo = record.undoes.length > 0;
    // The tracker goes back first, as removing a summoned unit that has the turn would move it on.
    for (const combat of isUndo ? fights : []) inSequence(combat, () => windBack(combat, record));
    const wound = Promise.all(isUndo ? fights.flatMap((combat) => queues.get(combat) ?? []) : []);
    const followed = wound.then(() => followUp(record)).catch(console.error);
    for (const combat of fights) {
      inSequence(combat, async () => {
        await followed;
        if (!isUndo) await judgeAfter(combat, record);
      });
    }
  }
  followAll();
}

export function registerCombatDocuments(): void {
  CONFIG.Combat.documentClass = PenanceCombat;
  CONFIG.Combatant.documentClass = PenanceCombatant;

  Hooks.on("updateCombat", (combat, changes) => {
    if (!("round" in changes || "turn" in changes)) return;
    const { round, combatantId } = combat.previous ?? {};
    if (game.user.isGM && round === 0 && combat.round > 0) warnOfMuster(combat);
    follow(combat, { round: round ?? 0, combatant: combatantId ?? "", held: false });
  });
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, ({ parent }: Combatant.Implementation) => {
      follow(parent);
    });
  }
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) inSequence(combat, () => standDown(combat));
  });
  Hooks.on("importAdventure", (_adventure, _options, _created, updated) => {
    void endOverwrittenFights(updated.Scene ?? []);
  });
  Hooks.once("ready", () => void resumeLastActs());
  // A GM arrives or takes over, or the roll that held a turn is made.
  Hooks.once("ready", followAll);
  Hooks.on("userConnected", followAll);
  Hooks.on("penance.action", afterAction);
  // Units are left to themselves again.
  Hooks.on("penance.settingChanged", (key) => {
    if (key === "unitsAct") followAll();
  });
  Hooks.on("updateActor", (_actor, changes) => {
    if (foundry.utils.getProperty(changes, "system.byHand") === false) followAll();
  });

  hear("endRound", ({ combat: id, round }) => {
    const combat = game.combats.get(id);
    if (game.users.activeGM?.isSelf && combat?.round === round) void combat.nextRound();
  });
}
