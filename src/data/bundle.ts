/** Data or code that ships beside the core's script. Only a tab that uses it loads it. */
export interface Bundle<Content = unknown> {
  /** Fetches it on first use, and again after a failure. */
  load: () => Promise<Content>;
  /** Null in a tab that has not needed it yet. */
  loaded: () => Content | null;
}

/** `arrived` is told once, when `loaded` has it. */
export function bundleOf<Content>(
  fetchIt: () => Promise<Content>,
  arrived: (content: Content) => void,
): Bundle<Content> {
  let loading: Promise<Content> | undefined;
  let content: Content | null = null;

  async function load(): Promise<Content> {
    const fetched = (content = await fetchIt());
    arrived(fetched);
    return fetched;
  }

  return {
    load: () =>
      (loading ??= load().catch((error: unknown) => {
        loading = undefined;
        throw error;
      })),
    loaded: () => content,
  };
}

/** A JSON file, which the build has checked. `path` is relative, so that it follows a route prefix. */
export function bundleAt<Content>(path: string, arrived: (content: Content) => void): Bundle<Content> {
  return bundleOf(async () => {
    // Checked with the server each time, so that an updated script never meets an old file.
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
    return (await response.json()) as Content;
  }, arrived);
}
