import type { Data } from "../platform/documents";

type Token = TokenDocument.Implementation;

/** What an actor's new tokens are called, and show. */
export interface Looks {
  name: string;
  src: string | null | undefined;
}

/** As Foundry numbers tokens. */
const NUMBER = / \(\d+\)$/;

export function looksOf(actor: Actor.Implementation): Looks {
  if (actor.isToken) return { name: actor.name, src: null };
  return { name: actor.prototypeToken.name, src: actor.prototypeToken.texture.src };
}

/** Has an actor's new tokens take its new name, unless they go by another, as a disguised enemy's do. */
export function renamePrototype(actor: Actor.Implementation, changes: Data): void {
  if (actor.isToken || typeof changes.name !== "string" || actor.prototypeToken.name !== actor.name) return;
  const given: unknown = foundry.utils.getProperty(changes, "prototypeToken.name");
  if (given === undefined) foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
}

/** Passes an actor's new name and picture on to the placed tokens that had the old. A copy keeps its number. */
export async function followLooks(actor: Actor.Implementation, before: Looks): Promise<void> {
  const now = looksOf(actor);
  if (now.name === before.name && now.src === before.src) return;
  const placed = actor.getDependentTokens().filter((token) => token.parent?.tokens.has(token.id ?? ""));
  const updates = placed
    .filter((token) => token.isOwner)
    .map((token) => {
      const number = token.name === before.name ? "" : (NUMBER.exec(token.name)?.[0] ?? "");
      return token.update({
        ...(token.name === before.name + number && { name: now.name + number }),
        ...(now.src && token.texture.src === before.src && { texture: { src: now.src } }),
      });
    });
  await Promise.all(updates);
}

/** Numbers each unlinked newcomer whose name another token on its scene has. */
export function numberCopies(newcomers: readonly Token[]): void {
  const taken = new Set(newcomers[0]?.parent?.tokens.map(({ name }) => name));
  for (const token of newcomers) {
    if (token.actorId && !token.actorLink && taken.has(token.name)) {
      const stem = token.name.replace(NUMBER, "");
      let number = 2;
      while (taken.has(`${stem} (${number})`)) number += 1;
      token.updateSource({ name: `${stem} (${number})` });
    }
    taken.add(token.name);
  }
}
