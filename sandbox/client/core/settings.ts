import { type Data, deepClone } from "../../common/objects";
import { CONFIG } from "./config";
import { DataField } from "./data/field";
import type { Setting } from "./documents/simple-documents";
import { game } from "./game";
import { Hooks } from "./hooks";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId?: string): unknown;
}

export interface SettingConfig extends SettingOptions {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
}

export interface MenuOptions {
  name: string;
  label: string;
  hint?: string;
  type: new () => { render(force: boolean): unknown };
  restricted?: boolean;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value), null);
  if (value === null || value === undefined) return null;
  return [String, Number, Boolean].find((primitive) => primitive === type)?.(value) ?? value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuOptions & { namespace: string }>();

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    this.menus.set(`${namespace}.${key}`, { ...options, namespace });
  }

  register(namespace: string, key: string, options: SettingOptions): void {
    const id = `${namespace}.${key}`;
    const initial = options.type instanceof DataField ? options.type.getInitialValue({}) : null;
    this.settings.set(id, { scope: "client", default: initial, ...options, id, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : this.#stored(config)?.value;
    return cast(config, json ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const config = this.#config(namespace, key);
    const { id, type, scope } = config;
    const cleaned = type instanceof DataField ? type.clean(value) : value;
    const problem = type instanceof DataField ? type.validate(cleaned) : undefined;
    if (problem) throw new Error(`The setting ${id} is invalid: ${problem}`);
    const json = JSON.stringify(cleaned);
    if (scope !== "client") {
      if (!game.ready) throw new Error(`The setting ${id} cannot be set before the game is ready.`);
      const user = scope === "user" ? game.userId : null;
      await (this.#stored(config)?.update({ value: json }) ??
        CONFIG.Setting.documentClass.create({ key: id, value: json, user }));
    } else if (localStorage.getItem(id) !== json) {
      localStorage.setItem(id, json);
      this.announce(id, {});
      Hooks.callAll("clientSettingChanged", id, cleaned, {});
    }
    return this.get(namespace, key);
  }

  /** Runs a setting's `onChange`. */
  announce(id: string, options: Data, userId?: string): void {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key), options, userId);
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #stored({ id, scope }: SettingConfig): Setting | undefined {
    const user = scope === "user" ? game.userId : null;
    const stored = game.collections.get("Setting")?.contents as Setting[] | undefined;
    if (stored) return stored.findLast((setting) => setting.key === id && setting.user === user);
    // World settings can be read during `init`, before any document exists.
    return game.data.settings.findLast((raw) => raw.key === id && (raw.user ?? null) === user) as
      | Setting
      | undefined;
  }
}

declare module "./game" {
  interface Game {
    settings: ClientSettings;
  }
}
