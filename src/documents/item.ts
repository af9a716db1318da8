import { ITEM_ART } from "../data/art";
import { withTypes } from "../platform/menus";
import { offeredTypes } from "../ui/games";

export class PenanceItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): ReturnType<typeof Item.getDefaultArtwork> {
    const art: Partial<Record<string, string>> = ITEM_ART;
    const img = art[data?.type ?? ""];
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, operation, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, operation, withTypes(options, offeredTypes(this.TYPES)));
  }

  isType<Type extends Item.SubType>(type: Type): this is Item.OfType<Type> {
    const own: string = this.type;
    return own === type;
  }
}
