import { HOUSE_RULES } from "../../data/house-rules";
import { changeSetting, offers, plays, setting, type Settings } from "../../data/settings";
import type { Parts, WindowOptions } from "../../platform/applications";
import { registerMenu, settingChoices } from "../../platform/settings";
import { templatePath } from "../../platform/system";
import { t } from "../../platform/text";
import type { Choices } from "../common/figures";
import { PenanceWindow, type WindowSubject } from "../common/window";

type Key = keyof Settings;

interface RuleRow {
  field: Key;
  label: string;
  hint: string;
  value: unknown;
  choices: Choices | null;
  isNumber: boolean;
}

interface HouseRulesView {
  groups: { key: string; legend: string; rules: RuleRow[] }[];
  label: string;
}

export function registerHouseRules(): void {
  if (plays("penance")) registerMenu("houseRules", "fa-solid fa-scale-balanced", HouseRules);
}

class HouseRules extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "penance-house-rules",
    window: { title: "PENANCE.Setting.houseRules.name", icon: "fa-solid fa-scale-balanced" },
    position: { width: 560 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/house-rules") } };

  readonly #groups = Object.entries(HOUSE_RULES).filter(([, { extent }]) => offers(extent));
  readonly #atOpening = new Map(
    this.#groups.flatMap(([, { keys }]) => keys.map((key): [Key, Settings[Key]] => [key, setting(key)])),
  );

  protected override values: Record<string, unknown> = Object.fromEntries(this.#atOpening);

  #isOpened = false;

  /** Foundry's settings render a new one for each press, which would take the place of one that is half filled in. */
  override render(options?: Parameters<PenanceWindow["render"]>[0]): Promise<this> {
    if (this.#isOpened) return super.render(options);
    this.#isOpened = true;
    return this.open();
  }

  protected subject(): WindowSubject {
    return [];
  }

  protected view(): HouseRulesView {
    return {
      groups: this.#groups.map(([key, { keys }]) => ({
        key,
        legend: t(`HouseRules.group.${key}`),
        rules: keys.map((field) => ruleRow(field, this.values[field])),
      })),
      label: t("HouseRules.save"),
    };
  }

  /** Saves only what was changed here, so that it cannot put back what another GM has changed meanwhile. */
  protected async act(): Promise<boolean> {
    const saves = [...this.#atOpening].map(async ([key, before]) => {
      const entered = this.#entered(key, before);
      if (entered !== before) await changeSetting(key, entered);
    });
    // All are sent at once, so that a reload straight afterwards does not keep only the first.
    await Promise.all(saves);
    return true;
  }

  #entered(key: Key, before: Settings[Key]): Settings[Key] {
    if (typeof before === "boolean") return this.ticked(key);
    if (typeof before === "number") return Number(this.values[key]);
    return this.text(key) as Settings[Key];
  }
}

function ruleRow(field: Key, value: unknown): RuleRow {
  return {
    field,
    label: `PENANCE.Setting.${field}.name`,
    hint: t(`Setting.${field}.hint`),
    value,
    choices: settingChoices(field),
    isNumber: typeof setting(field) === "number",
  };
}
