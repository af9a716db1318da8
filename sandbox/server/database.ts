import { CONST } from "../common/constants";
import { applyDocumentDiff } from "../common/diffs";
import { COLLECTIONS, type DocumentName, embeddedIn, isDocumentName } from "../common/document-kinds";
import {
  asData,
  asList,
  asText,
  type Data,
  deepClone,
  isData,
  isDocumentId,
  randomID,
} from "../common/objects";
import { mayModify, type Person, type Subject } from "../common/permissions";
import type { Manifest, Operation, Outcome } from "../common/protocol";
import { vetContent } from "./content";
import { type Place, placeOf, resolve, save } from "./places";
import type { Store } from "./store";

export interface Writer extends Person {
  name: string;
}

/** The stamps that say where a document came from. The server sets all the others. */
const ORIGINS = ["compendiumSource", "duplicateSource", "exportSource"];

function origins(stats: unknown): Data {
  return Object.fromEntries(Object.entries(asData(stats)).filter(([key]) => ORIGINS.includes(key)));
}

function checkShape({ action, documentName, data, options }: Operation): void {
  const sound = ["create", "update", "delete"].includes(action) && isDocumentName(documentName);
  if (!sound || !Array.isArray(data) || !data.every(isData) || !isData(options))
    throw new Error("The write is malformed.");
}

/** Checks and makes writes. One that is refused changes nothing. */
export class Database {
  constructor(
    readonly store: Store,
    readonly system: Manifest,
    readonly coreVersion: string,
  ) {}

  /** Throws if the write would be refused. */
  check(
    user: Writer,
    operation: Operation,
  ): { parent: Subject | null; place: Place; steps: { subject: Subject; data: Data }[] } {
    checkShape(operation);
    const { action, documentName } = operation;
    const parent = resolve(this.store, operation.parentUuid);
    const place = placeOf(this.store, documentName, parent);
    const steps = operation.data.map((data) => this.#vet(user, operation, data, place, parent));
    if (action === "create" && new Set(steps.map(({ data }) => data._id)).size < steps.length) {
      throw new Error(`Two new ${documentName} documents share an id.`);
    }
    return { parent, place, steps };
  }

  write(user: Writer, operation: Operation): Outcome {
    const { parent, place, steps } = this.check(user, operation);
    const { action, documentName, options } = operation;
    let delta: Data | undefined;
    for (const { subject, data } of steps) {
      if (action === "create") place.add(deepClone(data));
      else if (action === "delete") place.remove(asText(data._id));
      else {
        applyDocumentDiff(documentName, subject.source, data);
        delta = save(this.store, subject, data);
      }
      if (documentName === "Scene" && data.active) this.#standDownScenes(data._id);
    }
    if (parent?.documentName === "Combat" && typeof options.combatTurn === "number")
      parent.source.turn = options.combatTurn;
    if (parent && parent.documentName !== "Token") delta = save(this.store, parent);
    return { ...operation, data: steps.map(({ data }) => data), userId: user.id, delta };
  }

  /** Returns one document's share of a write as it will be stored, or throws. */
  #vet(
    user: Writer,
    { action, documentName, options }: Operation,
    given: Data,
    place: Place,
    parent: Subject | null,
  ): { subject: Subject; data: Data } {
    const creating = action === "create";
    const id = creating && !(options.keepId && given._id) ? randomID() : asText(given._id);
    const stored = place.find(id);
    if (creating && stored)
      throw new Error(`The _id [${id}] already exists within the ${documentName} collection.`);
    if (creating && !isDocumentId(id))
      throw new Error(`The id of a new ${documentName} must be 16 letters and digits.`);
    if (!creating && !stored) throw new Error(`${documentName} "${id}" does not exist!`);

    const subject = { documentName, source: stored ?? given, parent };
    if (!mayModify(user, action, subject, given, (actorId) => this.store.get("Actor", actorId))) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${id}]`);
    }
    if (action === "delete") return { subject, data: { _id: id } };

    const { _stats, "==_stats": replacedStats, "==_id": replacedId, ...fields } = given;
    const data: Data = {
      ...fields,
      _id: id,
      _stats: { ...origins(_stats ?? replacedStats), ...this.#modified(user) },
    };
    vetContent(documentName, data, stored ?? {}, this.system);
    if (creating) this.#stampNew(user, documentName, data);
    if (creating && !parent && "ownership" in data) {
      data.ownership = { ...asData(data.ownership), [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    }
    return { subject, data };
  }

  #modified(user: Writer): Data {
    return { modifiedTime: Date.now(), lastModifiedBy: user.id };
  }

  #stampNew(user: Writer, name: DocumentName, source: Data): void {
    const { coreVersion, system } = this;
    const versions = { coreVersion, systemId: system.id, systemVersion: system.version };
    source._id ??= randomID();
    source._stats = {
      ...origins(source._stats),
      ...versions,
      createdTime: Date.now(),
      ...this.#modified(user),
    };
    for (const child of embeddedIn(name))
      for (const inner of asList(source[COLLECTIONS[child]])) this.#stampNew(user, child, inner);
  }

  #standDownScenes(activeId: unknown): void {
    for (const scene of this.store.all("Scene")) {
      if (scene.active && scene._id !== activeId) this.store.put("Scene", { ...scene, active: false });
    }
  }
}
