import { editBar } from "../api/penance/bar";
import { ActorModel } from "../data/actor-model";
import { ACTOR_ART } from "../data/art";
import { isByAction } from "../platform/documents";
import { withTypes } from "../platform/menus";
import { inTurn } from "../ui/common/in-turn";
import { offeredTypes } from "../ui/games";
import { followLooks, looksOf, renamePrototype, type Looks } from "./token-looks";

/** Noted by the tab that edits an actor, which is the one to pass the change on to its tokens. */
const looksBefore = new WeakMap<object, Looks>();

export class PenanceActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): ReturnType<typeof Actor.getDefaultArtwork> {
    const art: Partial<Record<string, string>> = ACTOR_ART;
    const img = art[data?.type ?? ""];
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, operation, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, operation, withTypes(options, offeredTypes(this.TYPES)));
  }

  /** On v14 some Active Effects apply after the derived data. */
  override prepareData(): void {
    super.prepareData();
    if (this.system instanceof ActorModel) this.system.keepInBounds();
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean> {
    renamePrototype(this, changes);
    if (!isByAction(options)) looksBefore.set(this, looksOf(this));
    return (await super._preUpdate(changes, options, user)) !== false;
  }

  protected override _onUpdate(...[changes, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changes, options, userId);
    const before = looksBefore.get(this);
    if (!before || userId !== game.user.id) return;
    looksBefore.delete(this);
    void followLooks(this, before);
  }

  isType<Type extends Actor.SubType>(type: Type): this is Actor.OfType<Type> {
    const own: string = this.type;
    return own === type;
  }

  /** What is typed into a token's bar is an action, at its full size. Foundry's own would clamp it and save it. */
  override modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    return inTurn(this, async () => {
      const edit = editBar(this, attribute, value, isDelta);
      if (!edit) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
      await edit;
      return this;
    });
  }
}
