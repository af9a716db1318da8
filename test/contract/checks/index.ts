import { chatChecks } from "./chat";
import { combatChecks } from "./combat";
import { dataChecks } from "./data";
import { interfaceChecks } from "./interface";
import { tokenChecks } from "./tokens";
import { writeChecks } from "./writes";

export const CHECKS = [
  ...dataChecks,
  ...writeChecks,
  ...tokenChecks,
  ...chatChecks,
  ...combatChecks,
  ...interfaceChecks,
];
