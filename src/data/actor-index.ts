import { worldActor } from "../platform/documents";
import { everyActor } from "./world";

/**
 * The few actors that pass a test, those of unlinked tokens included. The world is searched once, on first use,
 * and after that each actor is looked at as it changes.
 */
export class ActorIndex {
  #uuids: Set<string> | null = null;

  constructor(private readonly passes: (actor: Actor.Implementation) => boolean) {}

  get actors(): Actor.Implementation[] {
    const uuids = (this.#uuids ??= this.#search());
    const actors = [...uuids].flatMap((uuid) => worldActor(uuid) ?? []).filter(this.passes);
    this.#uuids = new Set(actors.map(({ uuid }) => uuid));
    return actors;
  }

  /** Whether it passes now, or did when the list was last read. */
  concerns(actor: Actor.Implementation): boolean {
    return this.#uuids?.has(actor.uuid) === true || this.passes(actor);
  }

  #search(): Set<string> {
    const note = (actor: Actor.Implementation | null): void => {
      if (actor && this.passes(actor)) this.#uuids?.add(actor.uuid);
    };
    Hooks.on("createActor", note);
    Hooks.on("updateActor", note);
    Hooks.on("createItem", ({ actor }: Item.Implementation) => {
      note(actor);
    });
    for (const hook of ["createToken", "updateToken"] as const) {
      Hooks.on(hook, ({ actor }: TokenDocument.Implementation) => {
        note(actor);
      });
    }
    return new Set(
      everyActor()
        .filter(this.passes)
        .map(({ uuid }) => uuid),
    );
  }
}
