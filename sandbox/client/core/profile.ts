import type { Generation } from "../../common/protocol";

/** Which Foundry the sandbox stands in for. Set before anything else runs. */
export const profile: { generation: Generation } = { generation: 13 };

/** Names that tools and promises probe on any object. */
const PROBED = ["then", "toJSON"];

/** Wraps a namespace so that reading a name that it lacks throws, unless the name is `optional`. */
export function guarded<T extends object>(path: string, target: T, optional: string[] = []): T {
  return new Proxy(target, {
    get(object, key): unknown {
      if (typeof key === "symbol" || key in object || PROBED.includes(key) || optional.includes(key)) {
        return Reflect.get(object, key);
      }
      throw new Error(`${path}.${key} is not part of the sandbox's v${profile.generation} profile.`);
    },
  });
}

export function otherGeneration(name: string): Error {
  return new Error(`${name} does not belong to Foundry v${profile.generation}.`);
}

/** Makes a name throw on the profile that it does not belong to. */
export function onlyOn(generation: Generation, path: string, target: object, key: string): void {
  if (profile.generation === generation) return;
  Object.defineProperty(target, key, {
    enumerable: false,
    get() {
      throw otherGeneration(`${path}.${key}`);
    },
  });
}
