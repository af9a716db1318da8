import { SYSTEM_ID, templatePath } from "../../platform/system";

/** Every template's text by its name, put together by the build. Relative, so that it follows a route prefix. */
const BUNDLE = "systems/penance/templates.json";

let loading: Promise<void> | undefined;

export function registerTemplates(): void {
  // If this fails, the first thing to be drawn asks again and reports it.
  partialsLoaded().catch(() => undefined);
  // Foundry reloads an edited template under its path only, and not under its name as a partial.
  Hooks.on("hotReload", ({ packageId, path, content }) => {
    const name = /\/templates\/(.+)\.hbs$/.exec(path)?.[1];
    if (packageId === SYSTEM_ID && name) register(name, content);
  });
}

/** Whatever renders waits for this first. */
export function partialsLoaded(): Promise<void> {
  return (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

async function load(): Promise<void> {
  // Checked with the server each time, so that an updated script never meets old templates.
  const response = await fetch(BUNDLE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${BUNDLE} could not be loaded (${response.status}).`);
  const texts = (await response.json()) as Record<string, string>;
  for (const [name, text] of Object.entries(texts)) register(name, text);
}

/**
 * `common/odds` becomes the partial `penance/common/odds`, and `penance/alerts` keeps its name. It goes under its
 * path too, where Foundry looks before it asks the server. If it asks all the same, the file is in the package.
 */
function register(name: string, text: string): void {
  const template = Handlebars.compile(text, { preventIndent: true });
  Handlebars.registerPartial(`${SYSTEM_ID}/${name.replace(/^penance\//, "")}`, template);
  Handlebars.registerPartial(templatePath(name), template);
}
