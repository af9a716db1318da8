import { editBar } from "../api/penance/bar";
import { ActorModel } from "../data/actor-model";
import { ACTOR_ART } from "../data/art";
import { withTypes } from "../platform/menus";
import { offeredTypes } from "../ui/games";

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

  isType<Type extends Actor.SubType>(type: Type): this is Actor.OfType<Type> {
    return (this.type as string) === type;
  }

  /** What is typed into a token's bar is an action, at its full size. Foundry's own would clamp it and save it. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const edit = editBar(this, attribute, value, isDelta);
    if (!edit) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await edit;
    return this;
  }
}
