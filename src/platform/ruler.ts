type Token = TokenDocument.Implementation;
type Offset = Record<"i" | "j", number>;
type CostFunction = (cost: number, from: Offset, to: Offset, ...rest: unknown[]) => number;

/** As dnd5e and draw-steel change it (types: client/config). */
interface MovementConfig {
  movement: { actions: { walk: { getCostFunction?: (token: Token, options: object) => CostFunction } } };
}

/**
 * Sets what Foundry's ruler counts for each step of a walk, in grid spaces. `pricer` is asked once for a
 * measurement, and gives null to leave that token's steps as Foundry has them.
 */
export function priceSteps(pricer: (token: Token) => ((from: Offset, to: Offset) => number) | null): void {
  const { walk } = (CONFIG.Token as unknown as MovementConfig).movement.actions;
  const usual = walk.getCostFunction;
  walk.getCostFunction = (token, options) => {
    const price = pricer(token);
    if (!price) return usual?.(token, options) ?? ((cost) => cost);
    const { distance = 1 } = token.parent?.grid ?? {};
    return (cost, from, to) => (from.i === to.i && from.j === to.j ? cost : price(from, to) * distance);
  };
}
