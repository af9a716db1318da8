import { WOUND_ART } from "../../../data/art";
import { t } from "../../../platform/text";
import { WOUND_KINDS } from "../../../rules/penance/pilot/wound-tables";
import type { Pilot } from "../../../rules/penance/state";
import { woundName } from "../words";

export interface WoundMark {
  img: string;
  kind: string;
  lasting: boolean;
  label: string;
}

export function woundMarks(pilot: Pilot): WoundMark[] {
  return pilot.wounds.map(({ card, state }) => ({
    img: WOUND_ART[card],
    kind: WOUND_KINDS[card],
    lasting: state === "lasting",
    label: t("Line.woundTaken", {
      wound: woundName(card),
      kind: t(state === "open" ? `WoundKind.${WOUND_KINDS[card]}` : `WoundState.${state}`),
    }),
  }));
}
