import { ClassicLevel } from "classic-level";
import { WORLD_COLLECTIONS, WORLD_DOCUMENTS, type WorldDocumentName } from "../common/document-kinds";
import { asText, type Data, errorMessage } from "../common/objects";
import type { WorldData } from "../common/protocol";

interface Row {
  /** Keeps documents in the order of their creation across a restart. */
  order: number;
  source: Data;
}

/** The world's documents: in memory, and in LevelDB too when there is a folder for it. */
export class Store {
  readonly #rows = new Map(WORLD_DOCUMENTS.map((name) => [name, new Map<string, Row>()]));
  #database: ClassicLevel | undefined;
  #saving = Promise.resolve();
  #count = 0;

  static async open(dataDir?: string): Promise<Store> {
    const store = new Store();
    if (!dataDir) return store;
    const database = (store.#database = new ClassicLevel(dataDir));
    await database.open().catch((error: unknown) => {
      throw new Error(`Cannot open the world in ${dataDir}. Is another sandbox using it?`, { cause: error });
    });
    const saved = (await database.iterator().all()).map(([key, json]) => ({
      key,
      row: JSON.parse(json) as Row,
    }));
    for (const { key, row } of saved.sort((a, b) => a.row.order - b.row.order)) {
      const [name, id = ""] = key.split(".");
      store.#rows.get(name as WorldDocumentName)?.set(id, row);
      store.#count = row.order;
    }
    return store;
  }

  get(name: WorldDocumentName, id: string): Data | undefined {
    return this.#rows.get(name)?.get(id)?.source;
  }

  all(name: WorldDocumentName): Data[] {
    return [...(this.#rows.get(name)?.values() ?? [])].map(({ source }) => source);
  }

  /** The live sources: copy or serialise them at once. */
  contents(): WorldData {
    return Object.fromEntries(
      WORLD_DOCUMENTS.map((name) => [WORLD_COLLECTIONS[name], this.all(name)]),
    ) as WorldData;
  }

  put(name: WorldDocumentName, source: Data): void {
    const id = asText(source._id);
    const row = { order: this.#rows.get(name)?.get(id)?.order ?? ++this.#count, source };
    this.#rows.get(name)?.set(id, row);
    this.#save((database) => database.put(`${name}.${id}`, JSON.stringify(row)));
  }

  delete(name: WorldDocumentName, id: string): void {
    this.#rows.get(name)?.delete(id);
    this.#save((database) => database.del(`${name}.${id}`));
  }

  async close(): Promise<void> {
    await this.#saving;
    await this.#database?.close();
  }

  #save(write: (database: ClassicLevel) => Promise<void>): void {
    const database = this.#database;
    if (!database) return;
    this.#saving = this.#saving
      .then(() => write(database))
      .catch((error: unknown) => {
        console.error(`The sandbox could not save the world: ${errorMessage(error)}`);
      });
  }
}
