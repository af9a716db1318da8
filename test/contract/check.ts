/** One thing that the system assumes of Foundry. It runs in a GM's tab, and uses only the public API. */
export interface Check {
  title: string;
  /** Where the assumption comes from. `#N` is an issue in Foundry's tracker, and `types:` a file of fvtt-types. */
  source: string;
  run(scratch: Scratch): unknown;
}

/** For behaviour that is expected, though no source states it. These matter most on a real Foundry. */
export const UNCONFIRMED = "unconfirmed";

export const isV14 = () => game.release.generation >= 14;

export function same(actual: unknown, expected: unknown) {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value) ?? "undefined");
  if (got !== wanted) throw new Error(`Expected ${wanted}, got ${got}.`);
}

export async function fails(attempt: () => unknown) {
  try {
    await attempt();
  } catch {
    return;
  }
  throw new Error("Expected an error, and there was none.");
}

/** Makes what a check needs, and removes it afterwards. */
export class Scratch {
  readonly #undo: (() => unknown)[] = [];

  defer(undo: () => unknown) {
    this.#undo.push(undo);
  }

  keep(document) {
    this.defer(() => document.delete());
    return document;
  }

  async create(documentName: string, data = {}, options = {}) {
    return this.keep(await CONFIG[documentName].documentClass.create(data, options));
  }

  casket(data = {}) {
    return this.create("Actor", { name: "Contract casket", type: "casket", ...data });
  }

  /** A scene of pointy-topped hexagons, with an unlinked token for each actor. */
  async scene(actors = []) {
    const scene = await this.create("Scene", {
      name: "Contract scene",
      grid: { type: 2, size: 100, distance: 1 },
    });
    const tokens = actors.map(({ id }, index) => ({
      name: `Token ${index}`,
      actorId: id,
      actorLink: false,
      x: 1000,
      y: 1000,
    }));
    return { scene, tokens: await scene.createEmbeddedDocuments("Token", tokens) };
  }

  on(hook: string, listener: (...args) => unknown) {
    const id = Hooks.on(hook, listener);
    this.defer(() => Hooks.off(hook, id));
  }

  /** The arguments of each call of a hook from now on. */
  record(hook: string) {
    const calls = [];
    this.on(hook, (...args) => void calls.push(args));
    return calls;
  }

  async cleanUp() {
    for (const undo of this.#undo.reverse()) await undo();
  }
}
