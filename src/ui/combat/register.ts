export function registerCombat(): void {}
