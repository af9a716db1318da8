import { optionalFigure, registerBehavior } from "../../../platform/regions";
import { t } from "../../../platform/text";
import { LEVELS, MOST_FIGURE, TERRAINS } from "../../../rules/penance/board/terrain";
import { COUNTER_LIMITS } from "../../../rules/penance/cards/words";
import { COVERS } from "../../../rules/penance/combat/attack-tables";
import { text } from "../../fields";
import { TERRAIN_BEHAVIOR } from "./terrain-region";

/** Foundry draws a behaviour's form from its schema, so each choice carries its label. */
function labelled(choices: readonly string[], words: string): foundry.data.fields.DataField.Any {
  // A function, as the schema may be made before the language is loaded.
  const labels = (): Record<string, string> =>
    Object.fromEntries(choices.map((one) => [one, t(`${words}.${one}`)]));
  return new foundry.data.fields.StringField({ required: true, blank: true, initial: "", choices: labels });
}

const FIGURE = { min: 0, max: MOST_FIGURE };

const schema = (): foundry.data.fields.DataSchema => ({
  terrain: labelled(TERRAINS, "Terrain"),
  level: optionalFigure(LEVELS),
  rounds: optionalFigure(FIGURE),
  extra: optionalFigure(FIGURE),
  cover: labelled(COVERS, "Cover"),
  damage: optionalFigure(FIGURE),
  heat: optionalFigure({ min: -MOST_FIGURE, max: MOST_FIGURE }),
  taint: optionalFigure(FIGURE),
  drain: optionalFigure(FIGURE),
  site: text(),
  seeds: optionalFigure({ min: 1, max: COUNTER_LIMITS.seeds }),
});

export function registerTerrain(): void {
  registerBehavior(TERRAIN_BEHAVIOR, { icon: "fa-solid fa-mountain", prefix: "PENANCE.Behavior", schema });
}
