import { type Data, dataOf, listOf } from "./data";
import { HEX_HEIGHT } from "./scene";

const SCREEN_HEIGHT = 768;
/** On a screen of that height, the pixels from the top at which the panels above end, and the action bar starts. */
const PANELS_END = { party: 105, scoreboard: 165 };
const BAR_STARTS = { weapons: 550, cards: 480 };

/** In the scene's pixels, what is shown of it beyond the outermost tokens. */
const AROUND_TOKENS = 20;
const CLOSEST = 0.9;

/** A scene's first view, which has all its tokens between the panels on a small screen. `actors` are its Adventure's. */
export function firstView({ width, flags, tokens }: Data, actors: Data[]): Data {
  const hasScoreboard = "briefing" in dataOf(dataOf(flags).penance);
  const hasCards = actors.some(({ system }) => listOf(dataOf(dataOf(system).deck).cards).length > 0);
  const from = hasScoreboard ? PANELS_END.scoreboard : PANELS_END.party;
  const to = hasCards ? BAR_STARTS.cards : BAR_STARTS.weapons;
  const [top, bottom] = spanOf(listOf(tokens));
  const scale = Math.min(CLOSEST, Math.floor(((to - from) / (bottom - top)) * 100) / 100);
  const raised = (SCREEN_HEIGHT - from - to) / 2;
  return { x: Math.round(Number(width) / 2), y: Math.round((top + bottom) / 2 + raised / scale), scale };
}

function spanOf(tokens: Data[]): [number, number] {
  const tops = tokens.map(({ y }) => Number(y));
  return [Math.min(...tops) - AROUND_TOKENS, Math.max(...tops) + HEX_HEIGHT + AROUND_TOKENS];
}
