import { ACTOR_STORE } from "./actor-store";
import { COMBAT_STORE } from "./combat-store";
import { SCENE_STORE } from "./scene-store";
import type { Store } from "./store";
import { TOKEN_STORE } from "./token-store";

const STORES: Store[] = [ACTOR_STORE, TOKEN_STORE, SCENE_STORE, COMBAT_STORE];

/** Undefined for a kind of document that no action can write to. */
export function storeFor(uuid: string): Store | undefined {
  return STORES.find((store) => store.holds(uuid));
}

/** Nobody may write to an unknown kind of document, not even a GM. */
export function mayWrite(uuid: string, user: User.Implementation): boolean {
  return storeFor(uuid)?.mayWrite(uuid, user) ?? false;
}

export function stampAt(uuid: string): string | null {
  return storeFor(uuid)?.stamp(uuid) ?? null;
}
