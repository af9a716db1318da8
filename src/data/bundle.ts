/** Data that ships beside the script, which the build has checked. Only a world that uses it loads it. */
export interface Bundle<Content> {
  /** Fetches it on first use, and again after a failure. */
  load: () => Promise<Content>;
  /** Null in a world that has not needed it yet. */
  loaded: () => Content | null;
}

/** `path` is relative, so that it follows a route prefix. `arrived` is told once, when `loaded` has it. */
export function bundleAt<Content>(path: string, arrived: (content: Content) => void): Bundle<Content> {
  let loading: Promise<Content> | undefined;
  let content: Content | null = null;

  async function fetchIt(): Promise<Content> {
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
    const fetched = (content = (await response.json()) as Content);
    arrived(fetched);
    return fetched;
  }

  return {
    load: () =>
      (loading ??= fetchIt().catch((error: unknown) => {
        loading = undefined;
        throw error;
      })),
    loaded: () => content,
  };
}
