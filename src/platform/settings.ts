import { SYSTEM_ID } from "./system";

export interface SettingSpec<Value> {
  default: Value;
  choices?: readonly (string | number)[];
  /** A field, where the value has limits. Otherwise the default's own type is used. */
  type?: object;
  scope?: "world" | "client";
  config?: boolean;
  requiresReload?: boolean;
}

/** `game.settings` by plain keys: data/settings.ts is the one typed list of them. */
interface LooseSettings {
  register(namespace: string, key: string, terms: object): void;
  registerMenu(namespace: string, key: string, terms: object): void;
  settings: ReadonlyMap<string, { choices?: unknown }>;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

function settings(): LooseSettings {
  return game.settings;
}

export function registerSetting(
  key: string,
  { choices, ...terms }: SettingSpec<string | number | boolean>,
  onChange: () => unknown,
): void {
  const words = `PENANCE.Setting.${key}`;
  settings().register(SYSTEM_ID, key, {
    ...(terms.config === false ? {} : { name: `${words}.name`, hint: `${words}.hint`, config: true }),
    scope: "world",
    type: terms.default.constructor,
    ...(choices && { choices: Object.fromEntries(choices.map((one) => [one, `${words}.${one}`])) }),
    ...terms,
    onChange,
  });
}

/** A button among the settings, for GMs, that opens a window. As in dnd5e: module/settings.mjs. */
export function registerMenu(key: string, icon: string, type: object): void {
  const words = `PENANCE.Setting.${key}`;
  const terms = { name: `${words}.name`, label: `${words}.label`, hint: `${words}.hint` };
  settings().registerMenu(SYSTEM_ID, key, { ...terms, icon, type, restricted: true });
}

/** The words for each value of a setting that has a list of them. */
export function settingChoices(key: string): Record<string, string> | null {
  const choices = settings().settings.get(`${SYSTEM_ID}.${key}`)?.choices;
  if (!choices) return null;
  const keyed = Object.entries(choices as Record<string, string>);
  return Object.fromEntries(keyed.map(([value, words]) => [value, game.i18n.localize(words)]));
}

/** Offers to reload everyone, as Foundry's own form does. As in dnd5e: applications/settings/base-settings.mjs. */
export function offerReload(): Promise<void> {
  const form = foundry.applications.settings.SettingsConfig as unknown as {
    reloadConfirm(options: { world: boolean }): Promise<void>;
  };
  return form.reloadConfirm({ world: true });
}

export function readSetting(key: string): unknown {
  return settings().get(SYSTEM_ID, key);
}

export async function writeSetting(key: string, value: unknown): Promise<void> {
  await settings().set(SYSTEM_ID, key, value);
}
