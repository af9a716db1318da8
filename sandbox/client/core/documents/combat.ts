import type { DocumentName } from "../../../common/document-kinds";
import type { Data } from "../../../common/objects";
import type { Schema } from "../data/nested-fields";
import { game } from "../game";
import { Hooks } from "../hooks";
import { views } from "../views";
import type { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import type { Combatant } from "./combatant";
import { ClientDocument } from "./document";
import type { EmbeddedCollection } from "./document-collection";
import {
  commonFields,
  EmbeddedCollectionField,
  flag,
  ForeignDocumentField,
  number,
  typeFields,
} from "./document-fields";
import type { Scene } from "./scene";
import { runTurnEvents, type TurnState } from "./turn-events";
import type { WriteOptions } from "./operation";

interface RoundContext {
  round: number;
  skipped: boolean;
}

type TurnContext = RoundContext & { turn: number };

export class Combat extends ClientDocument {
  static override documentName: DocumentName = "Combat";

  declare readonly combatants: EmbeddedCollection<Combatant>;
  declare readonly scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState | undefined;
  declare previous: TurnState | undefined;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...typeFields("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get settings(): { skipDefeated: boolean } {
    return game.settings.get("core", "combatTrackerConfig") as { skipDefeated: boolean };
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this._getCurrentState();
  }

  setupTurns(): Combatant[] {
    // Foundry hands the comparison to `sort` unbound, so an override cannot use `this`.
    return (this.turns = this.combatants.contents.sort(this._sortCombatants.bind(undefined)));
  }

  getCombatantsByToken(token: string | { id: string }): Combatant[] {
    return this.combatants.filter(
      ({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id),
    );
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(
      ({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id),
    );
  }

  async activate(): Promise<this> {
    await Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  startCombat(): Promise<this> {
    return this.#goTo("combatStart", 1, 0, 1);
  }

  nextTurn(): Promise<this> {
    const turn = this.#firstPlayable((this.turn ?? -1) + 1);
    return this.started && turn >= 0 ? this.#goTo("combatTurn", this.round, turn, 1) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.#goTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    const turn = this.turns.length ? Math.max(0, this.#firstPlayable(0)) : null;
    return this.#goTo("combatRound", this.round + 1, turn, 1);
  }

  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    return this.#goTo("combatRound", round, round && this.turns.length ? this.turns.length - 1 : null, -1);
  }

  /** Asks first, as Foundry does. */
  async endCombat(): Promise<this> {
    await views.deleteDialog(this, {});
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula = null, updateTurn = true }: { formula?: string | null; updateTurn?: boolean } = {},
  ): Promise<this> {
    const [updates, messages]: [Data[], Data[]] = [[], []];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { id, actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: id, initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const message = (await roll.toMessage(
        { speaker, flavor: "Initiative", "flags.core.initiativeRoll": true },
        { create: false },
      )) as Data;
      messages.push(hidden ? { ...message, whisper: ChatMessage.getWhisperRecipients("GM") } : message);
    }
    await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { turnEvents: false });
    await ChatMessage.create(messages);
    return this;
  }

  rollAll(options = {}): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
      options,
    );
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
      { turnEvents: false },
    );
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override _onUpdate(changes: Data, options: WriteOptions, userId: string): void {
    super._onUpdate(changes, options, userId);
    this._noteTurn(options);
  }

  /** Records where the turn now stands. Every tab of the active GM runs the turn events; with no GM, none does. */
  _noteTurn({ turnEvents }: WriteOptions): void {
    const to = this._getCurrentState();
    const from = (this.previous = this.current ?? to);
    this.current = to;
    if (
      turnEvents === false ||
      !this.started ||
      (from.round === to.round && from.combatantId === to.combatantId)
    )
      return;
    const events = game.user.isActiveGM ? runTurnEvents(this, from, to) : Promise.resolve();
    void events.then(() => Hooks.callAll("combatTurnChange", this, from, to));
  }

  _onEndTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {
    return Promise.resolve();
  }

  _onEndRound(_context: RoundContext): Promise<void> {
    return Promise.resolve();
  }

  _onStartRound(_context: RoundContext): Promise<void> {
    return Promise.resolve();
  }

  _onStartTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {
    return Promise.resolve();
  }

  /** Skip Defeated passes over the defeated going forward only (#11480). -1 if nobody is left. */
  #firstPlayable(from: number): number {
    const { skipDefeated } = this.settings;
    return this.turns.findIndex((combatant, at) => at >= from && !(skipDefeated && combatant.isDefeated));
  }

  async #goTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
}
