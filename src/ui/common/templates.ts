import { bundleAt } from "../../data/bundle";
import { SYSTEM_ID, templatePath } from "../../platform/system";
import { registerSteadyBlocks } from "./blueprint";

/** Every template's text by its name, put together by the build. */
const TEMPLATES = bundleAt<Record<string, string>>("systems/penance/templates.json", (texts) => {
  for (const [name, text] of Object.entries(texts)) register(name, text);
});

export function registerTemplates(): void {
  registerSteadyBlocks();
  // If this fails, the first thing to be drawn asks again and reports it.
  partialsLoaded().catch(() => undefined);
  // Foundry reloads an edited template under its path only, and not under its name as a partial.
  Hooks.on("hotReload", ({ packageId, path, content }) => {
    const name = /\/templates\/(.+)\.hbs$/.exec(path)?.[1];
    if (packageId === SYSTEM_ID && name) register(name, content);
  });
}

/** Whatever renders waits for this first. */
export const partialsLoaded = TEMPLATES.load;

/**
 * `common/odds` becomes the partial `penance/common/odds`, and `penance/alerts` keeps its name. It goes under its
 * path too, where Foundry looks before it asks the server. If it asks all the same, the file is in the package.
 */
function register(name: string, text: string): void {
  const template = Handlebars.compile(text, { preventIndent: true });
  Handlebars.registerPartial(`${SYSTEM_ID}/${name.replace(/^penance\//, "")}`, template);
  Handlebars.registerPartial(templatePath(name), template);
}
