export const SYSTEM_ID = "penance";

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** Whether this is Foundry v14 or later. Nothing outside this folder asks. */
export function isV14(): boolean {
  return game.release.generation >= 14;
}
