import type { Data } from "../../../platform/documents";
import { t } from "../../../platform/text";
import {
  recruitFrom,
  STORY_PARTS,
  STORY_TABLES,
  type Origins,
} from "../../../rules/penance/growth/generation";
import type { Faction } from "../../../rules/penance/pilot/pilot-tables";
import type { Tables } from "../../../rules/penance/tables/tables";
import { each } from "../../fields";
import { qualityItemData } from "../pilot/trait";
import { woundItemData } from "../pilot/wound";

export interface RecruitData {
  system: Data;
  items: Data[];
}

/** What a new pilot's origins put into their actor. */
export function recruitData(tables: Tables, faction: Faction, origins: Origins): RecruitData {
  const { morale, qualities, wounds } = recruitFrom(tables, faction, origins);
  const story = each(STORY_PARTS, (part) => {
    const row = tables[STORY_TABLES[part]].rows.find(({ key }) => key === origins[part]);
    return row?.text ? t("Origins.story", { name: row.name, text: row.text }) : (row?.name ?? "");
  });
  return {
    system: { morale, story },
    items: [
      ...qualities.map(qualityItemData),
      ...wounds.map((card) =>
        woundItemData({ id: foundry.utils.randomID(), card, state: "open", fingers: [] }),
      ),
    ],
  };
}
