import { attempt } from "../../../actions/attempt";
import { rollQuietly, tablesOrRefusal } from "../../../api/penance/growth";
import { recruitData, type RecruitData } from "../../../data/penance/growth/recruit";
import type { WindowOptions } from "../../../platform/applications";
import { signed, t } from "../../../platform/text";
import {
  rollName,
  rollOrigins,
  rollStory,
  rollTraits,
  STORY_TABLES,
  traitRows,
  type StoryPart,
  type TraitTable,
} from "../../../rules/penance/growth/generation";
import type { Faction } from "../../../rules/penance/pilot/pilot-tables";
import type { Tables } from "../../../rules/penance/tables/tables";
import { around, pressable } from "../../common/clicks";
import type { Choices } from "../../common/figures";
import { PenanceWindow } from "../../common/window";
import { qualityInWords } from "../cards/wording";
import { woundName } from "../words";

const PARTS = ["background", "trait", "second", "motivation", "quirk", "appearance"] as const;
type Part = (typeof PARTS)[number];

const isTrait = (part: Part): part is Exclude<Part, StoryPart> => part === "trait" || part === "second";

/** For the `origins` partial. It has no parts until they have been rolled. */
export interface OriginsView {
  parts: { part: Part; label: string; choices: Choices; value: string; about: string; reroll: string }[];
}

/** A window that makes a pilot, and can roll who they are. The tables are fetched only once it is asked to. */
export abstract class OriginsWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: pressable<OriginsWindow>({
      rollOrigins: (_target, _event, window) => attempt(() => window.#rollAll()),
      rerollOrigin: (target, _event, window) => window.#reroll(around(target, "key")),
      clearOrigins: (_target, _event, window) => window.#clear(),
    }),
  };

  protected rolledName = "";
  /** Null while the pilot is left blank. */
  #tables: Tables | null = null;

  protected recruit(faction: Faction): RecruitData | undefined {
    if (!this.#tables) return undefined;
    return recruitData(this.#tables, faction, {
      background: this.text("background"),
      motivation: this.text("motivation"),
      quirk: this.text("quirk"),
      appearance: this.text("appearance"),
      traits: [this.text("trait"), this.text("second")],
    });
  }

  protected originsView(): OriginsView {
    const tables = this.#tables;
    if (!tables) return { parts: [] };
    const parts = PARTS.map((part) => {
      const label = t(`Origins.part.${part}`);
      const value = this.text(part);
      const { choices, about } = isTrait(part)
        ? traitChoices(tables, part, value, this.text(part === "trait" ? "second" : "trait"))
        : storyChoices(tables, part, value);
      const reroll = t("Origins.reroll", { part: label });
      return { part, label, value, about, reroll, choices: { "": t("Origins.none"), ...choices } };
    });
    return { parts };
  }

  async #rollAll(): Promise<void> {
    const tables = await tablesOrRefusal();
    const { traits, ...story } = await rollQuietly(rollOrigins(tables));
    Object.assign(this.values, story, { trait: traits[0] ?? "", second: traits[1] ?? "" });
    this.rolledName = await rollQuietly(rollName(tables));
    this.#tables = tables;
    await this.render();
    if (!this.rendered) return;
    // The window has grown, perhaps past the foot of the screen.
    this.setPosition({});
    this.element.querySelector('[type="submit"]')?.scrollIntoView({ block: "nearest" });
  }

  /** A second trait is rolled on the table of the one that it replaces, or else on the complex one. */
  async #reroll(key: string): Promise<void> {
    const tables = this.#tables;
    const part = PARTS.find((one) => one === key);
    if (!tables || !part) return;
    if (isTrait(part)) {
      const isSimple = part === "trait" || this.text(part).startsWith("simple");
      const held = [this.text("trait"), this.text("second")];
      const rolled = await rollQuietly(
        rollTraits(tables, isSimple ? "simple-traits" : "complex-traits", held, false),
      );
      this.values[part] = rolled[0];
    } else {
      this.values[part] = await rollQuietly(rollStory(tables, part));
    }
    await this.render();
  }

  async #clear(): Promise<void> {
    this.#tables = null;
    this.rolledName = "";
    await this.render();
  }
}

function storyChoices(tables: Tables, part: StoryPart, value: string): { choices: Choices; about: string } {
  const { rows } = tables[STORY_TABLES[part]];
  const row = rows.find(({ key }) => key === value);
  return {
    choices: Object.fromEntries(rows.map(({ key, name }) => [key, name])),
    // A quirk is all name, which its list is too narrow to show.
    about: row ? row.text || row.name : "",
  };
}

function traitChoices(
  tables: Tables,
  part: Part,
  value: string,
  other: string,
): { choices: Choices; about: string } {
  const all = traitRows(tables);
  const offered = [...all].filter(
    ([key, { table }]) => key !== other && (part === "second" || table === "simple-traits"),
  );
  const { row } = all.get(value) ?? {};
  const effects = row && [
    row.text,
    qualityInWords(row),
    row.morale !== 0 && t("Origins.morale", { value: signed(row.morale) }),
    row.wound && t("Origins.wound", { wound: woundName(row.wound) }),
  ];
  return {
    choices: Object.fromEntries(offered.map(([key, trait]) => [key, traitName(trait.table, trait.row.name)])),
    about: effects?.filter(Boolean).join(" ") ?? "",
  };
}

function traitName(table: TraitTable, name: string): string {
  return table === "simple-traits" ? name : t("Origins.complex", { name });
}
