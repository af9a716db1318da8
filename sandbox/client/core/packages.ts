import { CORE_TYPES, type DocumentName } from "../../common/document-kinds";
import type { Host } from "../../common/host";
import type { Manifest } from "../../common/protocol";
import { CONFIG } from "./config";
import type { DataField } from "./data/field";
import { SchemaField } from "./data/nested-fields";
import { game } from "./game";

interface Installed {
  manifest: Manifest;
  folder: string;
  layer: string;
}

function installed(): Installed[] {
  return [
    { manifest: game.system, folder: `/systems/${game.system.id}`, layer: "system" },
    ...game.modules.map((manifest) => ({ manifest, folder: `/modules/${manifest.id}`, layer: "modules" })),
  ];
}

export function loadStyles(host: Host): Promise<unknown> {
  const imports = installed().flatMap(({ manifest, folder, layer }) =>
    (manifest.styles ?? []).map((entry) => {
      const { src, layer: chosen = layer } = typeof entry === "string" ? { src: entry } : entry;
      return `@import "${folder}/${src}"${chosen ? ` layer(${chosen})` : ""};`;
    }),
  );
  return imports.length ? host.addStyles(imports.join("\n")) : Promise.resolve();
}

export async function loadScripts(host: Host): Promise<void> {
  for (const { manifest, folder } of installed()) {
    for (const path of manifest.esmodules ?? []) await host.importScript(`${folder}/${path}`);
  }
}

/** Fetches the core's and every package's strings, in English and in `lang`. They are not yet added. */
export function fetchLanguages(lang: string): Promise<{ lang: string; strings: object }[]> {
  const files = installed().flatMap(({ manifest, folder }) =>
    (manifest.languages ?? []).map((file) => ({ lang: file.lang, path: `${folder}/${file.path}` })),
  );
  const wanted = [{ lang: "en", path: "/lang/en.json" }, ...files].filter((file) =>
    ["en", lang].includes(file.lang),
  );
  return Promise.all(
    wanted.map(async (file) => {
      const response = await fetch(file.path);
      if (!response.ok) throw new Error(`The language file ${file.path} did not load.`);
      return { lang: file.lang, strings: (await response.json()) as object };
    }),
  );
}

function labelFields(field: DataField, prefix: string): void {
  for (const key of ["label", "hint"] as const) {
    if (game.i18n.has(`${prefix}.${key}`)) field[key] = game.i18n.localize(`${prefix}.${key}`);
  }
  if (field instanceof SchemaField)
    for (const [name, inner] of field.entries()) labelFields(inner, `${prefix}.${name}`);
}

/** Names each subtype, and labels the fields of each registered model. */
export function localizeModels(): void {
  for (const name of Object.keys(CORE_TYPES) as DocumentName[]) {
    const { dataModels, typeLabels } = CONFIG[name];
    for (const type of game.documentTypes[name] ?? []) {
      typeLabels[type] ??= `TYPES.${name}.${type}`;
      const Model = dataModels[type];
      if (Model)
        for (const prefix of Model.LOCALIZATION_PREFIXES) labelFields(Model.schema, `${prefix}.FIELDS`);
    }
  }
}
