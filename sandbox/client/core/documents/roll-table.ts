import type { DocumentName } from "../../../common/document-kinds";
import { escapeHTML } from "../../../common/objects";
import { ArrayField, type Schema } from "../data/nested-fields";
import { HTMLField } from "../data/value-fields";
import { Roll } from "../dice/roll";
import { ClientDocument } from "./document";
import type { EmbeddedCollection } from "./document-collection";
import {
  commonFields,
  directoryFields,
  EmbeddedCollectionField,
  flag,
  image,
  number,
  text,
} from "./document-fields";

export class TableResult extends ClientDocument {
  static override documentName: DocumentName = "TableResult";

  declare description: string;
  declare range: [number, number];

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      type: text("text"),
      name: text(),
      img: image(),
      description: new HTMLField(),
      weight: number(1),
      range: new ArrayField(number(0), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

export interface TableDraw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends ClientDocument {
  static override documentName: DocumentName = "RollTable";

  declare readonly results: EmbeddedCollection<TableResult>;
  declare description: string;
  declare formula: string;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      img: image(),
      description: new HTMLField(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
  }

  async roll({ roll = Roll.create(this.formula) } = {}): Promise<TableDraw> {
    const rolled = await (roll._evaluated ? Roll.create(roll.formula) : roll).evaluate();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total ?? 0) };
  }

  async draw({ displayChat = true, roll }: { displayChat?: boolean; roll?: Roll } = {}): Promise<TableDraw> {
    const draw = await this.roll({ roll });
    if (!displayChat) return draw;
    const rows = draw.results.map(
      ({ name, description }) => `<li><strong>${escapeHTML(name)}</strong> ${description}</li>`,
    );
    const content = `<div class="table-draw">${await draw.roll.render()}<ul class="table-results">${rows.join("")}</ul></div>`;
    await draw.roll.toMessage({ flavor: escapeHTML(this.name), content });
    return draw;
  }
}
