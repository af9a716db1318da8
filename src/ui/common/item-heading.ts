/** What every Item's sheet starts with. */
export interface ItemHeading {
  uuid: string;
  name: string;
  img: string | null;
  kind: string;
}

export function itemHeading({ uuid, type, _source: { name, img } }: Item.Implementation): ItemHeading {
  return { uuid, name, img, kind: game.i18n.localize(`TYPES.Item.${type}`) };
}
