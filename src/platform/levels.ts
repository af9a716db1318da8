import { isData, type Data } from "./documents";
import { isV14, SYSTEM_ID } from "./system";

/** v14 keeps a scene's picture on a level (types: client/documents/level). */
interface Level {
  id: string;
  background: { src: string | null };
  elevation: { base: number };
  update(data: Data): Promise<unknown>;
}

interface V14Scene {
  levels: { contents: Level[] };
  initialLevel: Level | null;
  createEmbeddedDocuments(name: "Level", data: Data[], options: { keepId: true }): Promise<unknown>;
}

/** The level that a token stands on unless it names another, as in crucible's Adventure. */
const DEFAULT_LEVEL = "defaultLevel0000";

/** What puts a new token on the floor where a scene opens. A scene need not have the default level. */
export function openingFloor(scene: Scene.Implementation): Data {
  const level = isV14() ? (scene as unknown as V14Scene).initialLevel : null;
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

/** What puts a new token on the same floor as this one, as crucible does for a summons. */
export function floorOf({ _source }: TokenDocument.Implementation): Data {
  return { elevation: _source.elevation, ...("level" in _source && { level: _source.level }) };
}

/**
 * The packs are in v13's form, and no source says that v14 converts the scenes within an Adventure.
 * So a shipped scene carries its background in a flag too, which is put on its level if that has none.
 */
export function keepBackgrounds(): void {
  if (!isV14()) return;
  Hooks.on("importAdventure", (_adventure, _options, created, updated) => {
    for (const scene of [...(created.Scene ?? []), ...(updated.Scene ?? [])]) void restoreBackground(scene);
  });
}

async function restoreBackground(scene: Scene.Implementation): Promise<void> {
  const background: unknown = foundry.utils.getProperty(scene.flags, `${SYSTEM_ID}.background`);
  if (!isData(background)) return;
  const v14Scene = scene as unknown as V14Scene;
  const [level] = v14Scene.levels.contents;
  if (!level) {
    const data = { _id: DEFAULT_LEVEL, name: scene.name, background };
    await v14Scene.createEmbeddedDocuments("Level", [data], { keepId: true });
  } else if (!level.background.src) {
    await level.update({ background });
  }
}
