import { CONST } from "../../../common/constants";
import { applyDelta } from "../../../common/diffs";
import { DEFAULT_LEVEL, type DocumentName } from "../../../common/document-kinds";
import { asData, type Data, getProperty, isData } from "../../../common/objects";
import type { Action } from "../../../common/protocol";
import { CONFIG } from "../config";
import { DataModel } from "../data/model";
import type { Schema } from "../data/nested-fields";
import { DocumentIdField, ObjectField } from "../data/value-fields";
import { game } from "../game";
import type { Offset, Point } from "../grid";
import { profile } from "../profile";
import { type TokenObject, views } from "../views";
import { ClientDocument } from "./document";
import { commonFields, flag, number } from "./document-fields";
import { announceMovement, vetMovement } from "./movement";
import { tokenFields } from "./prototype-token";
import type { User } from "./user";
import type { Pending, WriteOptions } from "./operation";
import type { Actor, ActorClass, Combat, Combatant, Scene } from "../implementations";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const ownActors = new WeakMap<TokenDocument, Actor>();
const builtOn = new WeakMap<Actor, Set<TokenDocument>>();

/** The unlinked tokens whose actors have been built over this one. */
export const tokensBuiltOn = (base: Actor): Iterable<TokenDocument> => builtOn.get(base) ?? [];

export class TokenDocument extends ClientDocument {
  static override documentName: DocumentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare alpha: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null; scaleX: number; scaleY: number };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField({ nullable: true }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      // Whether or not its scene has such a level.
      ...(profile.generation === 14 && { level: new DocumentIdField({ initial: DEFAULT_LEVEL }) }),
      sort: number(0),
      hidden: flag(),
      locked: flag(),
    };
  }

  static override _beforeSend(action: Action, pending: Pending[], options: WriteOptions): Pending[] {
    return pending.filter(
      ({ document, data }) =>
        action !== "update" || !(document instanceof TokenDocument) || vetMovement(document, data, options),
    );
  }

  static override _afterWrite(
    _action: Action,
    tokens: ClientDocument[],
    options: WriteOptions,
    user: User,
  ): void {
    for (const token of tokens) if (token instanceof TokenDocument) announceMovement(token, options, user);
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  /** An unlinked token's actor is its own: the base actor under the token's delta. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    let actor = ownActors.get(this);
    if (actor?.id !== base.id) {
      const Class = CONFIG.Actor.documentClass as ActorClass;
      actor = new Class(applyDelta(base._source, asData(this._source.delta)), {
        parent: this,
        strict: false,
      });
      ownActors.set(this, actor);
      builtOn.set(base, (builtOn.get(base) ?? new Set<TokenDocument>()).add(this));
    }
    return actor;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get isSecret(): boolean {
    return (
      this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER")
    );
  }

  get object(): TokenObject | null {
    return views.tokenObject(this);
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getEmbeddedDocument(kind: string, id: string): ClientDocument | undefined {
    return kind === "Actor" && !this.actorLink && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(
    barName: "bar1" | "bar2",
    { alternative }: { alternative?: string } = {},
  ): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const stored = (path: string): boolean =>
      !(system instanceof DataModel) || system.schema.getField(path) !== undefined;
    const data = getProperty(system, attribute);
    if (typeof data === "number")
      return { type: "value", attribute, value: data, editable: stored(attribute) };
    if (!isData(data) || !("value" in data && "max" in data)) return null;
    return {
      type: "bar",
      attribute,
      value: Number(data.value),
      max: Number(data.max),
      editable: stored(`${attribute}.value`),
    };
  }

  /** In pixels. */
  getSize(): { width: number; height: number } {
    return (
      this.parent?.grid.sizeOf(this.width, this.height) ?? {
        width: this.width * 100,
        height: this.height * 100,
      }
    );
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation } = {}): Point & { elevation: number } {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  /** The spaces that lie within its outline, which on hexes only approximates Foundry's shapes. */
  getOccupiedGridSpaceOffsets({ x = this.x, y = this.y } = {}): Offset[] {
    const grid = this.parent?.grid;
    if (!grid || grid.isGridless) return [];
    const centre = this.getCenterPoint({ x, y });
    const { i, j } = grid.getOffset(centre);
    const reach = Math.ceil(Math.max(this.width, this.height) / 2);
    const { width, height } = this.getSize();
    const around = Array.from({ length: 2 * reach + 1 }, (_, step) => step - reach);
    const within = around
      .flatMap((down) => around.map((across) => ({ i: i + down, j: j + across })))
      .filter((space) => {
        const point = grid.getCenterPoint(space);
        const [across, down] = [Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)];
        return across < (width - grid.sizeX / 2) / 2 && down < (height - grid.sizeY / 2) / 2;
      });
    return within.length > 0 ? within : [{ i, j }];
  }

  /** Resolves to whether the token moved. A drag turns it to face its way, if the world's setting says so. */
  async move(
    waypoints: Data | Data[],
    { method = "api", autoRotate, constrainOptions, ...options }: WriteOptions = {},
  ): Promise<boolean> {
    const path = [waypoints].flat();
    const { x, y, elevation } = Object.assign({}, ...path) as Data;
    const byHand = method === "dragging" || method === "keyboard";
    const turn = autoRotate ?? (byHand && game.settings.get("core", "tokenAutoRotate"));
    return Boolean(
      await this.update(
        { x, y, elevation },
        {
          ...options,
          movement: { [this.id]: { method, autoRotate: turn, constrainOptions, waypoints: path } },
        },
      ),
    );
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? ((await CONFIG.Combat.documentClass.create({ active: true })) as Combat);
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: this.id, sceneId: this.parent?.id, actorId: this.actorId, hidden: this.hidden },
      ]);
    }
    return this.inCombat;
  }

  override _onUpdate(changes: Data, options: WriteOptions, userId: string): void {
    if ("delta" in changes) this._refreshActor();
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: WriteOptions, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(ownActors.get(this)?.apps ?? {})) app.close({ submit: false });
    if (this.baseActor) builtOn.get(this.baseActor)?.delete(this);
    if (!game.user.isActiveGM) return;
    for (const combat of game.combats)
      for (const combatant of combat.getCombatantsByToken(this.id)) void combatant.delete();
  }

  /** Rebuilds the token's own actor in place, after its base actor or its delta has changed. */
  _refreshActor(): void {
    const [actor, base] = [ownActors.get(this), this.baseActor];
    if (!actor || !base || this.actorLink) return;
    const cls = CONFIG.Actor.documentClass;
    actor._replaceSource(
      cls.cleanData(cls.migrateDataSafe(applyDelta(base._source, asData(this._source.delta)))),
    );
    actor.render();
    views.changed("update", actor, {}, {});
  }
}
