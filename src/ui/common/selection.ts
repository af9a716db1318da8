export type Placeable = foundry.canvas.placeables.Token.Implementation;

export function selectedTokens(): Placeable[] {
  return [...(canvas.tokens?.controlled ?? [])];
}
