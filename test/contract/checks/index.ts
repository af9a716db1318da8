import { batchChecks } from "./batches";
import { boardChecks } from "./board";
import { chatChecks } from "./chat";
import { combatChecks } from "./combat";
import { dataChecks } from "./data";
import { interfaceChecks } from "./interface";
import { sceneChecks } from "./scenes";
import { tokenChecks } from "./tokens";
import { writeChecks } from "./writes";

export const CHECKS = [
  ...dataChecks,
  ...writeChecks,
  ...batchChecks,
  ...sceneChecks,
  ...tokenChecks,
  ...boardChecks,
  ...chatChecks,
  ...combatChecks,
  ...interfaceChecks,
];
