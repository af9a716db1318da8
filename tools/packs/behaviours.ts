import * as v from "valibot";
import { BEHAVIOUR, behaviourFlaws } from "../../src/rules/penance/units/behaviour";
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
