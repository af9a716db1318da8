import type { DocumentName } from "../../../common/document-kinds";
import { asText } from "../../../common/objects";
import type { Action } from "../../../common/protocol";
import { CONFIG } from "../config";
import type { Schema } from "../data/nested-fields";
import { DocumentIdField } from "../data/value-fields";
import { Roll } from "../dice/roll";
import { game } from "../game";
import type { Actor } from "./actor";
import { ClientDocument } from "./document";
import { commonFields, flag, image, number, text, typeFields } from "./document-fields";
import type { TokenDocument } from "./token";
import type { User } from "./user";
import type { Pending, WriteOptions } from "./operation";
import type { Combat } from "../implementations";

export class Combatant extends ClientDocument {
  static override documentName: DocumentName = "Combatant";

  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...typeFields("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  /** Keeps the turn with whoever has it as the order changes, unless the caller names a turn (#12990). */
  static override _beforeSend(action: Action, pending: Pending[], options: WriteOptions): Pending[] {
    const combat = options.parent as Combat;
    if (!combat.combatant || "combatTurn" in options) return pending;
    const preview = combat.clone({}, { keepId: true }) as Combat;
    const written = pending.map(({ data }) => data);
    if (action === "delete") for (const { _id } of written) preview.combatants.delete(asText(_id));
    else preview.updateSource({ combatants: written });
    const order = preview.setupTurns().map(({ id }) => id);
    const holder = combat.turns.slice(combat.turn ?? 0).find(({ id }) => order.includes(id));
    options.combatTurn = holder ? order.indexOf(holder.id) : 0;
    return pending;
  }

  static override _afterWrite(_action: Action, _documents: ClientDocument[], options: WriteOptions): void {
    const combat = options.parent as Combat;
    if (typeof options.combatTurn === "number") combat.updateSource({ turn: options.combatTurn });
    combat._noteTurn(options);
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? ""));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }
}
