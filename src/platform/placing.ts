import { isActor, type Data } from "./documents";
import { openingFloor } from "./levels";
import { SYSTEM_ID } from "./system";

type Token = TokenDocument.Implementation;

/** The actor at a UUID or, for one in a compendium, the world's copy of it, which is made if need be. */
export async function worldCopyOf(uuid: string): Promise<Actor.Implementation | null> {
  const imported = game.actors.find(({ _stats }) => _stats.compendiumSource === uuid);
  const found: unknown = imported ?? (await fromUuid(uuid as never));
  if (!isActor(found)) return null;
  if (!found.pack) return found;
  return (await Actor.implementation.create(game.actors.fromCompendium(found) as never)) ?? null;
}

/** The UUID of the document of this name in one of the system's packs, if it has one. */
export async function packedUuid(packName: string, name: string): Promise<string | undefined> {
  const index = await game.packs.get(`${SYSTEM_ID}.${packName}`)?.getIndex();
  return index?.find((entry) => entry.name === name)?.uuid;
}

/** Makes a token of an actor for each of these changes to its prototype. */
export async function placeTokens(
  scene: Scene.Implementation,
  actor: Actor.Implementation,
  changes: readonly Data[],
): Promise<Token[]> {
  const drafts = await Promise.all(
    changes.map((one) => actor.getTokenDocument({ ...openingFloor(scene), ...one }, { parent: scene })),
  );
  const made: unknown = await scene.createEmbeddedDocuments(
    "Token",
    drafts.map((draft) => draft.toObject()),
  );
  return made as Token[];
}

export async function enlist(
  combat: Combat.Implementation,
  tokens: readonly Token[],
  initiative: number | null = null,
): Promise<void> {
  const combatants = tokens.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
    initiative,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
}

export async function newCombat(scene: Scene.Implementation): Promise<Combat.Implementation | null> {
  return (await Combat.implementation.create({ scene: scene.id, active: true })) ?? null;
}
