import * as v from "valibot";
import { ITEM_ART } from "../../src/data/art";
import { attackOn, BEHAVIOUR, behaviourFlaws } from "../../src/rules/penance/units/behaviour";
import { describeIssue } from "../builder/yaml";
import { ToolError } from "../support/command";
import { type Data, dataOf } from "./data";

/** The model stores a unit's behaviour as it comes, so the build must be the one to read it. */
export function checkBehaviour(system: Data): void {
  const read = v.safeParse(BEHAVIOUR, system.behaviour);
  const problems = read.success
    ? behaviourFlaws(read.output, Number(dataOf(system.hp).max))
    : read.issues.map(describeIssue);
  if (problems.length > 0) throw new ToolError(`its behaviour is unsound: ${problems.join("; ")}`);
}

/** A unit's first attack as a weapon, for a GM who takes it over. None if it has no behaviour, or weapons of its own. */
export function ownWeapons({ system, items }: Data): Data[] {
  const read = v.safeParse(BEHAVIOUR, dataOf(system).behaviour);
  const card = read.success && !items ? read.output.cards.find(attackOn) : undefined;
  const damage = card && attackOn(card)?.damage;
  if (!card || typeof damage !== "number") return [];
  const figures = { kind: "attack", hand: "none", cost: 0, damage, range: card.range };
  return [{ name: card.name, type: "weapon", img: ITEM_ART.weapon, system: figures }];
}
