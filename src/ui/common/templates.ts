import { SYSTEM_ID, templatePath } from "../../platform/system";

const PARTIALS = Object.keys(import.meta.glob("../../../templates/**/*.hbs")).map((file) => {
  const name = file.slice("../../../templates/".length, -".hbs".length);
  return [`${SYSTEM_ID}/${name.replace(/^penance\//, "")}`, templatePath(name)] as const;
});

let loading: Promise<unknown> | undefined;

/** Registers each `templates/partials/x.hbs` as `penance/x`. Whatever renders waits for this first. */
export function partialsLoaded(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(PARTIALS)));
}
