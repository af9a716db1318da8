import { CONST } from "../common/constants";
import { ADVENTURE_CONTENTS, COLLECTIONS, WORLD_DOCUMENTS } from "../common/document-kinds";
import { asData, asList, asText, type Data, deepClone, getProperty } from "../common/objects";
import type { WorldData } from "../common/protocol";
import type { Pack } from "./packages";
import type { Store } from "./store";

/** What `dump()` gives. Any collection may be left out; without `users`, the usual seven are added. */
export type SavedWorld = Partial<WorldData>;

/** The names of the actors that each user owns, by the user's name. */
export type Owners = Record<string, string[]>;

const { PLAYER, TRUSTED, ASSISTANT, GAMEMASTER } = CONST.USER_ROLES;
const PLAYER_COLOURS = ["#4f9dde", "#5cb874", "#c77dd6", "#d6c04f", "#4fc7c0"];

const USERS: Data[] = [
  { _id: "sandboxGamemastr", name: "Gamemaster", role: GAMEMASTER, color: "#d9694a" },
  { _id: "sandboxAssistant", name: "Assistant", role: ASSISTANT, color: "#d99a4a" },
  ...PLAYER_COLOURS.map((color, index) => ({
    _id: `sandboxPlayer00${index + 1}`,
    name: `Player${index + 1}`,
    role: index === 4 ? TRUSTED : PLAYER,
    color,
  })),
];

/** An Adventure cannot know a world's users, so its folders, or its actors, name a player by number: 1 is Player1. */
function flaggedOwners({ folders = [], actors = [] }: SavedWorld, systemId: string): Owners {
  const owners: Owners = {};
  for (const actor of actors) {
    const holders = [actor, folders.find(({ _id }) => _id === actor.folder)];
    const number = holders.map((holder) => getProperty(holder, `flags.${systemId}.player`)).find(Boolean);
    if (typeof number === "number" && number <= PLAYER_COLOURS.length)
      (owners[`Player${number}`] ??= []).push(asText(actor.name));
  }
  return owners;
}

/** The first Adventure in the packs, with its first scene active and its actors given to the players. */
export function starterWorld(packs: Pack[], systemId: string, players?: Owners): SavedWorld {
  const adventure = deepClone(
    packs.find(({ listing }) => listing.metadata.type === "Adventure")?.documents[0] ?? {},
  );
  const world: SavedWorld = Object.fromEntries(
    ADVENTURE_CONTENTS.map((name) => [COLLECTIONS[name], asList(adventure[COLLECTIONS[name]])]),
  );
  for (const [index, scene] of (world.scenes ?? []).entries()) scene.active = index === 0;
  for (const [userName, actorNames] of Object.entries(players ?? flaggedOwners(world, systemId))) {
    const user = USERS.find(({ name }) => name === userName);
    if (!user) throw new Error(`The sandbox has no user "${userName}".`);
    for (const actorName of actorNames) {
      const actor = world.actors?.find(({ name }) => name === actorName);
      if (!actor) throw new Error(`The starter world has no actor "${actorName}".`);
      actor.ownership = {
        default: 0,
        ...asData(actor.ownership),
        [asText(user._id)]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
      };
    }
  }
  return world;
}

/** Stores a world as it is, unchecked, so that a test can start from damaged data. */
export function fillStore(store: Store, saved: SavedWorld): void {
  const world = deepClone({ ...saved, users: saved.users?.length ? saved.users : USERS });
  for (const name of WORLD_DOCUMENTS)
    for (const source of world[COLLECTIONS[name]] ?? []) store.put(name, source);
}
