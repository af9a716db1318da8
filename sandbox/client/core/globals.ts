import { CONST } from "../../common/constants";
import { type Data, isData, mapValues } from "../../common/objects";
import { CompendiumCollection } from "./compendium";
import { CONFIG } from "./config";
import { ForcedDeletion, ForcedReplacement } from "./data/changes";
import * as fields from "./data/fields";
import { DataModel, DataModelValidationError, TypeDataModel } from "./data/model";
import { DiceTerm, Die } from "./dice/dice-term";
import { Roll } from "./dice/roll";
import * as terms from "./dice/terms";
import { modifyBatch } from "./documents/batch";
import * as classes from "./documents/classes";
import { ClientDocument } from "./documents/document";
import { RegionBehaviorType } from "./documents/region";
import { game } from "./game";
import { Hooks } from "./hooks";
import { guarded, profile } from "./profile";
import { clamp, utils } from "./utils";
import { fromUuid, fromUuidSync } from "./uuid";
import { Actors, Items } from "./world-collections";

/** What the interface adds: namespaces under `foundry`, and globals. */
export interface InterfaceApi {
  foundry: Data;
  globals: Data;
}

function namespace(path: string, members: object): object {
  const nested = (member: unknown, key: string): unknown =>
    isData(member) ? namespace(`${path}.${key}`, member) : member;
  return guarded(path, mapValues(members as Data, nested));
}

export function installGlobals(ui: InterfaceApi): void {
  const v14 = profile.generation === 14;
  const { Level, ...documents } = classes;
  const foundry = namespace("foundry", {
    abstract: { DataModel, TypeDataModel, Document: ClientDocument },
    data: {
      fields: { ...fields },
      regionBehaviors: { RegionBehaviorType },
      validation: { DataModelValidationError },
      ...(v14 ? { operators: { ForcedDeletion, ForcedReplacement } } : {}),
    },
    dice: { Roll, terms: { ...terms, DiceTerm, Die } },
    documents: {
      ...documents,
      ...(v14 ? { Level, modifyBatch } : {}),
      collections: { Actors, Items, CompendiumCollection },
    },
    utils,
    ...ui.foundry,
  });
  Object.assign(Math, { clamp });
  Object.assign(globalThis, documents, ui.globals, {
    foundry: Object.assign(foundry, { CONST: guarded("CONST", CONST) }),
    game: guarded("game", game, ["dice3d", game.system.id]),
    CONFIG: guarded("CONFIG", CONFIG),
    CONST: guarded("CONST", CONST),
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: (name: "Actor") => CONFIG[name].documentClass,
  });
  if (!v14) return;
  const _replace = (value: unknown): ForcedReplacement => new ForcedReplacement(value);
  const _loc = (key: string, data?: object): string => game.i18n.localize(key, data);
  Object.assign(globalThis, { _del: new ForcedDeletion(), _replace, _loc });
}
