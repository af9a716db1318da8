import { boardOf } from "../../../data/penance/board/board";
import { placeOf } from "../../../data/penance/board/places";
import { penanceState } from "../../../data/penance/pieces";
import { plays } from "../../../data/settings";
import { HexGrid } from "../../../platform/hexes";
import { priceSteps } from "../../../platform/ruler";
import { isBare } from "../../../rules/penance/board/board";
import { stepPrice } from "../../../rules/penance/board/paths";
import { gaitOf } from "../../../rules/penance/combat/movement";
import { isFighter } from "../../../rules/penance/fighters";
import { Highlights } from "./highlights";

export function registerBoard(): void {
  priceSteps((token) => {
    const grid = HexGrid.of(token.parent);
    const board = boardOf(token.parent);
    const place = placeOf(token);
    if (!grid || !board || !place || isBare(board)) return null;
    const state = { ...penanceState([place.unit]), [place.id]: place };
    const unit = state[place.unit];
    if (!isFighter(unit)) return null;
    const gait = gaitOf(state, unit);
    return (from, to) => stepPrice(board, gait, grid.hexAt(from), grid.hexAt(to));
  });

  Hooks.once("ready", () => {
    if (plays("penance")) new Highlights().start();
  });
}
