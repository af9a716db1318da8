import type { Token } from "./token";

class TokenLayer {
  readonly byId = new Map<string, Token>();
  /** In the order in which they were selected. */
  readonly selection = new Set<Token>();
  hover: Token | null = null;

  get placeables(): Token[] {
    return [...this.byId.values()];
  }

  get controlled(): Token[] {
    return [...this.selection];
  }

  get(id: string | null | undefined): Token | undefined {
    return this.byId.get(id ?? "");
  }

  releaseAll(except?: Token): void {
    for (const token of this.controlled) if (token !== except) token.release();
  }
}

export const tokens = new TokenLayer();
