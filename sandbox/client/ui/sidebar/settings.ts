import { game, type MenuOptions, type SettingConfig } from "../../core";
import { confirm } from "../applications/dialog";
import { formGroup, h, select, type Child } from "../dom";
import { tourList } from "../interface/tours";
import { SidebarTab } from "./sidebar-tab";

/** What a setting's type adds when it is a data field. */
interface FieldOptions {
  label?: string;
  hint?: string;
  choices?: Record<string, string> | string[];
  min?: number;
  max?: number;
  step?: number;
}

const fieldOf = ({ type }: SettingConfig): FieldOptions => (typeof type === "object" && type) || {};

function control(setting: SettingConfig, value: unknown): HTMLInputElement | HTMLSelectElement {
  const { min, max, step, choices = setting.choices } = fieldOf(setting);
  const name = setting.id;
  if (choices) {
    const entries = Array.isArray(choices)
      ? choices.map((choice) => [choice, choice] as const)
      : Object.entries(choices);
    const labelled = entries.map(([key, label]): [string, string] => [key, game.i18n.localize(label)]);
    return select({ name }, labelled, String(value));
  }
  if (typeof value === "boolean") return h("input", { name, type: "checkbox", checked: value });
  if (typeof value === "number")
    return h("input", { name, type: "number", min, max, step, ...setting.range, value });
  return h("input", { name, type: "text", value: String(value) });
}

export const SettingsConfig = {
  /** Foundry would reload everyone, if asked to. Here only this tab is. */
  async reloadConfirm(): Promise<void> {
    if (await confirm("Reload", "This setting needs a reload. Reload now?")) location.reload();
  },
};

function menuGroup({ name, label, hint, type: Menu }: MenuOptions): HTMLElement {
  const button = h("button", { type: "button" }, game.i18n.localize(label));
  button.addEventListener("click", () => void new Menu().render(true));
  return formGroup(game.i18n.localize(name), h("div", {}, button), hint && game.i18n.localize(hint));
}

function settingGroup(setting: SettingConfig): HTMLElement {
  const { namespace, key, name = fieldOf(setting).label ?? key, hint = fieldOf(setting).hint } = setting;
  const current = game.settings.get(namespace, key);
  const input = control(setting, current);
  const save = async (): Promise<void> => {
    if (!input.reportValidity()) return;
    const typed = typeof current === "number" ? Number(input.value) : input.value;
    await game.settings.set(namespace, key, input.type === "checkbox" ? input.matches(":checked") : typed);
    if (setting.requiresReload) await SettingsConfig.reloadConfirm();
  };
  input.addEventListener("change", () => void save());
  return formGroup(game.i18n.localize(name), input, hint && game.i18n.localize(hint));
}

/** Each setting is saved as it is changed. */
export class Settings extends SidebarTab {
  static override DEFAULT_OPTIONS = { id: "settings", window: { title: "Settings", icon: "gears" } };

  draw(): Child[] {
    const shown = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
    );
    const sections = [...Map.groupBy(shown, ({ namespace }) => namespace)]
      .reverse()
      .map(([namespace, settings]) => {
        const title =
          namespace === game.system.id ? game.system.title : (game.modules.get(namespace)?.title ?? "Core");
        const menus = [...game.settings.menus.values()].filter(
          (menu) => menu.namespace === namespace && (!menu.restricted || game.user.isGM),
        );
        return h(
          "fieldset",
          {},
          h("legend", {}, title),
          ...menus.map(menuGroup),
          ...settings.map(settingGroup),
        );
      });
    return [h("h2", {}, this.title), h("div", { class: "standard-form" }, ...sections, tourList())];
  }
}
