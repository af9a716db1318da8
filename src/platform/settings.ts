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

export function readSetting(key: string): unknown {
  return settings().get(SYSTEM_ID, key);
}

export async function writeSetting(key: string, value: unknown): Promise<void> {
  await settings().set(SYSTEM_ID, key, value);
}
