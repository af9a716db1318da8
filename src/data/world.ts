/** The world's actors, and then those of its unlinked tokens on every scene. */
export function everyActor(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...unlinked.flatMap((token) => token.actor ?? [])];
}
