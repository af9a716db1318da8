import { CONST } from "../../../common/constants";
import type { DocumentName } from "../../../common/document-kinds";
import { asData, type Data, getProperty } from "../../../common/objects";
import { CONFIG } from "../config";
import type { Schema } from "../data/nested-fields";
import { game } from "../game";
import { Hooks } from "../hooks";
import { profile } from "../profile";
import { clamp } from "../utils";
import { ActiveEffect, applyChange } from "./active-effect";
import { ClientDocument } from "./document";
import type { EmbeddedCollection } from "./document-collection";
import { directoryFields, EmbeddedCollectionField, image, typeFields } from "./document-fields";
import type { Item } from "./item";
import { type PrototypeToken, PrototypeTokenField } from "./prototype-token";
import type { Scene } from "./scene";
import { type TokenDocument, tokensBuiltOn } from "./token";
import type { User } from "./user";
import type { WriteOptions } from "./operation";

export class Actor extends ClientDocument {
  static override documentName: DocumentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare readonly items: EmbeddedCollection<Item>;
  declare readonly effects: EmbeddedCollection<ActiveEffect>;
  declare readonly prototypeToken: PrototypeToken;
  declare overrides: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...typeFields("Actor"),
      img: image((data: Data) => (CONFIG.Actor.documentClass as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new PrototypeTokenField(),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data?: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.isEmbedded;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = CONFIG.Item.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareData(): void {
    this.overrides = {};
    this.statuses = new Set();
    super.prepareData();
    if (profile.generation === 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (profile.generation === 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase?: string): void {
    if (profile.generation === 14 && !phase)
      throw new Error("Actor#applyActiveEffects needs a phase on v14.");
    const effects = this.appliedEffects;
    for (const status of effects.flatMap((effect) => [...effect.statuses])) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect._changes)
      .filter((change) => change.phase === (phase ?? "initial"));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) applyChange(this, change);
  }

  getRollData(): object {
    return this.system;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<ClientDocument | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const present = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await (ActiveEffect.implementation as typeof ActiveEffect).fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const stored = getProperty(this.system, attribute);
    const current = Number(isBar ? asData(stored).value : stored);
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const changes = isBar
      ? { [`system.${attribute}.value`]: clamp(next, 0, Number(asData(stored).max)) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this)
      ? this.update(changes)
      : this;
  }

  /** This actor's tokens on the viewed scene: placeables, unless `asDocuments`. */
  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const drawn = this.getDependentTokens({ linked, scenes: game.scenes.viewed ?? [] }).filter(
      (token) => token.object,
    );
    return asDocuments ? drawn : drawn.map((token) => token.object);
  }

  getDependentTokens({
    scenes = game.scenes.contents,
    linked = false,
  }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    const within = [scenes].flat();
    if (this.token) return within.includes(this.token.parent as Scene) ? [this.token] : [];
    return within.flatMap((scene) =>
      scene.tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked)),
    );
  }

  getTokenDocument(changes: Data = {}, context: { parent?: Scene } = {}): Promise<TokenDocument> {
    const Token = CONFIG.Token.documentClass as typeof TokenDocument;
    const token = new Token({ ...this.prototypeToken.toObject(), actorId: this.id }, context);
    token.updateSource(changes);
    return Promise.resolve(token);
  }

  override async _preCreate(data: Data, options: WriteOptions, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const src = this.img === artwork.img ? artwork.texture.src : this.img;
    const unset = !texture.src || texture.src === CONST.DEFAULT_TOKEN;
    this.updateSource({
      prototypeToken: { name: name || this.name, ...(unset ? { texture: { src } } : {}) },
    });
    return undefined;
  }

  /** The actors of unlinked tokens inherit whatever their tokens have not changed. */
  override _refreshDependants(): void {
    for (const token of tokensBuiltOn(this)) token._refreshActor();
  }
}
