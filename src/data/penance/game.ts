import { worldActor } from "../../platform/documents";
import { BASE_COMMANDS } from "../../rules/penance/base-commands";
import type { PenanceCommand } from "../../rules/penance/commands";
import type { PenanceEvent } from "../../rules/penance/events";
import { playPenance, type PenanceCommands } from "../../rules/penance/game";
import type { Quality } from "../../rules/penance/growth/growth-state";
import type { PlayOptions } from "../../rules/penance/play";
import { isSoundPiece } from "../../rules/penance/soundness";
import type { PenancePiece, Thread, Weapon, Wound } from "../../rules/penance/state";
import type { GameDescriptor } from "../game";
import { penanceOptions } from "../settings";
import { awaitsLibrary, equipmentOwned, libraryOf } from "./cards/decks";
import { LIBRARY } from "./cards/library";
import { bystanders } from "./cards/neighbours";
import { withHandHidden } from "./cards/secrecy";
import { actsOnBoard } from "./board/cards-on-map";
import { surroundings } from "./board/places";
import { weaponItemData } from "./combat/weapon";
import { penanceState } from "./pieces";
import { pilotOf } from "./pilot/links";
import { qualityItemData } from "./pilot/trait";
import { woundItemData } from "./pilot/wound";
import { loadedTables, TABLES } from "./tables/tables";
import { threadItemData } from "./threads/thread";
import { summonedIn } from "./units/summons";

const commands: PenanceCommands = { ...BASE_COMMANDS };

export function addPenanceCommands(more: PenanceCommands): void {
  Object.assign(commands, more);
}

function playOptions(): PlayOptions {
  return {
    ...penanceOptions(),
    tables: loadedTables(),
    libraryOf: (uuid) => libraryOf(worldActor(uuid)),
    equipmentOwned: (uuid) => equipmentOwned(worldActor(uuid)),
  };
}

export const PENANCE: GameDescriptor<PenancePiece, PenanceCommand, PenanceEvent> = {
  commands,
  disclose: withHandHidden,
  read: penanceState,
  surroundings,
  madeBy: (action) => summonedIn(action).flatMap(({ uuid, actor }) => [uuid, actor?.uuid ?? uuid]),
  mapNeed: (command, named, sceneId) =>
    commands[command.type]?.fights && actsOnBoard(command, named, sceneId) ? "everyone" : undefined,
  bystanders: (type, named, sceneId) => (commands[type]?.fights ? bystanders(named, sceneId) : []),
  partnerOf: (actor) => (actor.isType("pilot") ? worldActor(actor.system.casket) : pilotOf(actor)),
  needs: (type) => [
    ...(commands[type]?.usesTables ? [TABLES] : []),
    ...(commands[type]?.usesCards || awaitsLibrary() ? [LIBRARY] : []),
  ],
  play: (setup, command) => playPenance(commands, { ...setup, options: playOptions() }, command),
  isSound: isSoundPiece,
  storedAt: {
    hp: "system.hp.value",
    sp: "system.sp.value",
    heat: "system.heat.value",
    linksTokens: "prototypeToken.actorLink",
  },
  itemLists: {
    threads: {
      find: (actor, id) => actor.items.find((item) => item.isType("thread") && item.system.entry.id === id),
      data: (entry) => threadItemData(entry as Thread),
    },
    qualities: {
      find: (actor, id) => actor.items.get(id),
      data: (entry) => qualityItemData(entry as Quality),
    },
    weapons: { find: (actor, id) => actor.items.get(id), data: (entry) => weaponItemData(entry as Weapon) },
    wounds: { find: (actor, id) => actor.items.get(id), data: (entry) => woundItemData(entry as Wound) },
  },
};
