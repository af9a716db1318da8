import { attempt } from "../actions/attempt";
import { refuse } from "../actions/errors";
import { loadOrRefuse } from "../actions/prepare";
import { PART_NAMES, partNamed, type PartName } from "../data/parts";

/** What each optional part has for the interface. Its file in `src/optional` adds its own. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by declaration merging
export interface PartViews {}

const loading = new Map<PartName, Promise<void>>();
/** A view does not ask twice, or each redraw would tell of the failure. A press tries again. */
const failed = new Set<PartName>();
/** The loads that the view being worked out has asked for. */
let awaited: Promise<void>[] | null = null;

export function loadedViews<Name extends PartName>(name: Name): PartViews[Name] | undefined {
  return partNamed(name).loaded()?.views as PartViews[Name] | undefined;
}

/** For a view, which cannot wait: it does without a part that has yet to load, and is redrawn when that arrives. */
export function viewsOf<Name extends PartName>(name: Name): PartViews[Name] | undefined {
  askForPart(name);
  return loadedViews(name);
}

/** Likewise, for a view that wants only what a part registers. */
export function askForPart(name: PartName): void {
  if (!isToCome(name)) return;
  const load = loading.get(name) ?? startLoading(name);
  awaited?.push(load);
}

function isToCome(name: PartName): boolean {
  return !loadedViews(name) && !failed.has(name);
}

function startLoading(name: PartName): Promise<void> {
  const load = usePart(name, () => true).then((isLoaded) => {
    loading.delete(name);
    if (!isLoaded) failed.add(name);
  });
  loading.set(name, load);
  return load;
}

/** For a view that lacks something and cannot tell whose it is: asks for one more part, unless one is on its way. */
export function askForAnotherPart(): void {
  const name = [...loading.keys(), ...PART_NAMES].find(isToCome);
  if (name) askForPart(name);
}

/** Works a view out, and again once the parts that it asks for have arrived or failed to. */
export async function withParts<View>(view: () => View): Promise<View> {
  const loads: Promise<void>[] = (awaited = []);
  try {
    const result = view();
    if (loads.length === 0) return result;
  } finally {
    awaited = null;
  }
  await Promise.all(loads);
  return await withParts(view);
}

/** For a press: loads a part and uses it. A failure is shown, and resolves to null. */
export function usePart<Name extends PartName, Result>(
  name: Name,
  use: (views: PartViews[Name]) => Result | Promise<Result>,
): Promise<Result | null> {
  return attempt(async () => use((await loadOrRefuse(partNamed(name))).views as PartViews[Name]));
}

/** For a sheet that has nothing to draw without a part. A failure is shown, and stops the drawing. */
export async function requireViews<Name extends PartName>(name: Name): Promise<PartViews[Name]> {
  return loadedViews(name) ?? (await usePart(name, (views) => views)) ?? refuse("notLoaded");
}
