import { CONST } from "../../../common/constants";
import { DEFAULT_LEVEL, type DocumentName } from "../../../common/document-kinds";
import type { Data } from "../../../common/objects";
import { type Schema, SchemaField } from "../data/nested-fields";
import { game } from "../game";
import { Grid, type GridConfig } from "../grid";
import { profile } from "../profile";
import { views } from "../views";
import { ClientDocument } from "./document";
import type { EmbeddedCollection } from "./document-collection";
import { directoryFields, EmbeddedCollectionField, flag, image, number, text } from "./document-fields";
import type { Level } from "./level";
import type { RegionDocument } from "./region";
import type { TokenDocument } from "./token";
import type { User } from "./user";
import type { WallDocument } from "./wall";
import type { WriteOptions } from "./operation";

/** In pixels. The picture lies at `sceneX`, `sceneY`, inside the padding. */
export type Dimensions = Record<
  "width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight" | "size" | "distance",
  number
>;

export class Scene extends ClientDocument {
  static override documentName: DocumentName = "Scene";

  declare readonly tokens: EmbeddedCollection<TokenDocument>;
  declare readonly regions: EmbeddedCollection<RegionDocument>;
  declare readonly walls: EmbeddedCollection<WallDocument>;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  /** The point in the middle of the window when the scene is first drawn, and the zoom. */
  declare initial: Record<"x" | "y" | "scale", number | null>;
  /** v13. */
  declare background?: { src: string | null };
  /** v14. */
  declare readonly levels?: EmbeddedCollection<Level>;
  declare grid: Grid;
  declare dimensions: Dimensions;

  static override defineSchema(): Schema {
    const {
      type = CONST.GRID_TYPES.SQUARE,
      distance = 1,
      units = "",
    } = (game.system.grid ?? {}) as Partial<GridConfig>;
    return {
      ...directoryFields(),
      active: flag(),
      navigation: flag(true),
      thumb: image(),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      initial: new SchemaField({
        x: number(null, { integer: true }),
        y: number(null, { integer: true }),
        scale: number(null, { positive: true }),
      }),
      // v14 drops v13's fields from data that is made in a tab.
      ...(profile.generation === 13
        ? { background: new SchemaField({ src: image() }), backgroundColor: text("#999999") }
        : { levels: new EmbeddedCollectionField("Level") }),
      grid: new SchemaField({
        type: number(type, { choices: Object.values(CONST.GRID_TYPES) }),
        size: number(100, { integer: true, min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
        color: text("#000000"),
        alpha: number(0.2, { min: 0, max: 1 }),
      }),
      regions: new EmbeddedCollectionField("Region"),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
    };
  }

  /** The background, wherever this generation keeps it. */
  get _picture(): string | null {
    return (this.levels?.contents[0] ?? this).background?.src ?? null;
  }

  /** v14. The sandbox has no setting for it, so it is the first. */
  get initialLevel(): Level | undefined {
    return this.levels?.contents[0];
  }

  get isView(): boolean {
    return game.scenes.viewedId === this.id;
  }

  override prepareBaseData(): void {
    const grid = (this.grid = new Grid(this._source.grid as GridConfig));
    const sceneX = Math.ceil((this.padding * this.width) / grid.stepX) * grid.stepX;
    const sceneY = Math.ceil((this.padding * this.height) / grid.stepY) * grid.stepY;
    this.dimensions = {
      width: this.width + 2 * sceneX,
      height: this.height + 2 * sceneY,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size: grid.size,
      distance: grid.distance,
    };
  }

  async view(): Promise<this> {
    game.scenes.viewedId = this.id;
    await views.viewScene(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  override _preCreate(data: Data, options: WriteOptions, user: User): Promise<unknown> {
    if (this.levels?.size === 0) this.updateSource({ levels: [{ _id: DEFAULT_LEVEL, name: this.name }] });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: WriteOptions, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#becomeActive();
  }

  override _onUpdate(changes: Data, options: WriteOptions, userId: string): void {
    if ("tokens" in changes || "==tokens" in changes) for (const token of this.tokens) token._refreshActor();
    super._onUpdate(changes, options, userId);
    if (changes.active) this.#becomeActive();
  }

  /** The server has stood the other scenes down without saying so. */
  #becomeActive(): void {
    for (const scene of game.scenes)
      if (scene !== this && scene.active) scene.updateSource({ active: false });
    void this.view();
  }
}
