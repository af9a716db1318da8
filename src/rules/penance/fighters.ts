import type { Fighter, PenancePiece, PenanceState } from "./state";

export function isFighter(piece: PenancePiece | null | undefined): piece is Fighter {
  return piece?.kind === "casket" || piece?.kind === "support";
}

export function fighterIn(state: PenanceState, id: string): Fighter | null {
  const piece = state[id];
  return isFighter(piece) ? piece : null;
}

export function fightersIn(state: PenanceState): Fighter[] {
  return Object.values(state).filter(isFighter);
}
