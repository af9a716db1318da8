export function registerHeroes(): void {}
