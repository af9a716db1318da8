import { attempt } from "../actions/attempt";
import type { ActionResult, Command } from "../actions/commands";
import { idForCause } from "../actions/ids";
import { order, type Naming } from "../api/order";
import type { Target } from "../api/targets";
import { setting } from "../data/settings";
import { isUnit } from "../data/world";
import { reorderCombat } from "../platform/tokens";
import { PenanceCombatant } from "./combatant";

/**
 * Runs the turns of Penance from Foundry's tracker. Every tab of the active GM is told of each turn, and again
 * when a tracker that was wound back passes it, so each command goes under an id that follows from its turn.
 */
class PenanceCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  #handled: Promise<unknown> = Promise.resolve();

  protected override async _onStartRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onStartRound(context);
    await this.#inSequence(async () => {
      if (context.round === this.round) await this.#settleOrder(context.round);
    });
  }

  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    const place = this.#placeOf(context);
    await this.#inSequence(async () => {
      if (this.#beyond(place) < 0) return;
      // Foundry named the combatant before the round's initiative was rolled.
      const result = await this.#sendTurn("startTurn", this.#holder(place) ?? combatant, place.round);
      const lost = result?.events.some(({ type }) => type === "turnLost");
      if (lost && this.#beyond(place) === 0) await this.nextTurn();
    });
  }

  protected override async _onEndTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onEndTurn(combatant, context);
    const place = this.#placeOf(context);
    await this.#inSequence(async () => {
      if (this.#beyond(place) <= 0) return;
      const holder = place.skipped ? this.#holder(place) : combatant;
      await this.#sendTurn("endTurn", holder ?? combatant, place.round);
    });
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (!this.started || !game.users.activeGM?.isSelf) return;
    void this.#inSequence(async () => {
      const units = this.turns.flatMap(unitOf);
      if (units.length > 0)
        await this.#send(["end"], (name) => ({ type: "endCombat", actors: name.all(units) }));
    });
  }

  /** Foundry does not wait for one turn's events before the next click starts another's. */
  #inSequence(task: () => Promise<void>): Promise<void> {
    const done = this.#handled.then(task);
    this.#handled = done.catch(() => null);
    return done;
  }

  /** Foundry has been known to leave the context incomplete when a change of order moves the turn. */
  #placeOf(context?: Partial<Combat.TurnEventContext>): Combat.TurnEventContext {
    const { round = this.round, turn = this.turn ?? 0, skipped = false } = context ?? {};
    return { round, turn, skipped };
  }

  /** Above 0 if the tracker has passed a turn, and below if it stands short of it, having been wound back since. */
  #beyond({ round, turn }: Combat.TurnEventContext): number {
    return this.round - round || (this.turn ?? 0) - turn;
  }

  #holder({ round, turn }: Combat.TurnEventContext): Combatant.Implementation | undefined {
    return round === this.round ? this.turns[turn] : undefined;
  }

  /** Gives initiative to those who lack it, and rolls it afresh after the first round if the world does so. */
  async #settleOrder(round: number): Promise<void> {
    const afresh = round > 1 && setting("rerollInitiative");
    const rollers = this.turns.filter(({ initiative }) => afresh || initiative === null);
    const units = rollers.flatMap(unitOf);
    const roll = (name: Naming): Command => ({ type: "rollInitiative", actors: name.all(units) });
    const result = units.length > 0 ? await this.#send([round, "initiative"], roll) : null;
    const rolls = result?.events.filter((event) => event.type === "initiative") ?? [];

    const changes = rollers.flatMap(({ id, actor, initiative: before }) => {
      const initiative = actor?.isType("hero")
        ? (before ?? actor.system.attributes.agility)
        : (rolls.find((event) => event.actor === actor?.uuid)?.total ?? before);
      return id && this.combatants.has(id) && initiative !== before ? [{ _id: id, initiative }] : [];
    });
    if (changes.length > 0 && round === this.round) await reorderCombat(this, changes);
  }

  async #sendTurn(
    type: "startTurn" | "endTurn",
    combatant: Combatant.Implementation,
    round: number,
  ): Promise<ActionResult | null> {
    const [unit] = unitOf(combatant);
    const mark = { combat: this.id ?? "", round };
    if (!unit) return null;
    return await this.#send([round, combatant.id ?? "", type], (name) => ({
      type,
      actor: name.one(unit),
      mark,
    }));
  }

  #send(cause: (string | number)[], write: (name: Naming) => Command): Promise<ActionResult | null> {
    return attempt(() => order(write, { automatic: true, id: idForCause(this.id ?? "", ...cause) }));
  }
}

/** A combatant as the target of a command, if it is one whose turns have rules: a hero's have none. */
function unitOf({ actor, token }: Combatant.Implementation): Target[] {
  if (!actor || !(isUnit(actor) || actor.isType("pilot"))) return [];
  return [token?.actor ? token : actor];
}

export function registerCombatDocuments(): void {
  CONFIG.Combat.documentClass = PenanceCombat;
  CONFIG.Combatant.documentClass = PenanceCombatant;
}
