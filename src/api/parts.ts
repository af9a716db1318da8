import type { Command } from "../actions/commands";
import { refuse } from "../actions/errors";
import { whenPrepared } from "../actions/line";
import { loadOrRefuse } from "../actions/prepare";
import { partNamed } from "../data/parts";

/** What each optional part has for the API. Its file in `src/optional` adds its own. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by declaration merging
export interface PartApis {}

export function apiOf<Name extends keyof PartApis>(name: Name): PartApis[Name] {
  return (partNamed(name).loaded() ?? refuse("notLoaded")).api as PartApis[Name];
}

/** For a function that sends no command, and so has no turn to wait for. */
export async function loadApi<Name extends keyof PartApis>(name: Name): Promise<PartApis[Name]> {
  await loadOrRefuse(partNamed(name));
  return apiOf(name);
}

/** Stands for a function that sends a command of this type, and is found only once that has been prepared for. */
export function prepared<Values extends unknown[], Result>(
  type: Command["type"],
  find: () => (...values: Values) => Promise<Result>,
): (...values: Values) => Promise<Result> {
  return (...values) => whenPrepared({ type }, () => find()(...values));
}
