export interface KeyBinding {
  key: string;
  modifiers?: string[];
}

export interface KeybindingConfig {
  name: string;
  hint?: string;
  editable?: KeyBinding[];
  uneditable?: KeyBinding[];
  restricted?: boolean;
  repeat?: boolean;
  reservedModifiers?: string[];
  precedence?: number;
  onDown?(context: object): unknown;
  onUp?(context: object): unknown;
}

export class ClientKeybindings {
  /** By `namespace.action`. */
  readonly actions = new Map<string, KeybindingConfig>();
  #closed = false;

  register(namespace: string, action: string, config: KeybindingConfig): void {
    if (this.#closed) throw new Error("You cannot register a keybinding after the init hook.");
    this.actions.set(`${namespace}.${action}`, config);
  }

  get(namespace: string, action: string): KeyBinding[] {
    const config = this.actions.get(`${namespace}.${action}`);
    if (!config) throw new Error(`"${namespace}.${action}" is not a registered keybinding.`);
    return [...(config.uneditable ?? []), ...(config.editable ?? [])];
  }

  initialize(): void {
    this.#closed = true;
  }
}
