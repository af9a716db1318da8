import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { crewIn } from "../../../data/penance/pieces";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { t } from "../../../platform/text";
import { SALVAGE, scrapInHand, swapObstacle } from "../../../rules/penance/cards/deck-actions";
import { awaitsHand } from "../../../rules/penance/cards/dealing";
import { knownTop } from "../../../rules/penance/cards/piles";
import type { Crew } from "../../../rules/penance/crew";
import { threadNumber } from "../../../rules/penance/threads/thread-tables";
import { works } from "../../../rules/penance/threads/threads";
import type { Click } from "../../common/clicks";
import { reasonAgainst, type Control } from "../bar/control";
import { onSubject } from "../bar/subject";
import { openForesight } from "./foresight-window";
import { openOverspend } from "./overspend-window";

/** What a deck can do with no card. Each is offered only while it could be of use. */
const TOOLS = {
  dealHand: {
    icon: "hand",
    isOffered: ({ casket }) => awaitsHand(casket),
    run: (casket) => attempt((options) => api.cards.deal(casket, options)),
  },
  mulligan: {
    icon: "shuffle",
    isOffered: ({ casket }) => casket.deck.deal === "mulligan",
    run: (casket) => attempt((options) => api.cards.mulligan(casket, options)),
  },
  overspend: {
    icon: "heart-crack",
    isOffered: ({ casket }) => casket.deck.deal !== "undealt",
    run: openOverspend,
  },
  salvage: {
    icon: "recycle",
    isOffered: ({ casket }) => scrapInHand(casket).length > 0,
    run: (casket) => attempt((options) => api.cards.salvage(casket, options)),
  },
  putOnTop: {
    icon: "eye",
    isOffered: ({ casket }) => knownTop(casket).length > 0,
    run: openForesight,
  },
  swapGrips: {
    icon: "right-left",
    isOffered: wantsOtherHand,
    run: (casket) => attempt((options) => api.cards.swapGrips(casket, options)),
  },
} satisfies Record<string, Tool>;

interface Tool {
  icon: string;
  isOffered(crew: Crew): boolean;
  run(casket: CasketActor): unknown;
}

const NAMES = Object.keys(TOOLS) as (keyof typeof TOOLS)[];

/** The weapon's own hand has lost a thread that it needs, or the weapon has been moved from there. */
function wantsOtherHand(crew: Crew): boolean {
  const { cards } = crew.casket.deck;
  const isMoved = !cards.some(({ slot, grip }) => slot === "primary" && grip === "right");
  const isLame = (["thumb", "index"] as const).some((finger) => !works(crew, threadNumber("right", finger)));
  return swapObstacle(crew.casket) === null && (isMoved || isLame);
}

export function deckTools(casket: CasketActor): Control[] {
  const crew = crewIn(casket);
  return NAMES.filter((name) => crew.casket.hp > 0 && TOOLS[name].isOffered(crew)).map((name) => ({
    action: name,
    icon: TOOLS[name].icon,
    name: t(`Command.${name}`),
    about: t(`DeckTool.${name}`, SALVAGE),
    reason: reasonFor(name, casket.uuid),
  }));
}

function reasonFor(type: keyof typeof TOOLS, casket: string): Control["reason"] {
  // Its window is also where the cards are read, which they can be at any time.
  if (type === "putOnTop") return undefined;
  return reasonAgainst(type === "overspend" ? { type, casket, amount: 1 } : { type, casket });
}

export const DECK_TOOL_CLICKS: Record<string, Click> = Object.fromEntries(
  NAMES.map((name) => [name, onSubject(({ actor }) => actor.isType("casket") && TOOLS[name].run(actor))]),
);
