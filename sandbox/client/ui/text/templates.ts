import Handlebars from "handlebars";

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = await fetch(`/${path.replace(/^\//, "")}`);
  if (!response.ok) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** As in Foundry, the cache is `Handlebars.partials`, so a template that a package registers is never fetched. */
export async function getTemplate(path: string, alias = path): Promise<Handlebars.TemplateDelegate> {
  if (!Object.hasOwn(Handlebars.partials, alias))
    Handlebars.registerPartial(alias, await fetchTemplate(path));
  return Handlebars.partials[alias] as Handlebars.TemplateDelegate;
}

export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([alias, path]) => getTemplate(path, alias)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
